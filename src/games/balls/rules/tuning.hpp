#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/doublings.hpp"

namespace quintet::balls {

/// Balls of this exponent no longer merge, which keeps every sum far from overflow.
constexpr Exponent kTopExponent = 50;

/// Every tuned number of the rules, together, so that a later rules version can vary them. Lengths
/// are in board units, from the box's inner bottom left corner.
struct Tuning {
  float width = 10;
  float dead_line = 13;
  float hold_height = 14.5F;

  /// From 2 to 2048. Higher balls are no larger.
  std::array<float, 11> radii{0.46F, 0.57F, 0.69F, 0.82F, 0.96F, 1.11F,
                              1.27F, 1.45F, 1.64F, 1.85F, 2.1F};

  /// The chances of each value that is dealt, from 2 up, and the highest ball that lets it in.
  std::array<int, 6> deal_weights{30, 27, 23, 20, 14, 9};
  std::array<Exponent, 6> dealt_from{0, 0, 0, 0, 8, 10};

  Exponent goal = 11;

  int reload_ticks = 24;

  /// A ball may stay over the line for this long, and no longer.
  int grace_ticks = 120;

  /// A merged ball starts as large as one of its parents, and its radius gains this much a tick.
  float growth = 0.025F;

  /// Equal balls this close count as touching, since the eye cannot tell that they are not.
  float merging_gap = 0.03F;

  /// The pile sleeps once nothing has beaten this speed, in units a second, for `ticks_to_sleep`.
  float calm_speed = 0.04F;
  int ticks_to_sleep = 30;
};

constexpr Tuning kTuning;

constexpr float radius_of(Exponent exponent) {
  return kTuning.radii[std::min<std::size_t>(exponent, kTuning.radii.size()) - 1];
}

/// The nearest place to `x` where a ball of `exponent` is clear of the walls.
constexpr float within_walls(float x, Exponent exponent) {
  return std::clamp(x, radius_of(exponent), kTuning.width - radius_of(exponent));
}

}  // namespace quintet::balls
