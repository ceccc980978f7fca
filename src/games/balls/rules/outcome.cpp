#include "games/balls/rules/outcome.hpp"

#include <glm/geometric.hpp>

#include "core/game_rules.hpp"

namespace quintet::balls {
namespace {

/// A ball at this speed, in units a second, rolls about a seventh of a unit further. One at the top
/// of a bounce is as slow, but not for this many ticks.
constexpr float kSpentSpeed = 0.5F;
constexpr int kSpentTicks = 8;

constexpr int kMostFollowedTicks = 600;

bool is_spent(const Box& box) {
  for (int index = 0; index < box.count(); ++index) {
    const Ball& ball = box.ball(index);
    const Body& body = box.body(index);
    if (!ball.landed || ball.is_shot() || body.radius < radius_of(ball.exponent) ||
        glm::length(body.velocity) > kSpentSpeed) {
      return false;
    }
  }
  return true;
}

Outcome follow(Outcome outcome, const Objective& objective, int ticks_in_a_step) {
  Rules& rules = outcome.rules;
  const bool is_last_chance = !objective.goals.empty() && is_at_limit(objective, rules.moves());
  int spent_ticks = 0;
  for (int tick = 0; tick < kMostFollowedTicks; tick += ticks_in_a_step) {
    outcome.verdict = standing_of(rules, objective).verdict;
    spent_ticks = is_spent(rules.box()) ? spent_ticks + ticks_in_a_step : 0;
    const bool may_end = is_last_chance || rules.box().ticks_over() > 0;
    if (outcome.verdict != Verdict::Going ||
        (!may_end && (spent_ticks >= kSpentTicks || tick >= kFollowedTicks))) {
      break;
    }
    rules.tick(outcome.events, ticks_in_a_step);
  }
  return outcome;
}

Outcome as_dropped(const Rules& rules, float x, bool shakes) {
  Outcome outcome{.rules = rules};
  if (shakes) {
    outcome.rules.apply(kShake, outcome.events);
  }
  if (outcome.rules.apply(drop_at(x), outcome.events)) {
    outcome.dropped = outcome.box().ball(outcome.box().count() - 1).id;
  }
  return outcome;
}

}  // namespace

Outcome outcome_of(const Rules& rules, const Objective& objective, float x, bool shakes) {
  return follow(as_dropped(rules, x, shakes), objective, 1);
}

Outcome rough_outcome_of(const Rules& rules, const Objective& objective, float x, bool shakes) {
  return follow(as_dropped(rules, x, shakes), objective, kTicksInARoughStep);
}

Outcome outcome_of_waiting(const Rules& rules, const Objective& objective) {
  return follow({.rules = rules}, objective, 1);
}

}  // namespace quintet::balls
