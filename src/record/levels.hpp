#pragma once

#include <string_view>

#include "core/field.hpp"
#include "core/json.hpp"
#include "record/replay.hpp"

namespace quintet {

/// A game's levels.json. Each level is the recording of a three-star win, and so holds its terms.
class Levels {
 public:
  /// Throws BadInput. A level is read only as it is asked for, and may throw then.
  Levels(const GameEntry& game, std::string_view text);

  /// `level` is from 1 to `kLevels`.
  Recording proof(int level) const;
  Field entry(int level) const;

  /// The proof, played to its end.
  Replay win(int level) const;

 private:
  Slot slot_;
  Json all_;
};

}  // namespace quintet
