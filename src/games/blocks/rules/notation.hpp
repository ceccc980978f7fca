#pragma once

#include "core/command.hpp"
#include "core/field.hpp"
#include "core/json.hpp"
#include "games/blocks/rules/rules.hpp"

namespace quintet::blocks {

/// See `GameNotation`. The fields are listed in docs/games/blocks.md.
struct Notation {
  static Json write_position(const Rules& rules);
  static Rules read_position(const Field& field, const Rules& fresh);

  static Json write_snapshot(const Rules& rules);
  static Rules read_snapshot(const Field& snapshot, const Terms& terms);

  static Command read_move(const Field& move);
};

}  // namespace quintet::blocks
