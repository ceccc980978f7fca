#pragma once

#include "games/tetra/view/layout.hpp"
#include "stage/scene.hpp"

// All that is built of prisms: the well's posts, and the Hold, Next and Level displays.
namespace quintet::tetra {

/// `alarm`, from 0 to 1, reddens the border as the stack nears the top. The left post widens to
/// hold a `meter`.
void draw_border(Frame& frame, const Stage& stage, float alarm, std::optional<Rect> meter);

/// Lines between the cells, in the plane of the cubes' faces.
void draw_grid(Frame& frame, const Stage& stage);

/// How far each display has come since it last changed, from 0 to 1.
struct DisplayMotion {
  float hold = 1;
  float next = 1;
  float level = 1;
};

void draw_displays(Frame& frame, const Stage& stage, const Layout& layout,
                   const Rules::State& state, int previews, const DisplayMotion& motion);

/// `pan` runs from -1 to 1 each way.
void draw_compass(Frame& frame, const Stage& stage, const Layout& layout, glm::vec2 pan);

/// The seconds that are left, large, behind the cubes.
void draw_countdown(Frame& frame, const Stage& stage, int seconds);

}  // namespace quintet::tetra
