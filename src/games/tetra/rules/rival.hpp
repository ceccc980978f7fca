#pragma once

#include <optional>

#include "games/tetra/rules/bot.hpp"

namespace quintet::tetra {

/// See `GameRival`. It pauses for less the higher its rank, and then plays as Look-ahead does.
class Rival {
 public:
  Rival(int rank, Random whim)
      : bot_(Skill::LookAhead, whim), pause_ticks_(kTicksPerRank * (kRivals - 1 - rank)) {}

  std::optional<Command> choose(const Rules& rules) {
    return pause_ticks_-- > 0 ? std::nullopt : bot_.choose(rules);
  }

 private:
  static constexpr int kTicksPerRank = 18;

  Bot bot_;
  int pause_ticks_;
};

}  // namespace quintet::tetra
