#pragma once

#include "games/tenten/rules/deal.hpp"

// How the look-ahead bot judges a grid.
namespace quintet::tenten {

/// What each feature of a grid costs. `./run tune train tenten` finds them.
struct Weights {
  /// For each filled cell, and again for each off the grid's rim, and in its middle six by six.
  int filled = 43;
  int inland = -2;
  int central = 1;

  /// For each row or column that holds anything.
  int begun_line = 38;

  /// For each run of free cells along a line, and again if it is one cell long.
  int run = -2;
  int slit = 36;

  /// For each free cell that is shut in both along its row and along its column, and on all sides.
  int nook = 99;
  int hole = 50;

  /// For each free cell that such a piece could not cover. Bars count once each way.
  int beyond_bar3 = 38;
  int beyond_bar5 = 2;
  int beyond_square = 19;
  int beyond_big_square = 18;

  /// For each orientation of such a piece, divided by one more than its number of places.
  int scarce_bar5 = 333;
  int scarce_big_corner = 36;
  int scarce_big_square = 1313;

  /// Times the square root of `peril_of`, for a plan that is complete. It is set, not trained.
  int peril = 20'000;

  /// Combo's, which are set too. A crate costs this for each clear that it needs.
  int crate = 100;

  /// These are gains: for each point scored, for each step of the multiplier that is likely to be
  /// kept, and for each line that the next piece is likely to fill.
  int point = 4;
  int multiple = 1500;
  int ripe_line = 1100;

  /// A level's goals switch these on. For each gem, and each clear that a crate needs; and for
  /// each line that holds anything, where the grid is to be emptied.
  int wanted_gem = 0;
  int wanted_crate = 0;
  int unwanted_line = 0;
};

/// The lower, the longer a game is likely to last from here.
int cost_of(Cells filled, const Weights& weights);

/// The chance, from 0 to 1, that the next three pieces are all large and cannot all be placed.
double peril_of(Cells filled, const Chances& chances);

}  // namespace quintet::tenten
