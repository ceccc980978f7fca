#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/random.hpp"

namespace quintet::tune {

using Point = std::vector<double>;

/// How good a point is, in games that start from `seed`. The higher, the better.
using Fitness = std::function<double(std::span<const double> point, std::uint64_t seed)>;

/// The cross-entropy method, with the added noise by which Szita and Lőrincz kept it from settling
/// too soon on Tetris: draw points from a bell curve, and move the curve to the best of them.
class CrossEntropy {
 public:
  /// Each number begins with a deviation of `spread` times its size.
  CrossEntropy(Point start, double spread, std::uint64_t seed);

  /// Tries `population` points, all on one seed so that they meet the same luck. Returns their mean
  /// fitness: that of the best would be mostly luck.
  double step(const Fitness& fitness, int population, std::uint64_t game_seed);

  const Point& mean() const { return mean_; }

 private:
  Point draw();

  Point mean_;
  Point deviation_;
  Point least_deviation_;
  Random random_;
};

}  // namespace quintet::tune
