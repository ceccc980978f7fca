#pragma once

#include "screens/rows.hpp"

// What a level's card and its results both have.
namespace quintet {

/// Its goals as they stand in `game`, its limit and its thresholds, with this many stars lit.
Json write_level(const GameInfo& info, const Terms& terms, const Game& game, int stars);

/// Watch a win, and Skip, as far as the player has come to them.
void add_help_rows(Context& context, std::vector<Row>& rows);

}  // namespace quintet
