#pragma once

#include "games/blocks/rules/rules.hpp"

// What the power-ups can do for a player. The rules themselves let one be wasted.
namespace quintet::blocks {

/// The player is stuck, has nothing else, and would be just as stuck with the next block.
bool only_swaps_in_vain(const Position& position);

/// The same, or the two blocks are equal.
bool swap_is_useless(const Position& position);

/// Whether a stuck player has this power-up, and some single use of it would let them drop again.
bool frees(const Rules& rules, Powerup powerup);

}  // namespace quintet::blocks
