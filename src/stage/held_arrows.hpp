#pragma once

#include <algorithm>
#include <array>

#include "core/tick_clock.hpp"
#include "stage/gestures.hpp"

namespace quintet {

/// The left and right arrows, for an aim that moves while one is held. Of two that are held the
/// later counts, and the other resumes after it. They repeat on a clock of their own, since a
/// game's may stand still.
class HeldArrows {
 public:
  /// Returns whether the key is one of the two.
  bool take(const Key& key) {
    const bool right = key.code == "ArrowRight";
    if (!right && key.code != "ArrowLeft") {
      return false;
    }
    const int direction = right ? 1 : -1;
    held_[right ? 1 : 0] = key.down;
    if (key.down || direction == direction_) {
      const int fallback = held_[right ? 0 : 1] ? -direction : 0;
      direction_ = key.down ? direction : fallback;
      ticks_held_ = 0;
      // Begun in mid-tick, so that rounding never moves a tick into another frame.
      clock_ = {};
      clock_.advance(0.5 / TickClock::kTicksPerSecond);
    }
    return true;
  }

  /// -1, 0 or 1.
  int direction() const { return direction_; }

  /// Calls `repeat(ticks_held)` for each tick that falls due while an arrow is held.
  template <class Repeat>
  void advance(float seconds, Repeat repeat) {
    constexpr int kLongEnough = 1000;
    for (int due = direction_ == 0 ? 0 : clock_.advance(seconds); due > 0; --due) {
      ticks_held_ = std::min(ticks_held_ + 1, kLongEnough);
      repeat(ticks_held_);
    }
  }

 private:
  std::array<bool, 2> held_{};
  int direction_ = 0;
  int ticks_held_ = 0;
  TickClock clock_;
};

}  // namespace quintet
