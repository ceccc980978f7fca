#pragma once

#include "games/tenten/rules/rules.hpp"
#include "games/tenten/view/look.hpp"
#include "stage/feedback.hpp"

namespace quintet::tenten {

/// The sound, vibration and words that answer a placed piece. `streak` is the number of moves in a
/// row, this one among them, that have cleared a line.
void react_to_placing(const Event& placed, int streak, const Look& look, Effects& effects,
                      Feedback& feedback);

}  // namespace quintet::tenten
