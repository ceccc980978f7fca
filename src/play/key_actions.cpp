#include "play/key_actions.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/keys.hpp"

namespace quintet {

std::string_view action_for(const Key& key, const GameInfo& game, const Options& options) {
  if (key.code == "GamepadStart") {
    return kPauseAction;
  }
  if (const std::optional<int> action = action_of(key, options)) {
    return game.options.actions[*action].id;
  }
  if (key.letter() == 't' || key.code == "GamepadR2") {
    return kHintAction;
  }
  if (key.code == "Backspace" || key.code == "GamepadL2") {
    return kUndoAction;
  }
  if (!game.options.actions.empty()) {
    return key.code;
  }
  // A game with no actions of its own is played with these keys, and so is a gamepad.
  using StandIn = std::pair<std::string_view, std::string_view>;
  constexpr std::array<StandIn, 9> kGamepad{{{"GamepadLeft", "ArrowLeft"},
                                             {"GamepadRight", "ArrowRight"},
                                             {"GamepadUp", "ArrowUp"},
                                             {"GamepadDown", "ArrowDown"},
                                             {"GamepadA", "Space"},
                                             {"GamepadB", "Escape"},
                                             {"GamepadX", "Digit1"},
                                             {"GamepadY", "Digit2"},
                                             {"GamepadR1", "Digit3"}}};
  if (const auto* button = std::ranges::find(kGamepad, key.code, &StandIn::first);
      button != kGamepad.end()) {
    return button->second;
  }
  return key.letter() == 'p' ? kPauseAction : key.code;
}

GameInfo as_played_by_two(const GameInfo& game) {
  GameInfo for_two = game;
  for_two.options = {.actions = game.versus.actions};
  return for_two;
}

int side_of(const ActionInfo& action) {
  return action.id.front() - '1';
}

std::optional<SidedKey> action_for_two(const Key& key, const GameInfo& game, const Options& keys) {
  if (key.code.starts_with("Gamepad")) {
    return SidedKey{.side = key.side, .action = action_for(key, game, {})};
  }
  return action_of(key, keys).transform([&](int index) {
    const ActionInfo& action = game.versus.actions[index];
    return SidedKey{.side = side_of(action), .action = action.id.substr(action.id.find('/') + 1)};
  });
}

std::optional<int> hud_button_of(const Key& key) {
  constexpr std::array<std::string_view, 4> kButtons{"GamepadX", "GamepadY", "GamepadR1",
                                                     "GamepadSelect"};
  const auto* found = std::ranges::find(kButtons, key.code);
  return found == kButtons.end() ? std::nullopt
                                 : std::optional(static_cast<int>(found - kButtons.begin()));
}

}  // namespace quintet
