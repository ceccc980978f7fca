#pragma once

#include "games/tetra/view/layout.hpp"
#include "stage/scene.hpp"

// The well as a deep room on a tiled floor, with a scene at its back that changes with the level.
// All but its specks of light is opaque, and only the floor comes nearer than the cubes' faces.
namespace quintet::tetra {

/// `arrival` is how far the scene has come from that of the level before, from 0 to 1.
void draw_room(Frame& frame, const Stage& stage, const Layout& layout, int level, float arrival);

/// For a miniature, which is seen squarely.
void draw_flat_room(Frame& frame, const Stage& stage);

}  // namespace quintet::tetra
