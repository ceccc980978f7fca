#pragma once

#include "games/bubbles/rules/board.hpp"
#include "stage/scene.hpp"

namespace quintet::bubbles {

/// A bubble, as it is drawn.
struct Bubble {
  Hue hue = Hue::Red;
  bool frozen = false;
  bool captive = false;
  bool anchor = false;

  glm::vec3 centre{0};
  float diameter = 1;

  /// How far it has tumbled, which turns its symbol.
  float radians = 0;

  /// From 0 to 1: towards white as it pops, and towards grey as the game ends.
  float flash = 0;
  float gloom = 0;

  /// Whether the back of the well is close enough behind it to take a shadow.
  bool shadow = false;
};

void draw_bubble(Frame& frame, const Stage& stage, const Bubble& bubble);

/// A colour's own symbol, for a bubble one unit across at the origin of `parent`.
void draw_symbol(Frame& frame, Hue hue, Colour ink, const glm::mat4& parent);

/// A flat disc, or with a `stroke` a ring.
void draw_disc(Frame& frame, glm::vec3 centre, float diameter, Colour colour, float stroke = 0);

}  // namespace quintet::bubbles
