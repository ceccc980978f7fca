#pragma once

#include "core/field.hpp"
#include "core/json.hpp"
#include "games/tenten/rules/rules.hpp"

// The fields that Combo adds to a position, and to a snapshot.
namespace quintet::tenten {

/// Far more than a lifetime holds, and far from overflow.
constexpr std::int64_t kLargestCount = std::int64_t{1} << 50;

void write_combo_position(const Rules::State& state, Json& position);

/// `state` has its board and its dock already. Whatever is left out stays as it is.
void read_combo_position(const Field& position, Rules::State& state);

void write_combo_counts(const ComboState& combo, Json& snapshot);
void read_combo_counts(const Field& snapshot, ComboState& combo);

}  // namespace quintet::tenten
