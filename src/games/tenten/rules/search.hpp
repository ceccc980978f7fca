#pragma once

#include <array>
#include <vector>

#include "games/tenten/rules/judgement.hpp"
#include "games/tenten/rules/rules.hpp"

namespace quintet::tenten {

/// Each way to place one of `dock`'s pieces.
Commands every_move(const Dock& dock, Cells filled);

inline Commands every_move(const Rules& rules) {
  return every_move(rules.dock(), rules.board().filled());
}

/// Some of the dock's pieces, placed one after another.
struct Plan {
  std::array<Command, kSlots> moves{};
  int length = 0;

  /// What it leaves filled, with the crates that are about to land, and the cost of that.
  Cells filled;
  int cost = 0;
};

/// Up to `breadth` plans that leave different grids, the cheapest first. Where not every piece can
/// be placed, they place as many as they can.
///
/// A beam search, with a beam for each set of pieces placed so far. In a single beam the small
/// pieces, which fill least, would always go first.
std::vector<Plan> plans_for(const Dock& dock, Cells filled, const Weights& weights, int breadth);

/// The same for Combo, where a plan is judged by its points and its streak too.
std::vector<Plan> combo_plans_for(const Rules& rules, const Weights& weights, int breadth);

}  // namespace quintet::tenten
