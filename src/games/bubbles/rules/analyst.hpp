#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/appraisal.hpp"
#include "games/bubbles/rules/rules.hpp"

namespace quintet::bubbles {

/// See `GameAnalyst`. Against the clock, the moment of decision is the tick of the shot.
class Analyst {
 public:
  explicit Analyst(Objective objective) : objective_(std::move(objective)) {}

  Appraisal appraise(const Rules& before, const Steps& steps, Depth depth) const;
  Account account_for(const Rules& before, const Steps& steps) const;
  std::vector<RunnerUp> runners_up(const Rules& before, const Steps& steps) const;

  static void redeal(Rules& rules, Random whim);

  /// The score; or in a level, how little is left of its goals.
  std::int64_t attainment(const Rules& rules) const;

 private:
  std::int64_t scale_for(const State& state) const;

  Objective objective_;
};

}  // namespace quintet::bubbles
