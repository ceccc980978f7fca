#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/appraisal.hpp"
#include "games/balls/rules/rules.hpp"

namespace quintet::balls {

/// See `GameAnalyst`. The moment of decision is that of the drop, so the waiting and any shake that
/// came before it are taken as they were.
class Analyst {
 public:
  explicit Analyst(Objective objective) : objective_(std::move(objective)) {}

  Appraisal appraise(const Rules& before, const Steps& steps, Depth depth) const;
  Account account_for(const Rules& before, const Steps& steps) const;
  std::vector<RunnerUp> runners_up(const Rules& before, const Steps& steps) const;

  static void redeal(Rules& rules, Random whim);

  /// In a level, how near its goals are. In endless Classic, the room left. Otherwise the score.
  std::int64_t attainment(const Rules& rules) const;

 private:
  std::int64_t scale_for(const Rules& rules) const;

  Objective objective_;
};

}  // namespace quintet::balls
