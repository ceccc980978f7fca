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

 private:
  std::vector<Stop> stops_;
};

}  // namespace quintet::tetra
