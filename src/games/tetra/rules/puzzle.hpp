#pragma once

#include "games/tetra/rules/advice.hpp"
#include "games/tetra/rules/rules.hpp"

// How the bots play a level with no gravity, where every piece is given and there is time to think.
namespace quintet::tetra {

inline bool is_a_puzzle(const Rules::State& state, const Objective& objective) {
  return state.setup && state.level == kPracticeLevel && !objective.goals.empty();
}

/// The first move of the shortest way to the first goal with the falling piece, the held one and
/// `previews` more; or with none in sight, of the most promising way. It is a beam search.
Advice solve_puzzle(const Rules& rules, const Objective& objective, int previews);

struct PuzzleOutlook {
  /// How many it takes to reach the goal, the first among them, if the search finds a way.
  std::optional<int> pieces;

  /// Otherwise, of the most promising way.
  int cost = 0;
};

/// The same search, with its first move given.
PuzzleOutlook outlook_after(const Rules& rules, const Objective& objective, int previews,
                            const Advice& first);

/// The best one move of those that a casual player notices.
Advice glance_at_puzzle(const Rules& rules, const Objective& objective, Random& whim);

}  // namespace quintet::tetra
