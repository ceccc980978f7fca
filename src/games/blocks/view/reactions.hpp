#pragma once

#include "games/blocks/rules/rules.hpp"
#include "stage/effects.hpp"
#include "stage/feedback.hpp"

// The confetti, words, sounds and vibration that go with each event.
namespace quintet::blocks {

/// The player's move has begun.
void react_to_move(const Event& move, Effects& effects, Feedback& feedback);

/// A step has taken effect.
void react_to_step(const Event& step, const Position& before, Effects& effects, Feedback& feedback);

}  // namespace quintet::blocks
