#pragma once

#include <cstdint>
#include <vector>

#include "games/bubbles/rules/flight.hpp"

namespace quintet::bubbles {

/// A cell that a shot can reach, and the easiest way there.
struct Target {
  Cell cell = 0;

  /// Always false where banks are not told apart.
  bool banked = false;

  /// The middle of the widest run of angles that end in the cell, and that run's width.
  Angle angle = 0;
  Angle leeway = 0;
};

/// Whether a bank shot into a cell is another target than a straight one, as it is where it pays.
enum class Banks : std::uint8_t { Alike, Apart };

/// Sweeps the cannon from side to side, `step` at a time. The easiest targets come first.
std::vector<Target> find_targets(const Board& board, Angle step, Banks banks = Banks::Alike);

}  // namespace quintet::bubbles
