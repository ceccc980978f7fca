#pragma once

#include "games/bubbles/rules/rules.hpp"
#include "stage/effects.hpp"
#include "stage/feedback.hpp"

namespace quintet::bubbles {

/// What is heard, felt and said as things happen.
class Reactions {
 public:
  Reactions(Effects& effects, Feedback& feedback) : effects_(effects), feedback_(feedback) {}

  void fired(const Event& shot);
  void bounced(glm::vec2 place);

  /// The sounds of a landing. `rings` is how many rings of pops the shot set off.
  void landed(const Event& shot, int rings);

  /// The points and the praise for a shot that popped.
  void scored(const Event& shot);

  /// In Versus, where points count for nothing, the attack is told in their place.
  void attacked(const Event& shot);
  void threatened();
  void pelted(int bubbles);

  void swapped();
  void recoloured(Hue hue);
  void cleared(int points, int next_round);
  void cleared_in_versus();

  /// The ceiling is about to come down.
  void warned();
  void lowered(const Board& board);
  void ended();

 private:
  void praise(const Event& shot);
  void celebrate(float delay_seconds);

  Effects& effects_;
  Feedback& feedback_;
};

}  // namespace quintet::bubbles
