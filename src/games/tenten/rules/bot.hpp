#pragma once

#include <optional>

#include "core/game_rules.hpp"
#include "games/tenten/rules/rules.hpp"

namespace quintet::tenten {

/// See `GameBot`. Against the clock, every skill takes as long over a piece as a quick player.
///
/// - Random takes any move that is allowed.
/// - Greedy takes the one move that leaves the roomiest grid.
/// - LookAhead plans all the pieces in the dock, in any order, and takes the plan's first move.
class Bot {
 public:
  Bot(Skill skill, Random whim) : skill_(skill), whim_(whim) {}

  std::optional<Command> choose(const Rules& rules);

 private:
  Skill skill_;
  Random whim_;
  int ticks_waited_ = 0;
};

}  // namespace quintet::tenten
