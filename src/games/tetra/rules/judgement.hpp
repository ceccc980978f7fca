#pragma once

#include <optional>

#include "games/tetra/rules/digging.hpp"
#include "games/tetra/rules/rules.hpp"

// How the look-ahead bot judges a well. It stacks nine columns, and keeps the last, the chute, open
// for an I. Under instant gravity a piece can hardly climb, so the stack should fall away from the
// middle, where pieces enter. Dig has other aims, which are in digging.hpp.
namespace quintet::tetra {

/// What each feature costs. `./run tune train tetra` finds them.
struct Weights {
  /// For each empty cell under a filled one, each row that has any, and each cell above one.
  int hole = 505;
  int holed_row = 206;
  int cover = 53;

  /// For each change between filled and empty, along the stack's rows and up its columns.
  int row_edge = 30;
  int column_edge = 216;

  /// For a gap one cell wide, which costs 1 + 2 + ... + its depth.
  int shaft = 50;

  /// Going out from the middle: for each row of a step up, and again for each but its first, and
  /// for each row of a step down but its first two.
  int rise = -14;
  int wall = 78;
  int cliff = 23;

  /// For each pair of neighbouring columns that are level.
  int flat = -10;

  /// For each row of the stack's height, and for the square of the rows by which it passes half.
  int height = 32;
  int danger = 34;

  /// For each filled cell in the chute, and each of up to four rows that an I in it would clear.
  int choke = 154;
  int ready_row = -77;

  /// For the height at which a piece locks.
  int landing = 18;

  /// For a clear of one to three lines, for each of those lines, and for a clear of four.
  int burn = 292;
  int burnt_line = 81;
  int four_lines = -1232;

  /// For having an I still to place.
  int spare_bar = -254;

  /// Dig uses these in place of all the rest.
  DigWeights dig;
};

/// More than any well costs, and small enough to add up a few times.
constexpr int kFatalCost = 100'000'000;

/// A well as a bot imagines it, with no garbage but what it can see.
struct Stack {
  Well well;
  int garbage = 0;

  bool operator==(const Stack&) const = default;
};

inline Stack stack_of(const Rules::State& state) {
  return {.well = state.well, .garbage = state.garbage.in_well};
}

/// Prices moves by what a run's mode is played for.
class Judgement {
 public:
  Judgement(const Rules::State& state, const Weights& weights)
      : weights_(weights),
        digging_(state.digging() && state.garbage.left() > 0),
        more_to_come_(state.garbage.to_come > 0) {}

  bool digging() const { return digging_; }
  bool wins(const Stack& stack) const { return digging_ && !more_to_come_ && stack.garbage == 0; }

  /// Locks `piece`, and returns what that costs, apart from the stack that is left.
  int lock(Stack& stack, const Piece& piece) const;

  /// What a stack costs as it stands, with a `spare` piece still to place.
  int cost(const Stack& stack, std::optional<Kind> spare = {}) const;

 private:
  const Weights& weights_;
  bool digging_;
  bool more_to_come_;
};

}  // namespace quintet::tetra
