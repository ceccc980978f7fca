#pragma once

#include "games/bubbles/rules/rules.hpp"
#include "stage/scene.hpp"

namespace quintet::bubbles {

/// Dots along `flight`, as far as its second bounce. If it ends before that, a ghost of the bubble
/// stands in its cell.
void draw_guide(Frame& frame, const Stage& stage, const Board& board, const Flight& flight, Hue hue,
                float opacity);

/// In Combo, marks what a shot of `hue` would pop, drop and thaw, and a bounce that would pay. Like
/// the guide, it shows nothing past a second bounce.
void draw_preview(Frame& frame, const Stage& stage, const State& state, const Flight& flight,
                  Hue hue, float opacity);

/// A golden path, unrolled as far as `progress`, through every bounce to a golden ghost.
void draw_hint(Frame& frame, const Stage& stage, const Board& board, const Flight& flight, Hue hue,
               float progress);

/// Points out the next bubble, for a hint that needs it.
void draw_swap_cue(Frame& frame, const Stage& stage, float progress);

}  // namespace quintet::bubbles
