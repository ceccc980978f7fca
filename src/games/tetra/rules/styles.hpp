#pragma once

#include "core/exchange.hpp"
#include "games/tetra/rules/attack_search.hpp"

// Who plays Versus, and how. docs/bots.md describes each.
namespace quintet::tetra {

struct Hands {
  /// The mean time before a piece's first key, and after each.
  int looking_ticks = 0;
  int key_ticks = 1;

  /// The speed of the fast drop.
  int rows_a_tick = 1;

  /// How often a piece lands a column from where it was meant to.
  int slips_in_1000 = 0;
};

struct Style {
  Hands hands;
  Foresight foresight;
  AttackWeights weights;
};

/// Look-ahead, in Versus.
constexpr Style kChampion{.hands = {.rows_a_tick = kWellRows}, .foresight = {.breadth = 140}};

/// For a rank from 0 to `kRivals - 1`.
const Style& style_of_rank(int rank);

}  // namespace quintet::tetra
