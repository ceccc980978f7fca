#pragma once

#include <optional>

#include "record/recording.hpp"
#include "tune/levels/sketch.hpp"

namespace quintet::tune {

/// A variation that has been solved and graded.
struct Graded {
  Recording proof;
  std::int64_t proof_moves = 0;
  double casual_wins = 0;
  double random_wins = 0;

  /// How far it is from all that is asked of it. At 0, it will do.
  double flaw = 0;
};

/// The share of its games that the casual bot should win: all of a chapter's first level, and then
/// fewer and fewer.
double target_for(int level);

/// Sets the limit and the stars. Gives nothing unless Look-ahead wins, and the flaw is less than
/// `to_beat`.
std::optional<Graded> grade(const Designer& designer, const Sketch& sketch, Slot slot, Terms terms,
                            double to_beat);

}  // namespace quintet::tune
