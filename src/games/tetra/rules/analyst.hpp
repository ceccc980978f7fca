#pragma once

#include <utility>

#include "core/appraisal.hpp"
#include "games/tetra/rules/rules.hpp"

namespace quintet::tetra {

/// See `GameAnalyst`. A move is a placement, decided as its piece enters, however it was steered.
class Analyst {
 public:
  explicit Analyst(Objective objective) : objective_(std::move(objective)) {}

  Appraisal appraise(const Rules& before, const Steps& steps, Depth depth) const;
  Account account_for(const Rules& before, const Steps& steps) const;

  static void redeal(Rules& rules, Random whim);

  /// In Marathon, the room above the stack; and in Ultra, the points. Otherwise the goal, the lines
  /// or the garbage, and then that room.
  std::int64_t attainment(const Rules& rules) const;

 private:
  Objective objective_;
};

}  // namespace quintet::tetra
