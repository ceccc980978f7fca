#pragma once

#include <array>

#include "games/blocks/rules/board.hpp"

namespace quintet::blocks {

/// 2048.
constexpr Exponent kGoal = 11;

/// The numbers that a version of the rules may vary. A view reads them from the rules that it
/// shows.
struct Tuning {
  /// The chances in 100 of each value that is dealt, from the lowest up: at first 2 to 32.
  std::array<int, 5> deal_weights{28, 24, 20, 16, 12};

  /// The dealt range slides up one at the goal, and again after this many more doublings.
  int doublings_per_slide = 2;

  int starting_powerups = 2;

  /// Each new highest block from this exponent (256) on earns a power-up.
  Exponent first_reward = 8;

  /// The lowest exponent that is dealt once the player has made a block of `highest`.
  constexpr Exponent lowest_dealt(Exponent highest) const {
    return highest < kGoal ? 1 : 2 + (highest - kGoal) / doublings_per_slide;
  }
};

/// One for each version of the rules, from 1.
inline constexpr std::array kTunings{Tuning{}};

constexpr const Tuning& tuning_of(int version) {
  return kTunings[version - 1];
}

}  // namespace quintet::blocks
