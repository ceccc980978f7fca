#include "games/balls/rules/bot.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <glm/geometric.hpp>

namespace quintet::balls {
namespace {

constexpr int kPatienceTicks = 90;

/// A pile with nothing faster than this, in units a second, is calm enough to aim at.
constexpr float kAimableSpeed = 1;

constexpr int kGreedyAims = 41;
constexpr int kTrialAims = 12;
constexpr int kTrialTicks = 100;

bool aimable(const Box& box) {
  for (int index = 0; index < box.count(); ++index) {
    if (!box.ball(index).landed || glm::length(box.body(index).velocity) > kAimableSpeed) {
      return false;
    }
  }
  return true;
}

/// Of `aims` places spread from wall to wall, the first that costs least.
template <class Cost>
Command cheapest_drop(Exponent exponent, int aims, Cost cost_at) {
  const float left = radius_of(exponent);
  const float step = (kBoxWidth - 2 * left) / static_cast<float>(aims - 1);
  Command best;
  float least = std::numeric_limits<float>::max();
  for (int aim = 0; aim < aims; ++aim) {
    // Tried exactly as the rules will read it, since a pile magnifies the least difference.
    const Command command = drop_at(left + step * static_cast<float>(aim));
    if (const float cost = cost_at(static_cast<float>(command.arguments[0]) / kAimSteps);
        cost < least) {
      least = cost;
      best = command;
    }
  }
  return best;
}

float cost_of_landing(const Box& box, Exponent exponent, float x) {
  const Landing landing = box.landing(exponent, x);
  const bool merges = landing.on != kFloor && box.ball(landing.on).exponent == exponent;
  return landing.centre.y - (merges ? kHoldHeight : 0);
}

/// How badly one ball lies towards another. Equals should be near, and none should bury a smaller.
float discord(const Box& box, int upper, int lower, const Weights& weights) {
  constexpr float kNeighbourGap = 0.6F;
  const glm::vec2 offset = box.body(upper).position - box.body(lower).position;
  const float distance = glm::length(offset);
  const float gap = distance - box.body(upper).radius - box.body(lower).radius;
  const auto larger_by = static_cast<float>(box.ball(upper).exponent - box.ball(lower).exponent);
  if (larger_by == 0) {
    return weights.apart * gap * box.body(upper).radius;
  }
  if (gap > kNeighbourGap) {
    return 0;
  }
  const float overhead = offset.y / std::max(distance, box.body(lower).radius);
  return weights.buried * std::max(larger_by, 0.F) * overhead +
         weights.unlike * (std::abs(larger_by) - 1);
}

float untidiness(const Box& box, const Weights& weights) {
  const float safe_height = box.tuning().dead_line - 2;
  float total = 0;
  for (int index = 0; index < box.count(); ++index) {
    const Body& body = box.body(index);
    const float too_high = std::max(body.position.y + body.radius - safe_height, 0.F);
    // Leaning the weight to the left keeps the large balls together, in order of size.
    const float moment = body.radius * body.radius * (body.position.y + body.position.x / 2);
    total += weights.ball + weights.moment * moment + weights.too_high * too_high * too_high;
    for (int other = 0; other < index; ++other) {
      const bool above = body.position.y > box.body(other).position.y;
      total += above ? discord(box, index, other, weights) : discord(box, other, index, weights);
    }
  }
  return total;
}

float cost_of_trial(Box trial, Exponent exponent, float x, const Weights& weights) {
  std::vector<Event> events;
  trial.drop(exponent, x);
  for (int tick = 0; tick < kTrialTicks; ++tick) {
    trial.tick(events);
  }
  return untidiness(trial, weights);
}

Command tidiest_drop(const Box& box, Exponent exponent, const Weights& weights) {
  return cheapest_drop(exponent, kTrialAims,
                       [&](float x) { return cost_of_trial(box, exponent, x, weights); });
}

}  // namespace

std::optional<Command> Bot::choose(const Rules& rules) {
  if (!rules.ready()) {
    return std::nullopt;
  }
  if (skill_ == Skill::Random) {
    return drop_at(whim_.between(0, kBoxWidth));
  }
  const Box& box = rules.box();
  if (rules.ticking() && !aimable(box) && ++ticks_waited_ < kPatienceTicks) {
    return std::nullopt;
  }
  ticks_waited_ = 0;
  const Exponent exponent = rules.state().current;
  if (skill_ == Skill::Greedy) {
    return cheapest_drop(exponent, kGreedyAims,
                         [&](float x) { return cost_of_landing(box, exponent, x); });
  }
  return tidiest_drop(box, exponent, weights_);
}

Command Bot::advise(const Rules& rules) const {
  const Rules::State& state = rules.state();
  Box box = state.box;
  std::vector<Event> unseen;
  for (int tick = 0; tick < state.reload_ticks || (tick < kPatienceTicks && !aimable(box));
       ++tick) {
    box.tick(unseen);
  }
  // A box that is full takes no drop until something merges, so there is none to try.
  return box.count() < kMostBalls ? tidiest_drop(box, state.current, weights_)
                                  : drop_at(kBoxWidth / 2);
}

}  // namespace quintet::balls
