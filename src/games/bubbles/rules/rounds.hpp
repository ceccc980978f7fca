#pragma once

#include <string_view>

#include "core/random.hpp"
#include "games/bubbles/rules/board.hpp"

namespace quintet::bubbles {

/// The cells that have one of `marks`, in a picture of rows of one length, drawn as they hang.
Cells cells_in(std::string_view picture, std::string_view marks, bool mirrored, int first_row = 0);

/// Bubbles of the first `hues` colours, with a fair share of each. See `Tuning::first_clumping`.
Board paint_evenly(Cells cells, int hues, int clumping, Random& deal);

/// The board that a round of Classic or Timed begins with. Rounds count from 1.
Board lay_out(const Tuning& tuning, int round, Random& deal);

/// One of the colours on `board`, each as likely as another. With none, it is red.
Hue deal_hue(const Board& board, Random& deal);

}  // namespace quintet::bubbles
