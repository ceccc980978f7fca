#pragma once

#include "core/command.hpp"
#include "core/field.hpp"
#include "core/json.hpp"
#include "games/balls/rules/rules.hpp"

namespace quintet::balls {

/// Each drop of a case plays the ticks of a reload, so their number is bounded as waiting is.
constexpr int kMostCaseDrops = 5000;

/// See `GameNotation` and `PlaysItsOwnMoves`. The fields are listed in docs/games/balls.md.
struct Notation {
  static Json write_position(const Rules& rules);
  static Rules read_position(const Field& position, const Rules& fresh);

  static Json write_snapshot(const Rules& rules);
  static Rules read_snapshot(const Field& snapshot, const Terms& terms);

  static Command read_move(const Field& move);

  /// Waits until the next ball is ready, and drops it. A shake does not wait.
  static bool play_move(Rules& rules, Command command);
};

}  // namespace quintet::balls
