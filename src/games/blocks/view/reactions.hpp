#pragma once

#include "games/blocks/rules/rules.hpp"
#include "stage/effects.hpp"
#include "stage/feedback.hpp"

// The confetti, words, sounds and vibration that go with each event.
namespace quintet::blocks {

/// Whether the step makes a new highest block that is worth a moment of its own.
bool crowns_a_block(const Event& step, const Position& before);

/// The player's move has begun.
void react_to_move(const Event& move, Effects& effects, Feedback& feedback);

/// A step has taken effect.
void react_to_step(const Event& step, const Position& before, Effects& effects, Feedback& feedback);

}  // namespace quintet::blocks
