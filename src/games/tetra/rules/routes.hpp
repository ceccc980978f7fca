#pragma once

#include <vector>

#include "games/tetra/rules/rules.hpp"

namespace quintet::tetra {

/// Every place that a falling piece can be steered to, and the fewest commands that take it there.
class Routes {
 public:
  /// With `instant` gravity, the piece falls as far as it can after each command.
  Routes(const Well& well, const Piece& start, bool instant);

  struct Stop {
    Piece piece;
    int previous = -1;  ///< An index into `stops`.
    Verb verb = Verb::Down;
  };

  /// Nearest first.
  const std::vector<Stop>& stops() const { return stops_; }

  struct Step {
    Piece from;
    Verb verb = Verb::Hard;
  };

  /// The way to lock the piece at a stop, or straight below it. The last step is first.
  std::vector<Step> steps_to(int stop) const;

  /// The same for the cells of `target`, with the best spin that can be had there. It is empty if
  /// they are out of reach.
  std::vector<Step> steps_to_lock(const Well& well, const Piece& target) const;

 private:
  void add_steps_to(int stop, std::vector<Step>& steps) const;

  std::vector<Stop> stops_;
};

}  // namespace quintet::tetra
