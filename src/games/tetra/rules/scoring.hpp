#pragma once

#include <cstdint>

#include "games/tetra/rules/tuning.hpp"
#include "games/tetra/rules/well.hpp"

namespace quintet::tetra {

enum class Spin : std::uint8_t { None, Mini, Full };

/// How a piece that has just turned, with kick number `kick`, would count if it locked now.
Spin spin_of(const Well& well, const Piece& piece, int kick);

/// What a lock came to.
struct Clear {
  int lines = 0;
  Spin spin = Spin::None;
  bool perfect = false;

  bool back_to_back = false;
  int combo = 0;
  std::int64_t points = 0;
};

/// What one lock hands on to the next.
struct Streak {
  /// How many locks in a row have cleared something.
  int clears = 0;

  /// The last clear was four lines, or a T-spin.
  bool hard_won = false;

  bool operator==(const Streak&) const = default;
};

/// Fills in a clear's back to back and combo from its lines and spin, and carries the streak on.
Clear carry_streak(Clear clear, Streak& streak);

/// The same, with its points.
Clear score_lock(Clear clear, int level, Streak& streak, const Tuning& tuning);

}  // namespace quintet::tetra
