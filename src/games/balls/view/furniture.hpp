#pragma once

#include "games/balls/rules/piece.hpp"
#include "games/balls/rules/pile.hpp"
#include "games/balls/view/layout.hpp"
#include "stage/scene.hpp"
#include "stage/showcase.hpp"

// What stands still: the wooden box, and the panels round it.
namespace quintet::balls {

/// The box, with `Walls`, or for the start screen `LowWalls`.
void draw_box(Frame& frame, const Stage& stage, Layer walls = Walls);

/// A level's pegs and ramps.
void draw_obstacles(Frame& frame, const Stage& stage, std::span<const Obstacle> obstacles);

/// The rail that the held ball slides along.
void draw_rail(Frame& frame, const Stage& stage);

/// `size` runs from 0 to 1 as a new ball pops in.
void draw_next(Frame& frame, const Stage& stage, const Layout& layout, Piece next, float size);

/// The highest exponents that the player has made: in this run, and in any.
struct Discoveries {
  Exponent in_run = 0;
  Exponent ever = 0;
};

/// A socket for each exponent up to the goal. Those of this run are filled, and the newest is
/// scaled by `newest_size`; the balls of other runs sleep in theirs. Past the goal, the rack slides
/// up to end on the run's highest.
void draw_rack(Frame& frame, const Stage& stage, const Layout& layout, Discoveries made,
               float newest_size);

/// A ball that the player has never made before, on its way to the rack.
void draw_discovery(Frame& frame, const Stage& stage, const Layout& layout,
                    const Showcase& showcase);

}  // namespace quintet::balls
