#pragma once

#include "games/tetra/rules/well.hpp"

// How the bots judge a well in Dig, where points are nothing and every piece costs time. They keep
// the next few holes uncovered, and fill up the rows that lie over them.
namespace quintet::tetra {

/// What each feature costs.
struct DigWeights {
  /// For each row of garbage in the well: once in the end, and again after every piece.
  int garbage = 210;
  int delay = 50;

  /// For each row that lies over the highest hole, and each empty cell in such a row. Each hole
  /// further down counts for `fading` hundredths of the one before.
  int lid = 112;
  int lid_gap = 39;
  int fading = 35;

  /// For each empty cell under a filled one, above the garbage.
  int hole = 297;

  /// For each change between filled and empty, along the rows and up the columns.
  int row_edge = 47;
  int column_edge = 101;

  /// For a gap one cell wide, which costs 1 + 2 + ... + its depth.
  int shaft = 31;

  /// For the square of the rows by which the stack passes half of the well.
  int danger = 6;

  /// For the height above the garbage at which a piece locks.
  int landing = 8;
};

/// What the well costs as it stands, if its lowest `garbage` rows are to be cleared.
int cost_of_digging(const Well& well, int garbage, const DigWeights& weights);

}  // namespace quintet::tetra
