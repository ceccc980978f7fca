#pragma once

#include "games/balls/rules/piece.hpp"
#include "games/balls/rules/pile.hpp"
#include "games/balls/view/layout.hpp"
#include "stage/scene.hpp"

// What stands still: the wooden box, and the panels round it.
namespace quintet::balls {

/// The box, with walls up to `top`. The start screen has a low one.
void draw_box(Frame& frame, const Stage& stage, float top = kWallTop);

/// A level's pegs and ramps.
void draw_obstacles(Frame& frame, const Stage& stage, std::span<const Obstacle> obstacles);

/// The rail that the held ball slides along.
void draw_rail(Frame& frame, const Stage& stage);

/// `size` runs from 0 to 1 as a new ball pops in.
void draw_next(Frame& frame, const Stage& stage, const Layout& layout, Piece next, float size);

/// A socket for each exponent up to the goal, filled as far as `highest`, whose ball is scaled by
/// `newest_size`. Past the goal, the rack slides up to end on `highest`.
void draw_rack(Frame& frame, const Stage& stage, const Layout& layout, Exponent highest,
               float newest_size);

}  // namespace quintet::balls
