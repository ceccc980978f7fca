#pragma once

#include "games/blocks/rules/rescue.hpp"
#include "games/blocks/view/controls.hpp"
#include "stage/scene.hpp"

// What is drawn over the board to show a move before it is made.
namespace quintet::blocks {

/// The ghost, or the block under a tool. The ghost comes from the same functions as the drop
/// itself, so it cannot lie.
void draw_aim(Frame& frame, const Stage& stage, const Rules& rules, const Controls& controls,
              bool hinting);

/// A red cross on each landing place from which the next row would end the run.
void draw_fatal_drops(Frame& frame, const Board& board, const FatalDrops& fatal);

void draw_hint(Frame& frame, const Stage& stage, const Board& board, float waiting_column,
               Command move, float arrival);

}  // namespace quintet::blocks
