#pragma once

#include "games/bubbles/rules/board.hpp"

namespace quintet::bubbles {

/// What a bot notices about how the colours lie. Frozen bubbles are in no group.
struct Survey {
  int hues = 0;
  int loners = 0;
  int groups = 0;
  int buried_groups = 0;

  /// Loners and groups in the top row.
  int holds = 0;

  /// The most bubbles that hang from one group that an empty cell touches.
  int ripest_fall = 0;
};

/// `ripest_fall` takes most of the time, and is left at 0 for a bot that gives it no weight.
Survey survey_of(const Board& board, bool counts_falls = true);

}  // namespace quintet::bubbles
