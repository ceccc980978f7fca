#pragma once

#include <span>

#include "stage/frame.hpp"

// Small pictures, painted flat on a piece. Each is for a piece one unit across, whose front is at
// the origin of `face`, and goes into a batch whose finish is `Finish::Shape`.
namespace quintet {

/// A stroke of paint: round at its ends, unless it is given a smaller `corner`.
struct Dab {
  glm::vec2 centre{0};
  glm::vec2 size{0};
  Colour colour;
  float radians = 0;
  float corner = 1;
  float stroke = 0;
};

void draw_dab(Frame& frame, int batch, const Dab& dab, const glm::mat4& face, float opacity = 1);
void draw_dabs(Frame& frame, int batch, std::span<const Dab> dabs, const glm::mat4& face,
               float opacity = 1);

/// What makes a dark ball a bomb: a cap, a lit fuse and a star.
void draw_bomb_trim(Frame& frame, int batch, const glm::mat4& face, float opacity = 1);

/// What makes a grey piece a stone.
void draw_cracks(Frame& frame, int batch, const glm::mat4& face, float opacity = 1);

/// A white cross on a disc of this colour: what is under it will be lost.
void draw_cross(Frame& frame, int batch, Colour colour, const glm::mat4& face);

/// What makes a pearl match anything: a petal of each of these colours.
void draw_petals(Frame& frame, int batch, std::span<const Colour> colours, const glm::mat4& face,
                 float opacity = 1);

}  // namespace quintet
