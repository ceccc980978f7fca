#pragma once

#include <array>

#include "games/blocks/rules/rules.hpp"

// What can save a player in trouble, and what cannot. The rules themselves let a move be wasted.
namespace quintet::blocks {

/// The player is stuck, has nothing else, and would be just as stuck with the next block.
bool only_swaps_in_vain(const Position& position);

/// The same, or the two blocks are equal.
bool swap_is_useless(const Position& position);

/// Whether a stuck player has this power-up, and some single use of it would let them drop again.
bool frees(const Rules& rules, Powerup powerup);

/// For each column, whether a drop in it would bring a row that finds no room.
using FatalDrops = std::array<bool, kColumns>;
FatalDrops fatal_drops(const Rules& rules);

}  // namespace quintet::blocks
