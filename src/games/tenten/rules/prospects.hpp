#pragma once

#include "core/terms.hpp"
#include "games/tenten/rules/judgement.hpp"
#include "games/tenten/rules/outcome.hpp"

// How the look-ahead bot judges Combo, where lasting is only a means to points.
namespace quintet::tenten {

/// The same weights, turned to a level's goals if there are any.
Weights weights_for(const Objective& objective, Weights weights);

/// The lower, the more is likely to have been scored in the end. `points` have been won on the way
/// here.
int combo_cost_of(const Situation& situation, int points, const ComboTuning& tuning,
                  const Weights& weights);

}  // namespace quintet::tenten
