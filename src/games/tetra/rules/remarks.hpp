#pragma once

#include "core/text.hpp"
#include "games/tetra/rules/rules.hpp"

// A review's sentences, each of which is read off the boards that two moves really leave.
namespace quintet::tetra {

/// A placement, made.
struct Placed {
  Piece piece;
  bool held_first = false;
  Clear clear;

  /// As the lock left it.
  Rules after;
};

/// The empty cells that have a filled one above them.
int count_covered(const Well& well);

/// `before` is the moment of decision.
Text fault_of(const Rules& before, const Placed& played, const Placed& better);
Text merit_of(const Rules& before, const Placed& played);

}  // namespace quintet::tetra
