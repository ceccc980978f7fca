#pragma once

#include <optional>

#include "core/game_bot.hpp"
#include "games/balls/rules/rules.hpp"

namespace quintet::balls {

/// What each flaw of a pile costs the look-ahead bot.
struct Weights {
  float ball = 1.5F;

  /// For each ball's mass, times how high and how far to the right it lies.
  float moment = 0.12F;

  /// For the square of how far a ball reaches into the two units under the line.
  float too_high = 4;

  /// For the gap between two equal balls, times their radius.
  float apart = 0.35F;

  /// Between neighbours: for each exponent by which the upper is larger, and each but one of
  /// difference.
  float buried = 0.9F;
  float unlike = 0.12F;
};

/// See `GameBot`.
///
/// - Random drops anywhere, as soon as it can.
/// - Greedy reads the aiming guide: it lands on an equal ball if it can, and else low down.
/// - LookAhead tries drops across the box on copies of it, and takes the one that leaves it
///   tidiest.
///
/// The last two first let the pile calm down, for a while.
class Bot {
 public:
  Bot(Skill skill, Random whim, const Weights& weights = {})
      : skill_(skill), whim_(whim), weights_(weights) {}

  std::optional<Command> choose(const Rules& rules);

  /// LookAhead's drop for the held ball, at any moment: it lets a copy of the pile calm down.
  Command advise(const Rules& rules) const;

 private:
  Skill skill_;
  Random whim_;
  Weights weights_;
  int ticks_waited_ = 0;
};

}  // namespace quintet::balls
