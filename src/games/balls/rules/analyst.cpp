#include "games/balls/rules/analyst.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "core/steps.hpp"
#include "games/balls/rules/crowding.hpp"
#include "games/balls/rules/judgement.hpp"
#include "games/balls/rules/prospect.hpp"
#include "games/balls/rules/search.hpp"
#include "games/balls/rules/sentences.hpp"

namespace quintet::balls {
namespace {

/// See `Appraisal::scale`. A short game's costs are less, having no prospect added.
constexpr std::int64_t kClassicScale = 8000;
constexpr std::int64_t kShortClassicScale = 5500;
constexpr std::int64_t kComboScale = 6400;
constexpr std::int64_t kLevelScale = 2800;

/// The share of the box that balls cover when it is full to the line.
constexpr float kFullPacking = 0.8F;

Rules at_the_drop(const Rules& before, const Steps& steps) {
  return after_steps(before, std::span(steps).first(steps.size() - 1));
}

float aim_dropped_at(const Rules& rules, const Steps& steps) {
  return within_walls(aim_of(steps.back().value_or(Command{})), rules.state().current.exponent);
}

/// Half by the area that is free, and half by the height.
int health_of(const Outcome& outcome) {
  const Box& box = outcome.box();
  if (outcome.verdict == Verdict::Lost) {
    return 0;
  }
  const float line = std::max(box.line(), 1.F);
  const float used = (area_covered(box) / (kFullPacking * kBoxWidth) + box.top()) / (2 * line);
  return static_cast<int>(std::clamp(100 * (1 - used), 1.F, 100.F));
}

/// A new ball suits if it has a twin: in the guide's reach, or dropped just before it.
int luck_in(const Rules& rules, const Outcome& outcome, const Objective& objective) {
  const Rules::State& after = outcome.rules.state();
  const bool is_played =
      outcome.verdict == Verdict::Going && !is_at_limit(objective, after.drops + 1);
  if (!after.next.numbered() || !is_played) {
    return 0;
  }
  const auto worth_of = [&](Piece piece) {
    return piece == after.current || has_target(after.box, piece) ? 1 : 0;
  };
  std::vector<Chance> chances;
  Piece piece;
  for (const int odds : rules.deal_weights()) {
    chances.push_back({.worth = worth_of(piece), .odds = odds});
    ++piece.exponent;
  }
  return rank_of(worth_of(after.next), chances);
}

Choice choice_of(const Aim& aim) {
  const Command drop = drop_at(aim.x);
  const std::int32_t steps = drop.arguments[0];
  const std::string name = "drop " + std::to_string(steps / kAimSteps) + "." +
                           std::to_string(kAimSteps + steps % kAimSteps).substr(1);
  if (aim.shakes) {
    return {.steps = {kShake, drop}, .mark = kShake, .name = "shake, " + name};
  }
  return {.steps = {drop}, .mark = drop, .name = name};
}

}  // namespace

Appraisal Analyst::appraise(const Rules& before, const Steps& steps, Depth depth) const {
  const Rules rules = at_the_drop(before, steps);
  const Comparison found = compare_drop(rules, objective_, aim_dropped_at(rules, steps), depth);
  return {.cost = found.cost,
          .margin = found.margin,
          .scale = scale_for(rules),
          .health = health_of(found.outcome),
          .luck = luck_in(rules, found.outcome, objective_)};
}

Account Analyst::account_for(const Rules& before, const Steps& steps) const {
  const Rules rules = at_the_drop(before, steps);
  const Comparison found =
      compare_drop(rules, objective_, aim_dropped_at(rules, steps), Depth::Full);
  const Outcome waiting = outcome_of_waiting(rules, objective_);
  const Setting setting{.before = rules, .objective = objective_, .waiting = waiting};
  Account account{.decided_at = static_cast<int>(steps.size()) - 1,
                  .played = choice_of(found.played),
                  .better = choice_of(found.better),
                  .merit = merit_of(setting, found.outcome)};
  if (found.cost > 0) {
    account.fault = fault_of(setting, found.outcome,
                             outcome_of(rules, objective_, found.better.x, found.better.shakes));
  }
  return account;
}

std::vector<RunnerUp> Analyst::runners_up(const Rules& before, const Steps& steps) const {
  const Rules rules = at_the_drop(before, steps);
  const Comparison found =
      compare_drop(rules, objective_, aim_dropped_at(rules, steps), Depth::Full);
  const Outcome waiting = outcome_of_waiting(rules, objective_);
  const Setting setting{.before = rules, .objective = objective_, .waiting = waiting};
  std::vector<RunnerUp> others;
  for (const auto& [x, cost] : runners_up_in(rules, objective_, found)) {
    others.push_back({.choice = choice_of({.x = x}),
                      .fault = fault_of(setting, found.outcome, outcome_of(rules, objective_, x)),
                      .cost = cost});
  }
  return others;
}

void Analyst::redeal(Rules& rules, Random whim) {
  Rules::State state = rules.state();
  state.deal = whim;
  rules = Rules(std::move(state));
}

std::int64_t Analyst::attainment(const Rules& rules) const {
  if (!objective_.goals.empty()) {
    const Standing standing = standing_of(rules, objective_);
    std::int64_t short_by = 0;
    for (const Goal& goal : objective_.goals) {
      // A largest ball of half the value is as far off as two stones, or two balls too many.
      const bool is_value = goal.tally == kHighestTally;
      short_by += is_value ? 400 * standing.shortfall(goal) / std::max<std::int64_t>(goal.amount, 1)
                           : 100 * standing.shortfall(goal);
    }
    return -short_by;
  }
  if (is_for_room(rules, objective_)) {
    return -static_cast<std::int64_t>(100 * area_covered(rules.box()));
  }
  return rules.score();
}

std::int64_t Analyst::scale_for(const Rules& rules) const {
  if (!objective_.goals.empty()) {
    return kLevelScale;
  }
  if (rules.combo() != nullptr) {
    return kComboScale;
  }
  return is_for_room(rules, objective_) ? kClassicScale : kShortClassicScale;
}

}  // namespace quintet::balls
