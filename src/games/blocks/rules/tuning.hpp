#pragma once

#include <array>

#include "games/blocks/rules/board.hpp"

namespace quintet::blocks {

/// Every tuned number of the rules, together, so that a later rules version can vary them.
struct Tuning {
  /// The chances in 100 of each value that is dealt, from the lowest up: at first 2 to 32.
  std::array<int, 5> deal_weights{28, 24, 20, 16, 12};

  /// The dealt range slides up one at this tier (2048), and again every `tiers_per_slide`.
  Tier goal = 11;
  int tiers_per_slide = 2;

  int starting_powerups = 2;

  /// Each new highest block from this tier (256) on earns a power-up.
  Tier first_reward = 8;
};

constexpr Tuning kTuning;

/// The lowest tier that is dealt once the player has made a block of `highest`.
constexpr Tier lowest_dealt(Tier highest) {
  return highest < kTuning.goal ? 1 : 2 + (highest - kTuning.goal) / kTuning.tiers_per_slide;
}

}  // namespace quintet::blocks
