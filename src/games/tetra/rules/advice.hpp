#pragma once

#include <cstdint>
#include <optional>

#include "core/command.hpp"
#include "games/tetra/rules/piece.hpp"

namespace quintet::tetra {

/// A whole move, which takes many commands to make.
struct Advice {
  /// Where the piece should lock. With `hold_first`, it is the piece that holding brings.
  Piece target;
  bool hold_first = false;

  /// How many pieces had locked before this one, by which late advice is known.
  std::int32_t move = 0;

  bool operator==(const Advice&) const = default;
};

/// Advice travels from the bot to the view as a command, and one that the rules refuse.
Command as_command(const Advice& advice);

/// Nothing, for any other command.
std::optional<Advice> as_advice(Command command);

}  // namespace quintet::tetra
