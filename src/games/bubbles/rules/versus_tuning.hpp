#pragma once

#include <algorithm>

#include "core/tick_clock.hpp"

namespace quintet::bubbles {

/// The numbers of Versus.
struct VersusTuning {
  /// Every board is this many full rows, of this many colours. See `Tuning::first_clumping`.
  int rows = 7;
  int hues = 6;
  int clumping = 62;

  /// A shot sends each bubble that it pops beyond the first few, and each that falls.
  int free_pops = 3;
  int clear_attack = 10;

  /// An attack is warned of for this long, and then lands after a shot, a volley at a time.
  int warning_ticks = 3 * TickClock::kTicksPerSecond / 2;
  int most_in_volley = 7;

  /// With no shot, a volley lands after this long, which is longer than any rival takes. The next
  /// ones come sooner, or it would be safer not to shoot at all.
  int patience_ticks = 8 * TickClock::kTicksPerSecond;
  int ticks_between_volleys = 2 * TickClock::kTicksPerSecond;

  constexpr int attack_for(int popped, int fallen, bool cleared) const {
    return std::max(popped - free_pops, 0) + fallen + (cleared ? clear_attack : 0);
  }
};

}  // namespace quintet::bubbles
