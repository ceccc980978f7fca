#include "games/bubbles/rules/patterns.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "games/bubbles/rules/rounds.hpp"

namespace quintet::bubbles {
namespace {

/// Drawn as they hang: "o" is a bubble, "#" a stone, "*" ice and "@" a captive. The top row is all
/// plain, and no stones wall anything in. Replays depend on every mark.
constexpr std::array<std::string_view, kPatternCount> kPatterns{
    // Cherries
    "o o o o o o o o o o o"
    " . o o . o o . o o . "
    ". . o . . o . . o . ."
    " . o . . o o . . o . "
    ". o o . o @ o . o o ."
    " o @ o . # # . o @ o "
    "o * * o . . . o * * o"
    " o o o . . . . o o o ",
    // Arch
    "o o o o o o o o o o o"
    " o o o @ o o @ o o o "
    "o o # . . . . . # o o"
    " o o . . . . . . o o "
    "o * o . . . . . o * o"
    " o o o o . . o o o o "
    ". o @ * o . o * o o ."
    " . o o . . . . o o . ",
    // Hook
    "o o o o o o o . . . ."
    " o o o @ o o . . . . "
    "o o o o . . . . . . ."
    " o o o . . o o o o . "
    "o * o . . o @ * o o ."
    " o o o o o o o * o . "
    ". o o * o o o @ o . ."
    " . # # . . # # . . . ",
    // Jellyfish
    ". . o o o o o o o . ."
    " . o o * @ o * o o . "
    ". o o o o o o o o o ."
    " o # o o # # o o # o "
    "o . . o . . . o . . o"
    " o . o . . . . o . o "
    "o o . o o . o o . o o"
    " @ . o * . . * o . @ ",
    // Swing
    "o o o o . . . o o o o"
    " o o o . . . . o o o "
    ". o o . . . . . o o ."
    " . o . . o o . . o . "
    ". o o . o @ o . o o ."
    " . o o o * * o o o . "
    ". . o @ o o o @ o . ."
    " . . # o o o o # . . "
    ". . . . o * o . . . .",
    // Stairs
    "o o o o o o o o o o o"
    " o @ o o o . . . o o "
    ". . o o o o . . . o ."
    " . . # o * o . . o o "
    ". . . . o o o . o @ o"
    " . o o o * o . . o o "
    "o o @ o o # . . . # ."
    " o * o o . . . . . . ",
    // Kite
    ". . o o o o o o o . ."
    " . . . o o o o . . . "
    ". . o o o @ o o o . ."
    " o o o * o o * o o o "
    "o @ o . # o # . o @ o"
    " o o . . o o . . o o "
    ". # . . o * o . . # ."
    " . . . o o o o . . . ",
    // Rings
    ". o o o o . o o o o ."
    " o o @ o . . o @ o o "
    "o o . . o . o . . o o"
    " o . . * o o * . . o "
    "o o . . o # o . . o o"
    " o * o o . . o o * o "
    ". o o o . . . o o o ."
    " . # @ . . . . o # . ",
    // Vines
    "o o o o o o o o o o o"
    " o . . o . . o . . o "
    "o o . o o . o o . o o"
    " * . . o . . o . . * "
    "o o . o * . * o . o o"
    " o . o o . . o o . o "
    "@ o . o @ . o o . o @"
    " # . . o . . o . . # ",
    // Umbrella
    ". . o o o o o o o . ."
    " . o o o @ o o o o . "
    "o o o * o o o * o o o"
    " o o # . o o . # o o "
    "o @ . . . o . . . @ o"
    " . . . . o o . . . . "
    ". . o . . o . . . . ."
    " . o o * o o . . . . "
    ". . . o o # . . . . .",
    // Scales
    ". . o o o o o o o . ."
    " . . o o * * o o . . "
    ". o o o o @ o o o o ."
    " o o o . # # . o o o "
    ". o . . . . . . . o ."
    " o o . . . . . . o o "
    "o @ o . . . . . o @ o"
    " o * o . . . . o * o ",
};

/// No stray stone stands in these, where it would shield what the board hangs from.
constexpr Cells kRoots = Cells::top_rows(2);

/// The count of patterns is prime, so any stride goes through them all.
std::string_view pattern_for(int round, std::uint64_t boards_seed) {
  Random order(boards_seed);
  const int first = order.below(kPatternCount);
  const int stride = 1 + order.below(kPatternCount - 1);
  return kPatterns[(first + round * stride) % kPatternCount];
}

/// Stray stones never touch another stone, so that they cannot build a wall.
Cells with_stray_stones(Cells stones, Cells plain, int chances_in_100, Random& deal) {
  for (const Cell cell : plain - kRoots) {
    if (deal.below(100) < chances_in_100 && !stones.neighbours().has(cell)) {
      stones |= Cells(cell);
    }
  }
  return stones;
}

}  // namespace

Board lay_out_pattern(const ComboTuning& tuning, int round, std::uint64_t boards_seed) {
  const int cleared = round - 1;
  const std::string_view picture = pattern_for(round, boards_seed);
  Random deal(boards_seed + round);
  const bool mirrored = deal.below(2) == 1;
  const auto marked = [&](std::string_view marks) { return cells_in(picture, marks, mirrored); };

  const Cells drawn_stones = round >= tuning.first_stone_round ? marked("#") : Cells();
  const Cells stones = with_stray_stones(drawn_stones, marked("o"), tuning.stray_stones, deal);
  const int hues = std::min<int>(tuning.first_hues + round / tuning.rounds_per_hue, kHues.size());
  const int clumping =
      std::max(tuning.first_clumping - cleared * tuning.clumping_lost_per_round, 0);
  Board board = paint_evenly(marked("o#*@") - stones, hues, clumping, deal);

  for (const Cell cell : stones) {
    board.put(cell, Hue::Stone);
  }
  board.hold_captives(marked("@"));
  board.freeze(round >= tuning.first_ice_round ? marked("*") : Cells());
  for (const Cell cell : marked("o") - stones - kTopRow) {
    if (deal.below(100) < tuning.stray_ice) {
      board.freeze(Cells(cell));
    }
  }
  board.lower(std::min(round / tuning.rounds_per_drop,
                       board.rows_to_spare() - tuning.fewest_rows_to_spare));
  return board;
}

}  // namespace quintet::bubbles
