#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "core/combo.hpp"
#include "games/blocks/rules/board.hpp"

namespace quintet::blocks {

/// 2048.
constexpr Exponent kGoal = 11;

/// The numbers of Combo, which a twist varies.
struct ComboTuning {
  Combo::Tuning streak{.grace = 2, .steps_per_multiple = 2, .highest_multiplier = 10};

  /// The steps of a chain pay 1, 3, 9 and then 27 times, and not 1, 2, 3, 4 and so on.
  bool steep_chains = false;

  /// A chain of this many steps earns a wild, and this many scoring drops of a streak a bomb.
  int wild_chain = 4;
  int bomb_charge = 8;

  int stone_points = 20;

  /// A blast pays this many times the value of its blocks.
  int blast_factor = 1;

  /// The drops before the first row. After every few rows they come a drop sooner, down to the
  /// fewest, which no play can keep up with.
  int first_row_drops = 15;
  int rows_per_quickening = 2;
  int fewest_row_drops = 2;

  int starting_rows = 0;

  /// Of a row's five pieces. Its blocks are those of the deal, doubled this many times.
  int row_stones = 1;
  int row_ice = 1;
  int row_doublings = 0;

  constexpr int drops_before_row(int rows_so_far) const {
    return std::max(first_row_drops - rows_so_far / rows_per_quickening, fewest_row_drops);
  }

  /// What step number `chain` of a move, from 1, multiplies its points by.
  constexpr int chain_factor(int chain) const {
    // They level off, or one lucky chain would outweigh all the rest of a game.
    constexpr std::array kSteepFactors{1, 3, 9, 27};
    return steep_chains ? kSteepFactors[std::min<int>(chain, kSteepFactors.size()) - 1] : chain;
  }
};

/// The short game's twists, by their names in a position. Released links depend on their order.
constexpr std::array<std::string_view, 6> kTwistIds{"quarry",    "glacier",   "tide",
                                                    "avalanche", "fireworks", "jokers"};
inline constexpr std::array<ComboTuning, kTwistIds.size()> kTwistTunings{{
    {.stone_points = 250, .starting_rows = 2, .row_stones = 3, .row_ice = 0},
    {.starting_rows = 2, .row_stones = 0, .row_ice = kColumns, .row_doublings = 2},
    {.first_row_drops = 9, .fewest_row_drops = 9, .row_stones = 0, .row_ice = 0},
    {.steep_chains = true},
    {.bomb_charge = 4, .blast_factor = 5, .starting_rows = 2},
    {.wild_chain = 2},
}};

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

  ComboTuning combo;

  /// The lowest exponent that is dealt once the player has made a block of `highest`.
  constexpr Exponent lowest_dealt(Exponent highest) const {
    return highest < kGoal ? 1 : 2 + (highest - kGoal) / doublings_per_slide;
  }
};

/// One for each version of the rules, from 1. The second differs only in its short game.
inline constexpr std::array kTunings{Tuning{}, Tuning{}};

constexpr const Tuning& tuning_of(int version) {
  return kTunings[version - 1];
}

}  // namespace quintet::blocks
