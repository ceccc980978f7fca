#pragma once

#include <optional>
#include <string_view>

#include "game/info.hpp"
#include "stage/gestures.hpp"

// What a key or a gamepad's button means. A game that lists actions is sent each key under its
// action's id.
namespace quintet {

/// The arcade obeys these itself.
constexpr std::string_view kPauseAction = "pause";
constexpr std::string_view kBackAction = "back";
constexpr std::string_view kRetryAction = "retry";
constexpr std::string_view kHintAction = "hint";
constexpr std::string_view kUndoAction = "undo";

/// What the game, or the arcade, should take a key for: an action's id, or else the key's own code.
std::string_view action_for(const Key& key, const GameInfo& game, const Options& options);

/// The game with two people's actions in place of its own, and no options. Their keys are chosen
/// and stored as any others are.
GameInfo as_played_by_two(const GameInfo& game);

/// Whose one of those actions is.
int side_of(const ActionInfo& action);

struct SidedKey {
  int side = 0;
  std::string_view action;
};

/// `keys` are those of `as_played_by_two`. Nothing for a key that is neither person's.
std::optional<SidedKey> action_for_two(const Key& key, const GameInfo& game, const Options& keys);

/// In a game that has HUD buttons, the one that a gamepad's button presses instead.
std::optional<int> hud_button_of(const Key& key);

}  // namespace quintet
