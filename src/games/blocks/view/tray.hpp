#pragma once

#include "games/blocks/rules/position.hpp"
#include "stage/scene.hpp"

// What lies behind the blocks.
namespace quintet::blocks {

/// A column this tall is nearly full; the warning starts one row sooner.
constexpr int kDangerHeight = kRows - 1;

/// A row that is this many drops away, or fewer, is shown in red.
constexpr int kSoonDrops = 3;

/// Faint tiles in the sky, on a canvas that has room more than `keep_clear` to either side.
void draw_sky(Frame& frame, const Stage& stage, float keep_clear);

/// The well: its walls, its floor, and the five lanes at its back.
void draw_tray(Frame& frame, const Stage& stage);

/// A lamp on the floor's edge for each drop until Combo's next row.
void draw_countdown(Frame& frame, const Position& position);

/// A beam down the lane that the waiting block is over. `column` may lie between two.
void draw_beam(Frame& frame, const Stage& stage, float column);

/// A glow at the top of each column that is filling up, and a red frame round each in peril.
void draw_warnings(Frame& frame, const Stage& stage, const Position& position, bool settled);

}  // namespace quintet::blocks
