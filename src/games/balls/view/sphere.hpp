#pragma once

#include "games/balls/rules/measures.hpp"
#include "games/balls/rules/piece.hpp"
#include "stage/scene.hpp"

namespace quintet::balls {

/// A ball, as it is drawn.
struct Sphere {
  Piece piece;
  glm::vec2 centre{0};
  float depth = 0;
  float radius = 1;

  /// How far the ball has rolled, and how far its number leans with the roll, in radians.
  float roll = 0;
  float lean = 0;

  /// From 0 to 1: towards white as it pops, and towards the planks as the game ends.
  float flash = 0;
  float gloom = 0;

  /// Whether there is something behind it to cast a shadow on.
  bool shadow = true;
};

void draw_sphere(Frame& frame, const Stage& stage, const Sphere& sphere);

}  // namespace quintet::balls
