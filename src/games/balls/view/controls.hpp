#pragma once

#include <optional>

#include "games/balls/rules/rules.hpp"
#include "stage/aiming_drag.hpp"
#include "stage/gestures.hpp"
#include "stage/held_arrows.hpp"

namespace quintet::balls {

/// Turns a finger, a mouse and keys into an aim, and into drops.
class Controls {
 public:
  explicit Controls(const Rules& rules) : rules_(rules) {}

  void gesture(const Gesture& gesture, Commands& commands);

  /// Returns whether the key is one of the game's.
  bool key(const Key& key, Commands& commands);

  /// Does nothing until a shake is charged.
  void shake(Commands& commands) const;

  /// Sends a release that came before its ball was ready, once it is.
  void before_tick(Commands& commands);

  /// Slides the aim while an arrow is held.
  void advance(float seconds);
  bool sliding() const { return arrows_.direction() != 0; }

  /// Moves the aim, unless the player is moving it.
  void offer_aim(float x);

  /// Forgets held keys, and a release that is waiting.
  void let_go();

  /// Where the held ball is, and would be dropped.
  float aim() const;

  /// A drag is above or below the box, where letting go drops nothing.
  bool withdrawn() const { return drag_ && drag_->withdrawn(); }

 private:
  void release(Commands& commands);
  void slide(float distance);

  const Rules& rules_;
  float aim_ = kBoxWidth / 2;
  float aim_before_drag_ = aim_;
  std::optional<AimingDrag> drag_;
  std::optional<float> early_release_;
  HeldArrows arrows_;
};

}  // namespace quintet::balls
