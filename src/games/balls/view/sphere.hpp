#pragma once

#include <optional>

#include "games/balls/rules/measures.hpp"
#include "games/balls/rules/piece.hpp"
#include "stage/figures.hpp"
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

  /// Along the line of a blow, and as long as the share of its size that it is flattened by.
  glm::vec2 squash{0};

  /// With none, its number is larger and stands in its middle. Only a numbered ball shows one.
  std::optional<Expression> expression;

  /// From 0 to 1: towards white as it pops, and towards the planks as the game ends.
  float flash = 0;
  float gloom = 0;

  /// Whether there is something behind it to cast a shadow on.
  bool shadow = true;
};

void draw_sphere(Frame& frame, const Stage& stage, const Sphere& sphere);

}  // namespace quintet::balls
