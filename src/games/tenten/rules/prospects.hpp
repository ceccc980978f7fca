#pragma once

#include "core/terms.hpp"
#include "games/tenten/rules/judgement.hpp"
#include "games/tenten/rules/outcome.hpp"

// How the look-ahead bot judges Combo, where lasting is only a means to points.
namespace quintet::tenten {

/// The rows that must still be cleared to empty the grid, or the columns if they are fewer.
int lines_in_use(Cells filled);

/// The gaps in the nearer to full of a cell's two lines.
int gaps_to_clear(Cell cell, Cells filled);

/// The same weights, turned to a level's goals if there are any.
Weights weights_for(const Objective& objective, Weights weights);

/// The lower, the more is likely to have been scored in the end. `points` have been won on the way
/// here.
int combo_cost_of(const Situation& situation, int points, const ComboTuning& tuning,
                  const Weights& weights);

}  // namespace quintet::tenten
