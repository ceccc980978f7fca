#pragma once

#include <vector>

#include "games/bubbles/rules/flight.hpp"

namespace quintet::bubbles {

/// A cell that a shot can reach, and the easiest way there.
struct Target {
  Cell cell = 0;

  /// The middle of the widest run of angles that end in the cell, and that run's width.
  Angle angle = 0;
  Angle leeway = 0;
};

/// Sweeps the cannon from side to side, `step` at a time. The easiest targets come first.
std::vector<Target> find_targets(const Board& board, Angle step);

}  // namespace quintet::bubbles
