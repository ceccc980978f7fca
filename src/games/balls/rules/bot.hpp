#pragma once

#include <optional>

#include "core/game_bot.hpp"
#include "games/balls/rules/judgement.hpp"
#include "games/balls/rules/rules.hpp"

namespace quintet::balls {

/// See `GameBot`.
///
/// - Random drops anywhere, as soon as it can.
/// - Greedy reads the aiming guide: it lands on an equal ball if it can, and else low down.
/// - LookAhead tries drops across the box on copies of it, and takes the one that leaves it
///   tidiest. In Combo it plays for points too.
/// - Casual reads the guide too, but overlooks places, slips, and takes a person's time.
///
/// Greedy and LookAhead first let the pile calm down, for a while.
class Bot {
 public:
  Bot(Skill skill, Random whim, const Weights& weights = {})
      : skill_(skill), whim_(whim), weights_(weights) {}

  void aim_for(const Objective& objective) { weights_ = weights_for(objective, weights_); }

  std::optional<Command> choose(const Rules& rules);

  /// LookAhead's choice, at any moment: it lets a copy of the pile calm down.
  Command advise(const Rules& rules) const;

 private:
  std::optional<Command> choose_casually(const Rules& rules);

  Skill skill_;
  Random whim_;
  Weights weights_;
  int ticks_waited_ = 0;
  int ticks_to_think_ = 0;
};

}  // namespace quintet::balls
