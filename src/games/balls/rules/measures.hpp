#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "core/doublings.hpp"

// The box and its balls, which are the same under any terms. Lengths are in board units, from the
// box's inner bottom left corner.
namespace quintet::balls {

/// 2048.
constexpr Exponent kGoal = 11;

/// Balls of this exponent no longer merge, which keeps every sum far from overflow.
constexpr Exponent kTopExponent = 50;

constexpr float kBoxWidth = 10;
constexpr float kHighestDeadLine = 13;
constexpr float kHoldHeight = 14.5F;

/// From 2 to 2048. Higher balls are no larger.
constexpr std::array kRadii{0.46F, 0.57F, 0.69F, 0.82F, 0.96F, 1.11F,
                            1.27F, 1.45F, 1.64F, 1.85F, 2.1F};

/// A merged ball starts as large as one of its parents, and its radius gains this much a tick.
constexpr float kGrowth = 0.025F;

/// Equal balls this close count as touching, since the eye cannot tell that they are not.
constexpr float kMergingGap = 0.03F;

/// The pile sleeps once nothing has beaten this speed, in units a second, for this many ticks.
constexpr float kCalmSpeed = 0.04F;
constexpr int kTicksToSleep = 30;

constexpr float radius_of(Exponent exponent) {
  return kRadii[std::min<std::size_t>(exponent, kRadii.size()) - 1];
}

/// The nearest place to `x` where a ball of `exponent` is clear of the walls.
constexpr float within_walls(float x, Exponent exponent) {
  return std::clamp(x, radius_of(exponent), kBoxWidth - radius_of(exponent));
}

}  // namespace quintet::balls
