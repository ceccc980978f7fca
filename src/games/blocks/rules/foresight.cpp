#include "games/blocks/rules/foresight.hpp"

#include <algorithm>

namespace quintet::blocks {
namespace {

constexpr std::int64_t kHundredths = 100;

/// They are finite so that a chance of either can be weighed against a tidy board.
constexpr int kLossCost = 1500;
constexpr int kWinGain = 1500;

/// A loss that nothing can avert is far beyond every scale.
constexpr int kCertainLossCost = 10 * kLossCost;

/// For each drop that a win takes, since stars are for drops unused.
constexpr int kDelayCost = 300;

/// Of being stuck with a power-up in hand, which must then be spent and may not be enough.
constexpr int kRescueCost = 100;

}  // namespace

Foresight::Foresight(const Rules& start, const Objective& objective, Depth depth)
    : start_(start),
      objective_(objective),
      depth_(depth),
      starting_cost_(cost_for_aim(start.position(), start, objective)) {}

Forecast Foresight::forecast(const Rules& moved) {
  Forecast best = best_sequel(moved);
  if (best.cost == kHundredths * kLossCost) {
    best.cost = kHundredths * kCertainLossCost;
  }
  return best;
}

Forecast Foresight::best_sequel(const Rules& moved) {
  if (const std::optional<std::int64_t> cost = cost_if_ended(moved)) {
    return {.cost = *cost};
  }
  Forecast best{.cost = cost_if_stuck(moved)};
  for (int column = 0; column < kColumns; ++column) {
    const Command drop = command(Verb::Drop, {.column = column});
    if (!moved.allows(drop)) {
      continue;
    }
    const std::int64_t cost = cost_over_deals(imagination_.after(moved, drop));
    if (!best.sequel || cost < best.cost) {
      best = {.cost = cost, .sequel = drop};
    }
  }
  return best;
}

std::int64_t Foresight::cost_with(const Rules& rules, Piece piece) {
  Rules::State state = rules.state();
  state.position.current = piece;
  const Rules dealt(state);
  std::optional<std::int64_t> best;
  for (int column = 0; column < kColumns; ++column) {
    if (const Command drop = command(Verb::Drop, {.column = column}); dealt.allows(drop)) {
      const Rules after = imagination_.after(dealt, drop);
      const std::optional<std::int64_t> ended = cost_if_ended(after);
      const std::int64_t cost = ended ? *ended : cost_as_it_stands(after);
      best = std::min(best.value_or(cost), cost);
    }
  }
  return best ? *best : cost_if_stuck(dealt);
}

/// Being stuck is left to the next drop, since it depends on a block that may not have been dealt.
std::optional<std::int64_t> Foresight::cost_if_ended(const Rules& rules) const {
  const bool has_goals = !objective_.goals.empty();
  if (has_goals && standing_of(rules, objective_).won()) {
    return kHundredths * (kDelayCost * (rules.moves() - start_.moves()) - kWinGain);
  }
  if (is_at_limit(objective_, rules.moves())) {
    return kHundredths *
           (has_goals ? kLossCost : cost_at_limit(start_.position(), rules.position()));
  }
  return rules.position().crushed() ? std::optional(kHundredths * kLossCost) : std::nullopt;
}

std::int64_t Foresight::cost_as_it_stands(const Rules& rules) const {
  const int cost = cost_for_aim(start_.position(), rules, objective_) - starting_cost_;
  return kHundredths * std::min(cost, kLossCost - 1);
}

std::int64_t Foresight::cost_if_stuck(const Rules& rules) const {
  const std::int64_t loss = kHundredths * kLossCost;
  return rules.over() ? loss : std::min(cost_as_it_stands(rules) + kHundredths * kRescueCost, loss);
}

std::int64_t Foresight::cost_over_deals(const Rules& rules) {
  if (const std::optional<std::int64_t> cost = cost_if_ended(rules)) {
    return *cost;
  }
  if (depth_ == Depth::Skim) {
    return cost_as_it_stands(rules);
  }
  const Position& position = rules.position();
  if (!is_plain(position.current)) {
    return cost_with(rules, position.current);  // It was earned, and so is no matter of chance.
  }
  std::int64_t total = 0;
  int odds = 0;
  Exponent exponent = position.lowest;
  for (const int weight : position.deal_weights()) {
    total += weight * cost_with(rules, exponent++);
    odds += weight;
  }
  return total / odds;
}

}  // namespace quintet::blocks
