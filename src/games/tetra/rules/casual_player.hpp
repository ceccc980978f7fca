#pragma once

#include <cstdint>
#include <optional>

#include "games/tetra/rules/rules.hpp"

namespace quintet::tetra {

/// Plays like a person. It looks for a moment, picks one straight drop, and then holds, turns,
/// shifts and drops, a key at a time. It never tucks or spins. The piece falls all the while, and
/// is dropped where it is if the stack gets in its way.
///
/// Outside Dig it keeps the stack tidy, as Greedy does: to stack for four lines, as Look-ahead
/// does, soon buries a player who plans only one move.
class CasualPlayer {
 public:
  std::optional<Command> choose(const Rules& rules, Random& whim);

 private:
  /// The number of the move that it is making.
  std::int64_t move_ = -1;
  int ticks_to_wait_ = 0;

  /// The piece, facing and column that it is steering for, once it has made up its mind.
  std::optional<Piece> aim_;
};

}  // namespace quintet::tetra
