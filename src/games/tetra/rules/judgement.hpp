#pragma once

#include "games/tetra/rules/well.hpp"

// How the look-ahead bot judges a well. It stacks nine columns, and keeps the last, the chute, open
// for an I. Under instant gravity a piece can hardly climb, so the stack should fall away from the
// middle, where pieces enter.
namespace quintet::tetra {

/// What each feature costs. `./run tune train tetra` finds them.
struct Weights {
  /// For each empty cell under a filled one, each row that has any, and each cell above one.
  int hole = 505;
  int holed_row = 206;
  int cover = 53;

  /// For each change between filled and empty, along the stack's rows and up its columns.
  int row_edge = 30;
  int column_edge = 216;

  /// For a gap one cell wide, which costs 1 + 2 + ... + its depth.
  int shaft = 50;

  /// Going out from the middle: for each row of a step up, and again for each but its first, and
  /// for each row of a step down but its first two.
  int rise = -14;
  int wall = 78;
  int cliff = 23;

  /// For each pair of neighbouring columns that are level.
  int flat = -10;

  /// For each row of the stack's height, and for the square of the rows by which it passes half.
  int height = 32;
  int danger = 34;

  /// For each filled cell in the chute, and each of up to four rows that an I in it would clear.
  int choke = 154;
  int ready_row = -77;

  /// For the height at which a piece locks.
  int landing = 18;

  /// For a clear of one to three lines, for each of those lines, and for a clear of four.
  int burn = 292;
  int burnt_line = 81;
  int four_lines = -1232;

  /// For having an I still to place.
  int spare_bar = -254;
};

/// More than any well costs, and small enough to add up a few times.
constexpr int kFatalCost = 100'000'000;

/// What the well costs as it stands.
int cost_of(const Well& well, const Weights& weights);

/// What it costs to lock `piece` and clear `lines` with it, apart from the well that is left.
int cost_of_locking(const Piece& piece, int lines, const Weights& weights);

}  // namespace quintet::tetra
