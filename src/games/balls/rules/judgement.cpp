#include "games/balls/rules/judgement.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "games/balls/rules/rules.hpp"

namespace quintet::balls {
namespace {

constexpr int kTrialTicks = 100;

/// Time for the longest fall, and then for the ball to merge or to miss.
constexpr int kComboTrialTicks = 62 + kLiveTicks;

/// How badly one ball lies towards another. Equals should be near, and none should bury a smaller.
float discord(const Box& box, int upper, int lower, const Weights& weights) {
  constexpr float kNeighbourGap = 0.6F;
  if (!box.ball(lower).piece().numbered()) {
    return 0;
  }
  const glm::vec2 offset = box.body(upper).position - box.body(lower).position;
  const float distance = glm::length(offset);
  const float gap = distance - box.body(upper).radius - box.body(lower).radius;
  const auto larger_by = static_cast<float>(box.ball(upper).exponent - box.ball(lower).exponent);
  if (larger_by == 0 && box.ball(upper).piece().numbered()) {
    return weights.apart * gap * box.body(upper).radius;
  }
  if (gap > kNeighbourGap) {
    return 0;
  }
  const float overhead = offset.y / std::max(distance, box.body(lower).radius);
  return weights.buried * std::max(larger_by, 0.F) * overhead +
         weights.unlike * (std::abs(larger_by) - 1);
}

/// Roughly, the chance that the streak lapses before its next hit. Only `next` is known, and each
/// ball after it misses if the deal brings a value that the guide cannot find.
float chance_of_lapse(const Box& box, const ComboPlay& combo, Piece next) {
  constexpr float kLeastChance = 0.15F;
  int all = 0;
  int missing = 0;
  Piece dealt;
  for (const int weight : combo.tuning.deal_weights) {
    all += weight;
    missing += has_target(box, dealt) ? 0 : weight;
    ++dealt.exponent;
  }
  const float later_miss =
      kLeastChance + (1 - kLeastChance) * static_cast<float>(missing) / static_cast<float>(all);
  float chance = has_target(box, next) ? kLeastChance : 1;
  for (int miss = 1; miss < combo.streak.grace; ++miss) {
    chance *= later_miss;
  }
  return chance;
}

/// From a place to the rim of the nearest stone, or 0 with none.
float way_to_a_stone(const Box& box, glm::vec2 place) {
  std::optional<float> way;
  for (int index = 0; index < box.count(); ++index) {
    if (box.ball(index).special == Special::Stone) {
      const float gap = glm::distance(place, box.body(index).position) - box.body(index).radius;
      way = std::min(gap, way.value_or(gap));
    }
  }
  return way.value_or(0);
}

/// A stone costs less while a small ball, which is easily merged, lies against it.
float cost_of_goals(const Box& box, const Weights& weights) {
  float cost = -weights.doubling * static_cast<float>(box.highest());
  for (int stone = 0; stone < box.count() && weights.stone > 0; ++stone) {
    bool primed = false;
    for (int other = 0; other < box.count(); ++other) {
      const float reach = box.body(stone).radius + box.body(other).radius + kBreakingGap;
      primed = primed ||
               (box.ball(other).piece().numbered() && box.ball(other).exponent <= kLargestSmall &&
                glm::distance(box.body(stone).position, box.body(other).position) < reach);
    }
    const float share = primed ? 0.8F : 1;
    cost += box.ball(stone).special == Special::Stone ? weights.stone * share : 0;
  }
  return cost;
}

}  // namespace

Weights weights_for(const Objective& objective, Weights weights) {
  weights.stone = objective.has_goal(kStonesLeftTally) ? 25 : 0;
  weights.doubling = objective.has_goal(kHighestTally) ? 6 : 0;
  weights.ball *= objective.has_goal(kBallsTally) ? 4 : 1;
  return weights;
}

float aim_at(Exponent exponent, int aim, int aims) {
  const float left = radius_of(exponent);
  const float step = (kBoxWidth - 2 * left) / static_cast<float>(aims - 1);
  return aim_of(drop_at(left + step * static_cast<float>(aim)));
}

float untidiness(const Box& box, const Weights& weights) {
  const float safe_height = box.line() - 2;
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

bool has_target(const Box& box, Piece piece) {
  constexpr int kAims = 24;
  for (int aim = 0; aim < kAims; ++aim) {
    if (box.taken_by(piece, box.landing(piece.exponent, aim_at(piece.exponent, aim, kAims)))
            .any()) {
      return true;
    }
  }
  return false;
}

float cost_at_once(const Box& box, const ComboPlay* combo, Piece piece, float x) {
  const Landing landing = box.landing(piece.exponent, x);
  const BallSet taken = box.taken_by(piece, landing);
  // Any merge of a numbered ball scores the same.
  std::int64_t gain = taken.any() ? 1 : 0;
  for (int index = 0; combo != nullptr && !piece.numbered() && index < box.count(); ++index) {
    gain += taken[index] ? combo->worth(box.ball(index).piece()) : 0;
  }
  return landing.centre.y - kHoldHeight * static_cast<float>(gain);
}

float cost_at_a_glance(const Box& box, const ComboPlay* combo, Piece piece, float x,
                       const Weights& weights) {
  constexpr float kCovering = 2;
  constexpr float kStraying = 2;
  const auto [centre, on] = box.landing(piece.exponent, x);
  const bool covers = on != kFloor && box.ball(on).exponent < piece.exponent;
  return cost_at_once(box, combo, piece, x) + (covers ? kCovering : 0) +
         (weights.stone > 0 ? kStraying * way_to_a_stone(box, centre) : 0);
}

float cost_of_trial(Box trial, Piece piece, float x, const Weights& weights) {
  std::vector<Event> events;
  trial.drop(piece, x);
  for (int tick = 0; tick < kTrialTicks; ++tick) {
    trial.tick(events);
  }
  return untidiness(trial, weights);
}

float cost_of_trial(Box trial, ComboPlay combo, Piece piece, Piece next, float x,
                    const Weights& weights) {
  const int steps_before = combo.streak.steps;
  std::vector<Event> events;
  trial.drop(piece, x);
  for (int tick = 0; tick < kComboTrialTicks; ++tick) {
    trial.tick(events);
  }
  const auto multiplier = static_cast<float>(combo.multiplier());
  const float points = static_cast<float>(combo.reckon(events, 0, 0)) / multiplier;
  return cost_in_combo(trial, combo, steps_before, points, next, weights);
}

float cost_in_combo(const Box& box, const ComboPlay& combo, int steps_before, float points,
                    Piece next, const Weights& weights) {
  if (combo.setup) {
    return untidiness(box, weights) - weights.point * points + cost_of_goals(box, weights);
  }

  // Steps past the highest multiplier are worth nothing.
  const Combo::Tuning& tuning = combo.tuning.streak;
  const int most = tuning.steps_per_multiple * tuning.highest_multiplier;
  const auto held = static_cast<float>(std::min(combo.streak.steps, most));
  const auto lost =
      static_cast<float>(combo.streak.steps < steps_before ? std::min(steps_before, most) : 0);
  return untidiness(box, weights) - weights.point * points - weights.step * held +
         weights.risk * (lost + held * chance_of_lapse(box, combo, next));
}

}  // namespace quintet::balls
