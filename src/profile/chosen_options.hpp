#pragma once

#include "game/info.hpp"
#include "profile/settings.hpp"
#include "stage/gestures.hpp"

// A game's options and keys, as the player has set them.
namespace quintet {

Options options_for(const GameInfo& game, const Settings& settings);

/// Gives `key` to the action, in place of its keys. An action that had it and no other takes the
/// one that is set free, so none is left without. Returns what the player should be told.
Text rebind(const GameInfo& game, Settings& settings, int action, const Key& key);

void use_layout(const GameInfo& game, Settings& settings, int layout);

}  // namespace quintet
