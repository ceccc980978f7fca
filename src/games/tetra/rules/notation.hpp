#pragma once

#include <vector>

#include "core/field.hpp"
#include "core/json.hpp"
#include "games/tetra/rules/rules.hpp"

namespace quintet::tetra {

/// See `GameNotation`. The fields are listed in docs/games/tetra.md.
struct Notation {
  static Json write_position(const Rules& rules);
  static Rules read_position(const Field& position, const Rules& fresh);

  static Json write_snapshot(const Rules& rules);
  static std::optional<Json> write_counts(const Rules& rules);
  static Rules read_snapshot(const Field& snapshot, const Terms& terms);

  static Command read_move(const Field& move);

  /// The next piece has entered before the move, and again after it.
  static bool play_move(Rules& rules, Command command);
};

/// Up to `most` pieces, written as "IOLJ".
std::vector<Kind> read_pieces(const Field& letters, int most);

}  // namespace quintet::tetra
