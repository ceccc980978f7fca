#pragma once

#include <array>
#include <string_view>

#include "core/combo.hpp"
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

/// A blast reaches this many steps from its bomb, along rows and columns.
constexpr int kBlastSteps = 2;

/// Combo's numbers, which a twist varies.
struct ComboTuning {
  Combo::Tuning streak{.grace = 3, .steps_per_multiple = 1, .highest_multiplier = 10};

  /// A move that clears this many lines adds these steps for each. Any other is a miss.
  int least_lines_to_feed = 1;
  int steps_per_line = 1;

  /// The streak multiplies them all. Clearing r lines at once scores the first times r(r + 1).
  int line_points = 10;
  int gem_points = 30;
  int crate_points = 20;
  int sweep_points = 300;

  /// For each block that a blast takes from outside the lines.
  int blast_points = 10;

  /// What earns each gift. A broken crate earns a turn too.
  int multiplier_for_gems = 3;
  int lines_for_a_turn = 2;
  int steps_for_a_bomb = 5;

  /// The pieces are at their hardest after this many. The score has no say, so that a seed deals
  /// everyone the same.
  int hardest_placed = 150;

  /// Crates for each thousand deals as a run begins, and how many more with every deal.
  int opening_marks_per_mille = 300;
  int more_marks_per_mille = 20;

  int opening_gems = 0;
  int opening_crates = 0;
  bool all_turn = false;
  bool always_a_bomb = false;
};

/// A level has no streak, and no crates but those that it begins with.
inline constexpr ComboTuning kLevelTuning{
    .least_lines_to_feed = 2 * kSide + 1, .opening_marks_per_mille = 0, .more_marks_per_mille = 0};

/// A day's variation on Combo.
struct Twist {
  /// It is stored, so it is for ever.
  std::string_view id;
  ComboTuning tuning;
};

inline constexpr std::array kTwists{
    Twist{"treasure", {.gem_points = 100, .opening_gems = 6}},
    Twist{"carousel", {.all_turn = true}},
    Twist{"warehouse", {.crate_points = 150, .opening_crates = 5}},
    Twist{"tightrope", {.streak = {.grace = 2}, .steps_per_line = 3, .steps_for_a_bomb = 15}},
    Twist{"fireworks", {.blast_points = 25, .always_a_bomb = true}},
    Twist{"doubles", {.streak = {.grace = 6}, .least_lines_to_feed = 2, .steps_per_line = 2}},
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

  ComboTuning combo;
};

/// One for each version of the rules, from 1. The second differs only in its short game.
inline constexpr std::array kTunings{Tuning{}, Tuning{}};

constexpr const Tuning& tuning_of(int version) {
  return kTunings[version - 1];
}

}  // namespace quintet::tenten
