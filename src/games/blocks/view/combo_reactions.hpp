#pragma once

#include "games/blocks/rules/rules.hpp"
#include "stage/effects.hpp"
#include "stage/feedback.hpp"

// What Combo adds to the reactions of every mode.
namespace quintet::blocks {

/// The step has put a wild or a bomb in the queue.
bool earns_a_piece(const Event& step, const Position& before);

void react_in_combo(const Event& step, const Position& before, Effects& effects,
                    Feedback& feedback);

}  // namespace quintet::blocks
