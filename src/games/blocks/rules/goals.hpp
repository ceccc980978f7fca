#pragma once

#include "games/blocks/rules/rules.hpp"

namespace quintet::blocks {

/// What a level's goals add to the cost of a position, or nothing once they are all met.
std::optional<int> cost_of_goals(const Rules& rules, const Objective& objective);

}  // namespace quintet::blocks
