#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

// Sums that stop at the top of 64 bits. No number given to them is negative.
namespace quintet::blocks {

constexpr std::int64_t kMostPoints = std::numeric_limits<std::int64_t>::max();

constexpr std::int64_t saturating_add(std::int64_t score, std::int64_t points) {
  return score + std::min(points, kMostPoints - score);
}

/// `factor` is at least 1.
constexpr std::int64_t saturating_times(std::int64_t points, int factor) {
  return points > kMostPoints / factor ? kMostPoints : points * factor;
}

}  // namespace quintet::blocks
