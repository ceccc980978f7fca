#pragma once

#include <array>

#include "core/tick_clock.hpp"
#include "games/tenten/rules/pieces.hpp"

namespace quintet::tenten {

/// The weight in the deal of each orientation of a family.
struct FamilyWeights {
  /// In Original, where they add up to 42.
  int original = 0;

  /// In the other modes, as a run begins and once it is at its hardest.
  int opening = 0;
  int hardest = 0;
};

/// The numbers that a version of the rules may vary. A view reads them from the rules that it
/// shows.
struct Tuning {
  /// In the order of `Family`.
  std::array<FamilyWeights, kFamilyCount> weights{{
      {2, 8, 3},   // Single
      {3, 7, 3},   // Bar2
      {3, 6, 4},   // Bar3
      {2, 4, 4},   // Bar4
      {2, 3, 5},   // Bar5
      {6, 12, 8},  // Square
      {2, 3, 6},   // BigSquare
      {2, 4, 2},   // Corner
      {1, 1, 3},   // BigCorner
      {0, 2, 3},   // Tee
      {0, 1, 3},   // Skew
      {0, 1, 1},   // Ell
  }};

  /// The weights move evenly from `opening` to `hardest` on the way to this score.
  int hardest_score = 3000;

  /// Clearing r lines at once scores this many times r(r + 1).
  int line_points = 5;
  int crossing_points = 25;

  int blitz_ticks = 3 * 60 * TickClock::kTicksPerSecond;
};

/// One for each version of the rules, from 1.
inline constexpr std::array kTunings{Tuning{}};

constexpr const Tuning& tuning_of(int version) {
  return kTunings[version - 1];
}

}  // namespace quintet::tenten
