#pragma once

#include <optional>

#include "game/meter.hpp"
#include "games/tenten/rules/rules.hpp"
#include "games/tenten/view/look.hpp"
#include "stage/feedback.hpp"

namespace quintet::tenten {

/// How well things are going, once a piece has been placed.
struct Streak {
  /// The moves in a row that have cleared a line.
  int moves = 0;

  /// In Combo, where it counts instead.
  std::optional<Meter> meter;
};

/// The sound, vibration and words that answer a placed piece.
void react_to_placing(const Event& placed, const Streak& streak, const Look& look, Effects& effects,
                      Feedback& feedback);

}  // namespace quintet::tenten
