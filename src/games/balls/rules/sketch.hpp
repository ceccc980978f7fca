#pragma once

#include <cstdint>

#include "core/appraisal.hpp"
#include "games/balls/rules/rules.hpp"

namespace quintet::balls {

/// Plays on from one drop many times, about fifteen times as fast as the game would. The drop
/// itself is followed exactly, and only once. The casual bot's drops then fall by rough physics, in
/// which any one of them may end elsewhere, but a pile fills as fast and for the same reasons.
class Sketch {
 public:
  Sketch(const Rules& start, Objective objective, const Steps& move);

  /// The game as the bot leaves it in one deal, at that move or at its end.
  Rules operator()(std::uint64_t deal, std::int64_t last_move) const;

 private:
  Rules start_;
  Objective objective_;
  Steps move_;
  Rules followed_;
};

}  // namespace quintet::balls
