#pragma once

#include "games/blocks/rules/rules.hpp"

namespace quintet::blocks {

/// In Combo, the longest chain that a drop could set off: of any value that may be dealt, anywhere.
int ripest_chain(const Rules& rules);

/// What a level's goals add to the cost of a position, or nothing once they are all met.
std::optional<int> cost_of_goals(const Rules& rules, const Objective& objective);

/// The gains that `cost_of_goals` stops counting once their goal is met. With them, meeting one
/// goal of two is never a step back.
int gain_of_met_goals(const Rules& rules, const Objective& objective);

}  // namespace quintet::blocks
