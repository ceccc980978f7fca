#pragma once

#include <cstdint>

#include "game/game.hpp"
#include "game/medals.hpp"

namespace quintet {

/// From what the casual bot usually scores on a deal, and the most that any bot has.
MedalScores medals_between(std::int64_t usual, std::int64_t best);

/// Lets the bots play a short game that has not begun. It may take seconds.
MedalScores set_medals(const Game& dealt);

}  // namespace quintet
