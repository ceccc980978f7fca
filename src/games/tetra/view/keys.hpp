#pragma once

#include <optional>
#include <string_view>

#include "games/tetra/view/options.hpp"
#include "stage/held_arrows.hpp"

namespace quintet::tetra {

/// Turns held actions into commands. Repeating runs on the game's ticks, so it is the same on every
/// keyboard, and every press acts at once, so one shorter than a tick still counts.
class Keys {
 public:
  explicit Keys(const Rules& rules) : rules_(rules) {}

  /// `action` is an id from `kActions`. Returns whether it is one that moves the piece.
  bool change(std::string_view action, bool down, const Choices& choices, Commands& commands);
  void before_tick(const Choices& choices, Commands& commands);
  void release_all();

 private:
  void change_direction(int direction, bool down, Commands& commands);
  void repeat_shift(const Choices& choices, Commands& commands);
  void repeat_drop(const Choices& choices, Commands& commands);
  void drop_to_the_floor(Commands& commands) const;
  void note_held(Verb verb, bool down);
  void carry_into_next_piece(Commands& commands) const;

  const Rules& rules_;
  bool down_held_ = false;
  bool hold_held_ = false;

  /// The turn key that was pressed last, for as long as it is down.
  std::optional<Verb> turn_held_;

  /// Left and right, and how long the one that counts has been held.
  Opposites sides_;
  int ticks_held_ = 0;

  /// Towards the fast drop's next row; see `kFallPerTick`.
  int fall_ = 0;
};

/// The action of a gamepad's button; any other code is returned as it is.
std::string_view action_of(std::string_view code);

}  // namespace quintet::tetra
