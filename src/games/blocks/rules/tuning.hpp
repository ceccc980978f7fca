#pragma once

#include <array>

#include "games/blocks/rules/board.hpp"

namespace quintet::blocks {

/// Every tuned number of the rules, together, so that a later rules version can vary them.
struct Tuning {
  /// The chances in 100 of each value that is dealt, from the lowest up: at first 2 to 32.
  std::array<int, 5> deal_weights{28, 24, 20, 16, 12};

  /// The dealt range slides up one at this exponent (2048), and again every `exponents_per_slide`.
  Exponent goal = 11;
  int exponents_per_slide = 2;

  int starting_powerups = 2;

  /// Each new highest block from this exponent (256) on earns a power-up.
  Exponent first_reward = 8;
};

constexpr Tuning kTuning;

/// The lowest exponent that is dealt once the player has made a block of `highest`.
constexpr Exponent lowest_dealt(Exponent highest) {
  return highest < kTuning.goal ? 1 : 2 + (highest - kTuning.goal) / kTuning.exponents_per_slide;
}

}  // namespace quintet::blocks
