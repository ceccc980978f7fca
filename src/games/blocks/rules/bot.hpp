#pragma once

#include "core/game_bot.hpp"
#include "games/blocks/rules/judgement.hpp"

namespace quintet::blocks {

/// See `GameBot`. All skills keep their power-ups until they are stuck.
///
/// - Random takes any move that is allowed.
/// - Greedy takes the move that scores most at once without getting stuck, then the lowest column.
/// - LookAhead tries every way to place the two blocks that it can see, and takes the first move of
///   the pair that leaves the tidiest board. In Combo it weighs points and the streak too.
/// - Casual judges as LookAhead does, but only the block in hand, and only where it has looked.
class Bot {
 public:
  Bot(Skill skill, Random whim, const Weights& weights = {})
      : skill_(skill), whim_(whim), weights_(weights) {}

  void aim_for(const Objective& objective) { objective_ = objective; }

  Command choose(const Rules& rules);

  /// LookAhead's choice, but never a swap of two equal blocks, which the Swap button declines.
  Command advise(const Rules& rules) const;

 private:
  Skill skill_;
  Random whim_;
  Weights weights_;
  Objective objective_;
};

}  // namespace quintet::blocks
