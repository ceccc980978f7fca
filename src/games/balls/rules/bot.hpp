#pragma once

#include <optional>

#include "core/game_rules.hpp"
#include "games/balls/rules/rules.hpp"

namespace quintet::balls {

/// See `GameBot`.
///
/// - Random drops anywhere, as soon as it can.
/// - Greedy reads the aiming guide: it lands on an equal ball if it can, and else low down.
/// - LookAhead tries drops across the box on copies of it, and takes the one that leaves it
/// tidiest.
///
/// The last two first let the pile calm down, for a while.
class Bot {
 public:
  Bot(Skill skill, Random whim) : skill_(skill), whim_(whim) {}

  std::optional<Command> choose(const Rules& rules);

 private:
  Skill skill_;
  Random whim_;
  int ticks_waited_ = 0;
};

}  // namespace quintet::balls
