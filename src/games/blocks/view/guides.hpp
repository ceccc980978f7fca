#pragma once

#include "games/blocks/view/controls.hpp"
#include "stage/scene.hpp"

// What is drawn over the board to show a move before it is made.
namespace quintet::blocks {

/// The ghost, or the block under a tool. The ghost comes from the same two functions as the drop
/// itself, so it cannot lie.
void draw_aim(Frame& frame, const Stage& stage, const Rules& rules, const Controls& controls,
              bool hinting);

void draw_hint(Frame& frame, const Stage& stage, const Board& board, float waiting_column,
               Command move, float arrival);

}  // namespace quintet::blocks
