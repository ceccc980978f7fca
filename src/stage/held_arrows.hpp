#pragma once

#include <algorithm>
#include <array>

#include "core/tick_clock.hpp"
#include "stage/gestures.hpp"

namespace quintet {

/// Two keys that pull opposite ways. While both are held the later counts, and the other resumes
/// after it.
class Opposites {
 public:
  /// `direction` is -1 or 1. Returns whether a repeat must start afresh.
  bool change(int direction, bool down) {
    held_[direction > 0 ? 1 : 0] = down;
    if (!down && direction != direction_) {
      return false;
    }
    const int other = held_[direction > 0 ? 0 : 1] ? -direction : 0;
    direction_ = down ? direction : other;
    return true;
  }

  /// -1, 0 or 1.
  int direction() const { return direction_; }

 private:
  std::array<bool, 2> held_{};
  int direction_ = 0;
};

/// The left and right arrows, for an aim that moves while one is held. They repeat on a clock of
/// their own, since a game's may stand still.
class HeldArrows {
 public:
  /// Returns whether the key is one of the two.
  bool take(const Key& key) {
    const bool right = key.code == "ArrowRight";
    if (!right && key.code != "ArrowLeft") {
      return false;
    }
    if (sides_.change(right ? 1 : -1, key.down)) {
      ticks_held_ = 0;
      // Begun in mid-tick, so that rounding never moves a tick into another frame.
      clock_ = {};
      clock_.advance(0.5 / TickClock::kTicksPerSecond);
    }
    return true;
  }

  int direction() const { return sides_.direction(); }

  /// Calls `repeat(ticks_held)` for each tick that falls due while an arrow is held.
  template <class Repeat>
  void advance(float seconds, Repeat repeat) {
    constexpr int kLongEnough = 1000;
    for (int due = direction() == 0 ? 0 : clock_.advance(seconds); due > 0; --due) {
      ticks_held_ = std::min(ticks_held_ + 1, kLongEnough);
      repeat(ticks_held_);
    }
  }

 private:
  Opposites sides_;
  int ticks_held_ = 0;
  TickClock clock_;
};

}  // namespace quintet
