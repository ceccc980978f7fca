#pragma once

#include "core/field.hpp"
#include "core/json.hpp"
#include "games/balls/rules/combo_play.hpp"

// The fields that Combo adds to a position and to a snapshot.
namespace quintet::balls {

/// What a player can see. The reader leaves alone whatever is missing.
void write_combo_position(const ComboPlay& combo, Json& position);
void read_combo_position(const Field& position, ComboPlay& combo);

/// What a snapshot holds besides: the twist and the counts.
void write_combo_history(const ComboPlay& combo, Json& snapshot);
ComboPlay read_combo_snapshot(const Field& snapshot, int version);

}  // namespace quintet::balls
