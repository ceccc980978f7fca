#pragma once

#include <optional>
#include <vector>

#include "core/game_bot.hpp"
#include "games/tetra/rules/advice.hpp"
#include "games/tetra/rules/casual_player.hpp"
#include "games/tetra/rules/rival.hpp"
#include "games/tetra/rules/routes.hpp"
#include "games/tetra/rules/search.hpp"

namespace quintet::tetra {

/// See `GameBot`. Casual is a `CasualPlayer`. Each other skill steers the piece to a place that it
/// can really reach, with a tick between commands, and thinks again if gravity takes the piece off
/// its route.
///
/// - Random picks any resting place.
/// - Greedy picks the one that leaves the tidiest well.
/// - LookAhead stacks for clears of four lines, or digs. It uses the hold, and sees one next piece,
///   which is the least that a player can choose to see. In Versus it is `kChampion`.
class Bot {
 public:
  /// How many first moves LookAhead follows up with a second.
  static constexpr int kBreadth = 16;

  Bot(Skill skill, Random whim, const Weights& weights = {}, int breadth = kBreadth)
      : skill_(skill), whim_(whim), weights_(weights), breadth_(breadth) {}

  void aim_for(const Objective& objective) { objective_ = objective; }

  std::optional<Command> choose(const Rules& rules);

  /// The best `Advice` for the falling piece, or for the one that is about to enter. If that one
  /// is out of sight or will end the game, the command holds no advice.
  Command advise(const Rules& rules) const;

 private:
  Advice hint(const Rules& rules, bool sees_next) const;
  Advice think(const Rules& rules, bool sees_next) const;
  void plan(const Rules& rules);
  int simple_choice(const Well& well, const Routes& routes);

  Skill skill_;
  Random whim_;
  Weights weights_;
  int breadth_;
  Objective objective_;
  CasualPlayer casual_;
  Rival champion_{kChampion, whim_};

  /// The last step first.
  std::vector<Routes::Step> route_;
  bool just_moved_ = false;
};

}  // namespace quintet::tetra
