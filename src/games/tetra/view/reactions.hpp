#pragma once

#include "games/tetra/rules/rules.hpp"
#include "stage/effects.hpp"
#include "stage/feedback.hpp"

namespace quintet::tetra {

/// The sparks, words, sounds and vibration that go with an event. `state` is as the event left it.
void react(const Event& event, const Rules::State& state, Effects& effects, Feedback& feedback);

}  // namespace quintet::tetra
