#pragma once

#include "games/bubbles/rules/rules.hpp"
#include "stage/scene.hpp"

// The machine that the game is played in. `top` is the height at which its ceiling starts.
namespace quintet::bubbles {

/// The well, the walls and the deck. It goes first, since all other paint lies over it.
void draw_cabinet(Frame& frame, const Stage& stage, float top);

/// What stands for it in a miniature: a plain plate, which hides the board that it lies on, and a
/// bolder danger line.
void draw_miniature_plate(Frame& frame, const Stage& stage);

/// The press, with its underside at `height`. `alarm` turns it red, from 0 to 1.
void draw_ceiling(Frame& frame, const Stage& stage, float top, float height, float alarm);

void draw_danger_line(Frame& frame, bool threatened);

/// Lamps that go out, one with each miss or as the clock runs, until the ceiling comes down.
void draw_gauge(Frame& frame, const Stage& stage, const Rules::State& state);

/// Whether the ceiling is about to come down: at the next miss, or within three seconds.
bool drop_is_near(const Rules::State& state);

}  // namespace quintet::bubbles
