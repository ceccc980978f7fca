#pragma once

#include <span>

#include "games/balls/rules/combo_play.hpp"
#include "stage/effects.hpp"
#include "stage/feedback.hpp"

namespace quintet::balls {

/// What is seen, heard and felt of the streak, the special balls and the shake. `combo` is as
/// these events have left it.
void react_in_combo(std::span<const Event> events, const ComboPlay& combo, Effects& effects,
                    Feedback& feedback);

}  // namespace quintet::balls
