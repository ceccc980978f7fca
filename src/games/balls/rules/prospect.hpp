#pragma once

#include "core/terms.hpp"
#include "games/balls/rules/rules.hpp"

namespace quintet::balls {

/// Whether the game is played to last, as Classic is.
bool is_for_room(const Rules& rules, const Objective& objective);

/// The mean `crowding` of such a pile a few casual drops after one at `x`. Every drop is played
/// on over the same deals, and none of them is the game's own.
float crowding_in_prospect(const Rules& rules, float x);

}  // namespace quintet::balls
