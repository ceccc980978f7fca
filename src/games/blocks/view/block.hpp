#pragma once

#include "games/blocks/rules/board.hpp"
#include "stage/scene.hpp"
#include "stage/showcase.hpp"

namespace quintet::blocks {

/// How one piece looks this frame. Its pose places the middle of its face.
struct Block {
  Piece piece = kEmpty;
  Pose pose;

  /// From 0 to 1: how far it is lit up towards white, or dimmed towards the wall.
  float flash = 0;
  float gloom = 0;

  bool shadow = true;
  bool crowned = false;
};

void draw_block(Frame& frame, const Stage& stage, const Block& block);

/// Where a block or a bomb would land.
void draw_ghost(Frame& frame, const Stage& stage, Piece piece, glm::vec2 centre);

/// A new highest block, which turns once about as it comes out of the well.
void draw_showcase(Frame& frame, const Stage& stage, const Showcase& showcase);

/// A line round the face of the block at `centre`.
void draw_outline(Frame& frame, glm::vec2 centre, Colour colour, float width);

}  // namespace quintet::blocks
