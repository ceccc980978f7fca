#pragma once

#include <cstdint>
#include <vector>

#include "core/appraisal.hpp"
#include "games/balls/rules/outcome.hpp"

// Weighs a drop against the others that were open, allowing for a finger's error.
namespace quintet::balls {

/// An aim's near misses are this far to either side, in units: about a fiftieth of the box.
constexpr float kFingerError = 0.2F;

/// An aim, and what it costs in hundredths of the bot's units.
struct Aim {
  float x = 0;
  bool shakes = false;

  /// Of the drop itself; and the middle one and the worst, of it and its two near misses.
  std::int64_t exact = 0;
  std::int64_t usual = 0;
  std::int64_t worst = 0;

  /// Of the drop itself, to one who plays as Look-ahead does, for the long run.
  std::int64_t patient = 0;
};

struct Comparison {
  Aim played;
  Outcome outcome;

  /// The played one, if none is better.
  Aim better;

  /// As in `Appraisal`.
  std::int64_t cost = 0;
  std::int64_t margin = 0;
};

struct Lead {
  float x = 0;

  /// What the played drop would cost if this were the best.
  std::int64_t cost = 0;
};

/// A lead counts only as far as both the drops themselves and their near misses show it. So a fluke
/// is never advised, a lucky drop is not blamed, and an unlucky one only by half. Nor does a drop
/// cost anything if Look-ahead knows none better, so keeping the pile in order is no fault.
Comparison compare_drop(const Rules& rules, const Objective& objective, float x, Depth depth);

/// In a game that is played for room, the other drops with the best prospects, whatever they do at
/// once. Each leads the played one even after a slip.
std::vector<Lead> runners_up_in(const Rules& rules, const Objective& objective,
                                const Comparison& found);

}  // namespace quintet::balls
