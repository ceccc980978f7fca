#pragma once

#include "stage/scene.hpp"

// The paint of Combo's special pieces. Each is drawn for a bubble one unit across, whose front is
// at the origin of `parent`, and has an outline of its own so that it is known without colour.
namespace quintet::bubbles {

/// A hexagon, with cut faces.
void draw_stone(Frame& frame, const glm::mat4& parent);

/// A stone of brass, with an anchor on it.
void draw_anchor(Frame& frame, const glm::mat4& parent);

/// A clear cube, over the bubble that it holds.
void draw_ice(Frame& frame, const glm::mat4& parent);

/// A captive is a chick. `wings` spreads them, from 0 to 1.
void draw_chick(Frame& frame, const glm::mat4& parent, float wings = 0);

/// What makes a pearl a rainbow: a petal of each colour.
void draw_rainbow(Frame& frame, const glm::mat4& parent);

}  // namespace quintet::bubbles
