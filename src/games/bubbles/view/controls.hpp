#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "games/bubbles/rules/rules.hpp"
#include "stage/gestures.hpp"
#include "stage/held_arrows.hpp"

namespace quintet::bubbles {

/// Turns a finger, a mouse and keys into an aim, and into shots and swaps.
class Controls {
 public:
  void gesture(const Gesture& gesture, Commands& commands);

  /// Returns whether the key is one of the game's.
  bool key(const Key& key, Commands& commands);

  /// Turns the aim while an arrow is held.
  void advance(float seconds);
  bool turning() const { return arrows_.direction() != 0; }

  /// Forgets held keys, and any drag.
  void let_go();

  /// Aims at a hint. Until `forget_hint`, a pointer that comes close is drawn onto it, since the
  /// gap that it threads may be narrower than a finger can find.
  void follow_hint(Angle angle);
  void forget_hint() { hint_.reset(); }

  Angle aim() const { return aim_; }

  /// A drag is below the cannon, where letting go shoots nothing.
  bool holding_fire() const { return grip_ == Grip::Withdrawn; }

 private:
  /// What letting go would do.
  enum class Grip : std::uint8_t { None, Aiming, Swapping, Withdrawn };

  void drag_to(glm::vec2 point);
  void point_at(glm::vec2 point);
  void turn(Angle by);

  Angle aim_ = 0;
  Angle aim_before_drag_ = 0;
  std::optional<Angle> hint_;
  Grip grip_ = Grip::None;

  HeldArrows arrows_;
  std::array<bool, 2> shifts_{};
};

}  // namespace quintet::bubbles
