#pragma once

#include <optional>
#include <vector>

#include "core/game_bot.hpp"
#include "games/tenten/rules/search.hpp"

namespace quintet::tenten {

/// See `GameBot`. Against the clock, each but Casual takes as long over a piece as a quick player.
///
/// - Random takes any move that is allowed.
/// - Greedy takes the one move that leaves the roomiest grid. In Combo it takes the most points,
///   and of equals the roomiest once the marked crates have landed.
/// - LookAhead plans all the pieces in the dock, in any order, and follows the plan that leaves the
///   best grid for the next three. In Combo it weighs points and the streak too.
/// - Casual takes the best of the moves that it notices, as LookAhead would judge that one move.
class Bot {
 public:
  Bot(Skill skill, Random whim, const Weights& weights = {})
      : skill_(skill), whim_(whim), weights_(weights) {}

  void aim_for(const Objective& objective);

  std::optional<Command> choose(const Rules& rules);

  /// The next move, without Blitz's wait.
  Command advise(const Rules& rules);

 private:
  /// A move of the plan, and what must be there for it.
  struct Step {
    Cells filled;
    Dock dock;
    Command move;
  };

  Command at_a_glance(const Rules& rules);
  void plan(const Rules& rules);

  Skill skill_;
  Random whim_;
  Weights weights_;

  /// Until its next move against the clock, once it has begun to think.
  std::optional<int> ticks_left_;

  /// The last step first.
  std::vector<Step> steps_;
};

}  // namespace quintet::tenten
