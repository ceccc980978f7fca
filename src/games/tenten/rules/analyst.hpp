#pragma once

#include <cstdint>
#include <utility>

#include "core/appraisal.hpp"
#include "games/tenten/rules/rules.hpp"

namespace quintet::tenten {

/// See `GameAnalyst`. A move is one placement, and in Blitz the ticks before it.
class Analyst {
 public:
  explicit Analyst(Objective objective) : objective_(std::move(objective)) {}

  Appraisal appraise(const Rules& before, const Steps& steps, Depth depth) const;
  Account account_for(const Rules& before, const Steps& steps) const;

  static void redeal(Rules& rules, Random whim);

  /// For survival, the free cells; for a level, what its goals still lack; or else the score.
  std::int64_t attainment(const Rules& rules) const;

 private:
  Objective objective_;
};

}  // namespace quintet::tenten
