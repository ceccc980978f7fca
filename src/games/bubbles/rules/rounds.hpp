#pragma once

#include "core/random.hpp"
#include "games/bubbles/rules/board.hpp"

namespace quintet::bubbles {

/// The board that a round begins with. Rounds count from 1.
Board lay_out(const Tuning& tuning, int round, Random& deal);

/// One of the colours on `board`, each as likely as another. A bare board gives red.
Hue deal_hue(const Board& board, Random& deal);

}  // namespace quintet::bubbles
