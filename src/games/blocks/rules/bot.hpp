#pragma once

#include "core/game_rules.hpp"
#include "games/blocks/rules/rules.hpp"

namespace quintet::blocks {

/// See `GameBot`. All three skills keep their power-ups until they are stuck.
///
/// - Random takes any move that is allowed.
/// - Greedy takes the move that scores most at once without getting stuck, then the lowest column.
/// - LookAhead tries every way to place the two blocks that it can see, and takes the first move of
///   the pair that leaves the tidiest board.
class Bot {
 public:
  Bot(Skill skill, Random whim) : skill_(skill), whim_(whim) {}

  Command choose(const Rules& rules);

 private:
  Skill skill_;
  Random whim_;
};

}  // namespace quintet::blocks
