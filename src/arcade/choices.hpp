#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "arcade/game_info.hpp"
#include "arcade/stored/settings.hpp"
#include "stage/gestures.hpp"

// A game's options and keys, as the player has set them.
namespace quintet {

Options options_for(const GameInfo& game, const Settings& settings);

/// The index of the action that has this key.
std::optional<int> action_of(const Key& key, const Options& options);

/// The caps of an action's keys, with `separator` between: "C or Shift".
std::string name_keys(const std::vector<Binding>& keys, std::string_view separator);

/// Gives `key` to the action, in place of its keys. An action that had it and no other takes the
/// one that is set free, so none is left without. Returns what the player should be told.
std::string rebind(const GameInfo& game, Settings& settings, int action, const Key& key);

/// The index of the layout that the keys are in, unless the player has made their own.
std::optional<int> layout_in_use(const GameInfo& game, const Options& options);
void use_layout(const GameInfo& game, Settings& settings, int layout);

}  // namespace quintet
