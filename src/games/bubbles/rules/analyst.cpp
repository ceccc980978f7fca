#include "games/bubbles/rules/analyst.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <ranges>
#include <span>
#include <string>
#include <vector>

#include "core/steps.hpp"
#include "games/bubbles/rules/analyst_search.hpp"
#include "games/bubbles/rules/sentences.hpp"

namespace quintet::bubbles {
namespace {

/// See `Appraisal::scale`.
constexpr std::int64_t kClassicScale = 1300;
constexpr std::int64_t kShortClassicScale = 1100;
constexpr std::int64_t kTimedScale = 1150;
constexpr std::int64_t kComboScale = 1600;
constexpr std::int64_t kShortComboScale = 900;
constexpr std::int64_t kLevelScale = 1000;

/// Playing on from more would leave too few deals for each.
constexpr std::size_t kMostRunnersUp = 4;

/// How finely a new bubble's use is looked for.
constexpr Angle kLuckStep = 20;

/// A board is in full health with this many rows to spare, as the first is.
constexpr int kAmpleRows = 10;

struct Decision {
  Rules rules;
  int decided_at = 0;

  /// With every swap that followed folded into it.
  Command shot;
};

Decision decision_in(const Rules& before, const Steps& steps) {
  Decision decision{.rules = before, .decided_at = static_cast<int>(steps.size()) - 1};
  const Command last = steps.back().value_or(Command{});
  bool swaps = last.arguments[1] != 0;
  for (; decision.decided_at > 0 && steps[decision.decided_at - 1] == kSwap;
       --decision.decided_at) {
    swaps = !swaps;
  }
  decision.rules = after_steps(before, std::span(steps).first(decision.decided_at));
  const State& state = decision.rules.state();
  decision.shot = shoot(last.arguments[0], swaps && state.current != state.next);
  return decision;
}

/// Where much is at stake in a shot, much is left to chance after it. So playing on bears a lead
/// out by its square root, which is the unit of an appraisal, in tenths.
std::int64_t weight_of(std::int64_t lead) {
  return static_cast<std::int64_t>(10 * std::sqrt(static_cast<double>(lead)));
}

/// By the rows to spare, and the lamps that are lit.
int health_of(const Aftermath& after) {
  const State& state = after.state;
  if (after.verdict == Verdict::Lost) {
    return 0;
  }
  const int room = (state.board.rows_to_spare() + 1) * state.lamps() - state.misses;
  return after.outcome.cleared
             ? 100
             : std::clamp(100 * room / ((kAmpleRows + 1) * state.lamps()), 1, 100);
}

/// A new bubble is worth as much as it could take off the board. A prize is earned, and no luck.
int luck_in(const Decision& decision, const Objective& objective) {
  const Rules rules = after_steps(decision.rules, std::array{decision.shot});
  const State& state = rules.state();
  if (standing_of(rules, objective).over() || !is_colour(state.next)) {
    return 0;
  }
  const std::vector<Target> targets = find_targets(state.board, kLuckStep);
  std::vector<Chance> chances;
  for (const Hue hue : kHues) {
    if (state.board.has(hue)) {
      chances.push_back({.worth = largest_haul(state.board, targets, hue)});
    }
  }
  return rank_of(largest_haul(state.board, targets, state.next), chances);
}

Choice choice_of(Command shot) {
  const Angle angle = shot.arguments[0];
  const std::string degrees = (angle < 0 ? "-" : "") +
                              std::to_string(std::abs(angle) / kTenthsInDegree) + "." +
                              std::to_string(std::abs(angle) % kTenthsInDegree);
  return {.steps = {shot},
          .mark = shot,
          .name = (shot.arguments[1] != 0 ? "swap, shoot " : "shoot ") + degrees};
}

}  // namespace

Appraisal Analyst::appraise(const Rules& before, const Steps& steps, Depth depth) const {
  const Decision decision = decision_in(before, steps);
  const State& state = decision.rules.state();
  const Comparison found = compare_shot(state, objective_, decision.shot, depth);
  return {.cost = weight_of(found.cost),
          .margin = weight_of(found.margin),
          .scale = scale_for(state),
          .health = health_of(aftermath_of(state, objective_, decision.shot)),
          .luck = luck_in(decision, objective_)};
}

Account Analyst::account_for(const Rules& before, const Steps& steps) const {
  const Decision decision = decision_in(before, steps);
  const State& state = decision.rules.state();
  const std::vector<Lead> leads = better_shots(state, objective_, decision.shot, 1);
  const Command better = leads.empty() ? decision.shot : leads.front().shot;
  return {.decided_at = decision.decided_at,
          .played = choice_of(decision.shot),
          .better = choice_of(better),
          .fault = leads.empty() ? Text() : fault_of(state, objective_, decision.shot, better),
          .merit = merit_of(state, objective_, decision.shot)};
}

std::vector<RunnerUp> Analyst::runners_up(const Rules& before, const Steps& steps) const {
  const Decision decision = decision_in(before, steps);
  const State& state = decision.rules.state();
  const std::vector<Lead> leads =
      better_shots(state, objective_, decision.shot, 1 + kMostRunnersUp);
  std::vector<RunnerUp> others;
  for (const auto& [shot, lead] : leads | std::views::drop(1)) {
    others.push_back({.choice = choice_of(shot),
                      .fault = fault_of(state, objective_, decision.shot, shot),
                      .cost = weight_of(lead)});
  }
  return others;
}

void Analyst::redeal(Rules& rules, Random whim) {
  State state = rules.state();
  state.boards_seed = whim.next();
  state.deal = whim;
  rules = Rules(state);
}

std::int64_t Analyst::attainment(const Rules& rules) const {
  const Standing standing = standing_of(rules, objective_);
  std::int64_t left = 0;
  for (const Goal& goal : objective_.goals) {
    left += standing.shortfall(goal);
  }
  return objective_.goals.empty() ? rules.score() : -left;
}

std::int64_t Analyst::scale_for(const State& state) const {
  if (!objective_.goals.empty()) {
    return kLevelScale;
  }
  if (state.is_combo()) {
    return objective_.move_limit > 0 ? kShortComboScale : kComboScale;
  }
  if (state.timed()) {
    return kTimedScale;
  }
  return objective_.move_limit > 0 ? kShortClassicScale : kClassicScale;
}

}  // namespace quintet::bubbles
