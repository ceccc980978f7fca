#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "arcade/game_info.hpp"
#include "arcade/stored/settings.hpp"
#include "stage/gestures.hpp"

// A game's options and keys, as the player has set them.
//
// A game that lists actions is sent each key under its action's id. The arcade obeys these
// itself.
namespace quintet {

constexpr std::string_view kPauseAction = "pause";
constexpr std::string_view kBackAction = "back";
constexpr std::string_view kRetryAction = "retry";
constexpr std::string_view kHintAction = "hint";
constexpr std::string_view kUndoAction = "undo";

Options options_for(const GameInfo& game, const Settings& settings);

/// What the game, or the arcade, should take a key for: an action's id, or else the key's own code.
std::string_view meaning_of(const Key& key, const GameInfo& game, const Options& options);

/// In a game that has HUD buttons, the one that a gamepad's button presses instead.
std::optional<int> hud_button_of(const Key& key);

/// The caps of an action's keys, with `separator` between: "C or Shift".
std::string name_keys(const std::vector<Binding>& keys, std::string_view separator);

/// Gives `key` to the action, in place of its keys. An action that had it and no other takes the
/// one that is set free, so none is left without. Returns what the player should be told.
std::string rebind(const GameInfo& game, Settings& settings, int action, const Key& key);

/// The index of the layout that the keys are in, unless the player has made their own.
std::optional<int> layout_in_use(const GameInfo& game, const Options& options);
void use_layout(const GameInfo& game, Settings& settings, int layout);

}  // namespace quintet
