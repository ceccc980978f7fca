#pragma once

#include "games/balls/rules/box.hpp"
#include "stage/figures.hpp"

// How the balls feel. It follows from where they are, so a pile at rest keeps its faces still.
namespace quintet::balls {

constexpr float kContentCheer = 0.25F;

/// What the pile has its eyes on: the ball that is falling, or else the one in the hand.
struct Sight {
  glm::vec2 place{0};
  Piece piece;
};

/// From `centre` to `place`, as an `Expression` wants it.
glm::vec2 gaze_at(glm::vec2 place, glm::vec2 centre);

/// A ball watches, laughs at the sight of its twin, and worries as its top nears the line.
Expression expression_of(const Box& box, int index, const Sight& sight);

}  // namespace quintet::balls
