#pragma once

#include <algorithm>
#include <array>

#include "core/tick_clock.hpp"
#include "games/bubbles/rules/combo_tuning.hpp"
#include "games/bubbles/rules/versus_tuning.hpp"

namespace quintet::bubbles {

/// The numbers that a version of the rules may vary. A view reads them from the rules that it
/// shows. The layouts are in rounds.cpp.
struct Tuning {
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

  ComboTuning combo;
  VersusTuning versus;

  constexpr int points_for_fall(int bubbles) const { return fall_points * bubbles * (bubbles + 1); }

  /// Timed mode's wait in this round.
  constexpr int ticks_between_drops(int round) const {
    return std::max(first_drop_ticks - (round - 1) * drop_ticks_lost_per_round,
                    shortest_drop_ticks);
  }
};

/// One for each version of the rules, from 1. The second differs only in its short game.
inline constexpr std::array kTunings{Tuning{}, Tuning{}};

constexpr const Tuning& tuning_of(int version) {
  return kTunings[version - 1];
}

}  // namespace quintet::bubbles
