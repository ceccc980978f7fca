#pragma once

#include "games/blocks/rules/pieces.hpp"
#include "stage/frame.hpp"

namespace quintet::blocks {

/// Paints what tells a special piece from the rest on its `face`, at an opacity of `ink`: a
/// stone's crack, ice's cap and icicles, a wild's flower or a bomb's fuse.
void paint_special(Frame& frame, Piece piece, const glm::mat4& face, float ink);

/// A crown, aslant on a block's upper left corner.
void paint_crown(Frame& frame, const glm::mat4& face, float ink);

}  // namespace quintet::blocks
