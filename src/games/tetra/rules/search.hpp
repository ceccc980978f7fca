#pragma once

#include <optional>

#include "games/tetra/rules/advice.hpp"
#include "games/tetra/rules/judgement.hpp"
#include "games/tetra/rules/rules.hpp"

namespace quintet::tetra {

/// From this level a piece lands before a hand could steer it, so it is planned for as if it fell
/// instantly.
constexpr int kFirstHeavyLevel = 10;

/// The best place for the falling piece, or for the one that holding would bring. It is the first
/// of the best two moves that the falling piece, the held one and `next` allow; only the `breadth`
/// most promising first moves are followed up. The queue is never read.
Advice best_move(const Rules& rules, std::optional<Kind> next, const Weights& weights, int breadth);

}  // namespace quintet::tetra
