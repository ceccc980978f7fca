#include "games/tetra/view/keys.hpp"

#include <algorithm>
#include <utility>

namespace quintet::tetra {
namespace {

Command sideways(int direction) {
  return command(direction < 0 ? Verb::Left : Verb::Right);
}

}  // namespace

std::string_view action_of(std::string_view code) {
  using Button = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Button, 11> kButtons{{{"GamepadLeft", "left"},
                                             {"GamepadRight", "right"},
                                             {"GamepadDown", "down"},
                                             {"GamepadUp", "hard"},
                                             {"GamepadA", "cw"},
                                             {"GamepadY", "half"},
                                             {"GamepadB", "ccw"},
                                             {"GamepadX", "ccw"},
                                             {"GamepadL1", "hold"},
                                             {"GamepadR1", "hold"},
                                             {"GamepadSelect", "pan-reset"}}};
  const auto* button = std::ranges::find(kButtons, code, &Button::first);
  return button == kButtons.end() ? code : button->second;
}

bool Keys::change(std::string_view action, bool down, const Choices& choices, Commands& commands) {
  if (action == "left" || action == "right") {
    change_direction(action == "left" ? -1 : 1, down, commands);
    return true;
  }
  using Once = std::pair<std::string_view, Verb>;
  constexpr std::array<Once, 6> kOnce{{{"down", Verb::Down},
                                       {"hard", Verb::Hard},
                                       {"cw", Verb::TurnRight},
                                       {"ccw", Verb::TurnLeft},
                                       {"half", Verb::HalfTurn},
                                       {"hold", Verb::Hold}}};
  const auto* once = std::ranges::find(kOnce, action, &Once::first);
  if (once == kOnce.end()) {
    return false;
  }
  const Verb verb = once->second;
  note_held(verb, down);
  if (down && verb == Verb::Down && choices[InstantDrop] != 0) {
    drop_to_the_floor(commands);
  } else if (down) {
    commands.push_back(command(verb));
  }
  return true;
}

void Keys::note_held(Verb verb, bool down) {
  if (verb == Verb::Down) {
    down_held_ = down;
    fall_ = 0;
  } else if (verb == Verb::Hold) {
    hold_held_ = down;
  } else if (turn_of(verb) && (down || turn_held_ == verb)) {
    turn_held_ = down ? std::optional(verb) : std::nullopt;
  }
}

void Keys::change_direction(int direction, bool down, Commands& commands) {
  if (sides_.change(direction, down)) {
    ticks_held_ = 0;
  }
  if (down) {
    commands.push_back(sideways(direction));
  }
}

void Keys::before_tick(const Choices& choices, Commands& commands) {
  repeat_shift(choices, commands);
  repeat_drop(choices, commands);
  if (choices[HeldKeys] != 0) {
    carry_into_next_piece(commands);
  }
}

/// It waits for the last tick before the piece enters, so a key that is let go by then does
/// nothing. One that was pressed since the lock has already asked, and does not count twice.
void Keys::carry_into_next_piece(Commands& commands) const {
  const Rules::Waiting& asked = rules_.state().waiting;
  if (rules_.has_piece() || asked.ticks_left != 1) {
    return;
  }
  if (hold_held_ && !asked.hold) {
    commands.push_back(command(Verb::Hold));
  }
  if (turn_held_ && !asked.turn) {
    commands.push_back(command(*turn_held_));
  }
}

/// The rules refuse the steps that there is no room for. It sends them all, since a shift that goes
/// before them may take the piece over a deeper place.
void Keys::drop_to_the_floor(Commands& commands) const {
  if (rules_.has_piece()) {
    commands.insert(commands.end(), rules_.piece().bottom(), command(Verb::Down));
  }
}

void Keys::repeat_shift(const Choices& choices, Commands& commands) {
  const int delay = choices[RepeatDelay];
  ticks_held_ += sides_.direction() != 0 ? 1 : 0;
  if (!rules_.has_piece()) {
    // It keeps charging, and is then due as soon as there is a piece.
    ticks_held_ = std::min(ticks_held_, delay - 1);
    return;
  }
  if (ticks_held_ >= delay) {
    const int rate = choices[RepeatRate];
    commands.insert(commands.end(), rate == 0 ? kColumns : 1, sideways(sides_.direction()));
    ticks_held_ = delay - std::max(rate, 1);
  }
}

void Keys::repeat_drop(const Choices& choices, Commands& commands) {
  const int level = rules_.state().level;
  if (!down_held_ || !rules_.has_piece() || rules_.tuning().falls_instantly(level)) {
    return;
  }
  if (choices[InstantDrop] != 0) {
    drop_to_the_floor(commands);
    return;
  }
  fall_ += choices[FastDrop] * kFallPerTick;
  const int rows = std::min(fall_ / rules_.tuning().fall_per_row(level), kWellRows + 2);
  fall_ %= rules_.tuning().fall_per_row(level);
  commands.insert(commands.end(), rows, command(Verb::Down));
}

void Keys::release_all() {
  sides_ = {};
  down_held_ = false;
  hold_held_ = false;
  turn_held_.reset();
  ticks_held_ = 0;
}

}  // namespace quintet::tetra
