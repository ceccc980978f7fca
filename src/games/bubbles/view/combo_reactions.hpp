#pragma once

#include "game/meter.hpp"
#include "games/bubbles/rules/rules.hpp"
#include "stage/effects.hpp"
#include "stage/feedback.hpp"

namespace quintet::bubbles {

/// What is heard, felt and said of the streak and the special pieces.
class ComboReactions {
 public:
  ComboReactions(Effects& effects, Feedback& feedback) : effects_(effects), feedback_(feedback) {}

  /// It makes all the sounds of a landing. `meter` is as the shot has left it.
  void landed(const Event& shot, const Meter& meter);

  void cleared(int spare_shots);

 private:
  void go_off(const Event& shot);
  void release(const Event& shot);
  void name_multipliers(const Event& shot);
  void award(Hue prize);

  Effects& effects_;
  Feedback& feedback_;
};

}  // namespace quintet::bubbles
