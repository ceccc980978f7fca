#pragma once

#include <cstdint>

#include "core/tick_clock.hpp"

namespace quintet::bubbles {

/// Every number that decides a game, but for the layouts in rounds.cpp. Lengths are in bubble
/// diameters, from the cannon's pivot, with y up.
struct Tuning {
  double ceiling_height = 15.5;
  double danger_height = 2;

  /// A shot stops this far from a bubble's centre. Less than 1 lets a near miss slip past.
  double contact_distance = 0.82;

  /// In tenths of a degree from straight up.
  int widest_angle = 840;

  int smallest_match = 3;
  int pop_points = 10;

  /// n fallen bubbles score n(n + 1) times this.
  int fall_points = 10;
  int clear_points = 1000;

  int misses_per_drop = 5;

  /// Timed mode's wait between drops, which shortens with each round.
  int first_drop_ticks = 15 * TickClock::kTicksPerSecond;
  int drop_ticks_lost_per_round = TickClock::kTicksPerSecond;
  int shortest_drop_ticks = 5 * TickClock::kTicksPerSecond;

  /// After this many rounds, and again after as many more, layouts hang from two more full rows,
  /// as long as they then have no more than `most_rows`.
  int rounds_between_growth = 3;
  int most_rows = 14;

  /// The chance, in hundredths, that a new bubble takes a neighbour's colour. Below 0, it is the
  /// chance that it shuns them all.
  int first_clumping = 70;
  int clumping_lost_per_round = 6;

  /// Counters stop here: beyond any game, and far from overflow.
  int last_round = 1'000'000;
  std::int64_t largest_count = std::int64_t{1} << 50;
};

constexpr Tuning kTuning;

}  // namespace quintet::bubbles
