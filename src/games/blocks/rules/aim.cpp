#include "games/blocks/rules/aim.hpp"

#include <algorithm>
#include <bit>
#include <functional>

#include "games/blocks/rules/goals.hpp"

namespace quintet::blocks {
namespace {

constexpr int kPowerupGain = 40;

/// The points that are worth a cost of 1 in the first daily.
constexpr int kPlainPointsPerCost = 8;

int haul_of(const Position& from, const Position& to) {
  const int points_per_cost = to.is_combo() ? Weights().points_per_cost : kPlainPointsPerCost;
  return static_cast<int>(
      std::min<std::int64_t>((to.score - from.score) / points_per_cost, kStuckCost));
}

}  // namespace

Aim aim_of(const Position& position, const Objective& objective) {
  if (!objective.goals.empty()) {
    return Aim::Goals;
  }
  if (position.is_combo()) {
    return Aim::Combo;
  }
  return objective.move_limit > 0 ? Aim::Points : Aim::Survival;
}

Standing standing_of(const Rules& rules, const Objective& objective) {
  return judge(rules.standing(), {.score = rules.score(), .moves = rules.moves()}, objective);
}

int count_blocks(const Board& board) {
  int blocks = 0;
  board.each_block([&](Cell /*cell*/, Piece /*piece*/) { ++blocks; });
  return blocks;
}

int count_powerups(const Position& position) {
  return std::ranges::fold_left(position.powerups, 0, std::plus());
}

int steps_from_goals(const Rules& rules, const Objective& objective) {
  const Standing standing = rules.standing();
  std::int64_t steps = 0;
  for (const Goal& goal : objective.goals) {
    const Exponent wanted = std::bit_width(static_cast<std::uint64_t>(goal.amount)) - 1;
    steps += goal.tally == kHighestTally ? std::max(wanted - rules.position().highest, 0)
                                         : standing.shortfall(goal);
  }
  return static_cast<int>(steps);
}

int cost_for_aim(const Position& from, const Rules& to, const Objective& objective) {
  const Position& position = to.position();
  const int cost = untidiness(position.board, {}) - kPowerupGain * count_powerups(position);
  switch (aim_of(position, objective)) {
    case Aim::Points:
      return cost - haul_of(from, position);
    case Aim::Combo:
      return cost + combo_cost(from, position, {});
    case Aim::Goals:
      return cost + cost_of_goals(to, objective).value_or(0);
    case Aim::Survival:
      break;
  }
  return cost;
}

int cost_at_limit(const Position& from, const Position& to) {
  return -haul_of(from, to);
}

}  // namespace quintet::blocks
