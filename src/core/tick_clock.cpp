#include "core/tick_clock.hpp"

#include <algorithm>

namespace quintet {

int TickClock::advance(double seconds) {
  // Without slack, 144 frames of 1/144 s would add up to a hair under 60 ticks.
  constexpr double kSlackTicks = 1e-6;
  ticks_owed_ += std::clamp(seconds, 0.0, kLongestFrameSeconds) * kTicksPerSecond;
  const int due = static_cast<int>(ticks_owed_ + kSlackTicks);
  ticks_owed_ -= due;
  return due;
}

float TickClock::fraction() const {
  return static_cast<float>(std::max(ticks_owed_, 0.0));
}

}  // namespace quintet
