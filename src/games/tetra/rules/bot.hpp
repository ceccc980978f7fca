#pragma once

#include <optional>
#include <vector>

#include "core/game_rules.hpp"
#include "games/tetra/rules/routes.hpp"

namespace quintet::tetra {

/// See `GameBot`. Each skill steers the piece to a place that it can really reach, with a tick
/// between commands, and thinks again if gravity takes the piece off its route. None uses the hold.
///
/// - Random picks any resting place.
/// - Greedy picks the one that leaves the tidiest well.
/// - LookAhead picks the one that does so once the next piece is placed too.
class Bot {
 public:
  Bot(Skill skill, Random whim) : skill_(skill), whim_(whim) {}

  std::optional<Command> choose(const Rules& rules);

 private:
  struct Step {
    Piece from;
    Verb verb = Verb::Hard;
  };

  void plan(const Rules& rules);
  int cost_of(const Rules& rules, const Piece& resting);

  Skill skill_;
  Random whim_;

  /// The last step first.
  std::vector<Step> route_;
  bool just_moved_ = false;
};

}  // namespace quintet::tetra
