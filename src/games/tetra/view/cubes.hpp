#pragma once

#include "games/tetra/rules/piece.hpp"
#include "stage/frame.hpp"

namespace quintet::tetra {

/// Four cubes about the middle of their box, which is what a piece turns on.
void draw_piece(Frame& frame, Kind kind, int facing, const glm::mat4& pivot, Colour colour);

/// A piece lying flat, centred on its own cubes: for the displays and the title.
void draw_loose_piece(Frame& frame, Kind kind, const Pose& pose, Colour colour);

/// A wash of colour over the top of the cell whose middle is at `centre`, as far back as `depth`.
void draw_on_top(Frame& frame, glm::vec2 centre, Colour colour, float depth = 1);

}  // namespace quintet::tetra
