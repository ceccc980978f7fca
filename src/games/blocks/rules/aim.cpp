#include "games/blocks/rules/aim.hpp"

#include <algorithm>
#include <bit>
#include <functional>

#include "games/blocks/rules/goals.hpp"

namespace quintet::blocks {
namespace {

constexpr int kPowerupGain = 60;

/// In the order of `Aim`. They are the bots' weights, moved to fit what playing on shows.
constexpr std::array<Weights, 4> kAimWeights{{
    {.block = 1, .height_squared = 2, .buried = 10, .step = 0},
    {.points_per_cost = 8},
    {.block = 1,
     .full_column = 86,
     .buried = 3,
     .step = 4,
     .peak = 3,
     .multiple = 36,
     .earned = 97,
     .points_per_cost = 22},
    {.block = 1, .height_squared = 0, .full_column = 86},
}};

/// For blocks on the board that add up to the one that a level asks for.
constexpr int kMassGain = 200;

/// In hundredths, of what the bots make of a level's goals.
constexpr int kGoalShare = 21;

const Weights& weights_of(Aim aim) {
  return kAimWeights[static_cast<std::size_t>(aim)];
}

int haul_of(const Position& from, const Position& to) {
  const int points_per_cost = weights_of(to.is_combo() ? Aim::Combo : Aim::Points).points_per_cost;
  return static_cast<int>(
      std::min<std::int64_t>((to.score - from.score) / points_per_cost, kStuckCost));
}

Exponent exponent_wanted(const Goal& goal) {
  return std::min(std::bit_width(static_cast<std::uint64_t>(goal.amount)) - 1, kTopExponent);
}

/// A merge of three makes more than it uses up, and so brings a big block nearer.
int gain_of_mass(const Board& board, const Objective& objective) {
  constexpr int kFinestDoublings = 16;
  const auto goal = std::ranges::find(objective.goals, kHighestTally, &Goal::tally);
  if (goal == objective.goals.end()) {
    return 0;
  }
  std::int64_t mass = 0;
  board.each_block([&](Cell /*cell*/, Piece piece) {
    const int short_by = std::clamp(exponent_wanted(*goal) - piece, 0, kFinestDoublings);
    mass += is_plain(piece) ? value_of(kFinestDoublings - short_by) : 0;
  });
  return static_cast<int>(kMassGain * mass / value_of(kFinestDoublings));
}

int cost_for_level(const Rules& rules, const Objective& objective) {
  const int goals =
      cost_of_goals(rules, objective).value_or(0) - gain_of_met_goals(rules, objective);
  return goals * kGoalShare / 100 - gain_of_mass(rules.position().board, objective);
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

int count_buried(const Board& board) {
  int buried = 0;
  for (int column = 0; column < kColumns; ++column) {
    Piece biggest = kEmpty;
    for (int row = board.height(column) - 1; row >= 0; --row) {
      buried += board.at({column, row}) < biggest ? 1 : 0;
      biggest = std::max(biggest, board.at({column, row}));
    }
  }
  return buried;
}

int count_powerups(const Position& position) {
  return std::ranges::fold_left(position.powerups, 0, std::plus());
}

int steps_from_goals(const Rules& rules, const Objective& objective) {
  const Standing standing = rules.standing();
  std::int64_t steps = 0;
  for (const Goal& goal : objective.goals) {
    steps += goal.tally == kHighestTally
                 ? std::max(exponent_wanted(goal) - rules.position().highest, 0)
                 : standing.shortfall(goal);
  }
  return static_cast<int>(steps);
}

int cost_for_aim(const Position& from, const Rules& to, const Objective& objective) {
  const Position& position = to.position();
  const Aim aim = aim_of(position, objective);
  const int cost =
      untidiness(position.board, weights_of(aim)) - kPowerupGain * count_powerups(position);
  switch (aim) {
    case Aim::Points:
      return cost - haul_of(from, position);
    case Aim::Combo:
      return cost + combo_cost(from, position, weights_of(aim));
    case Aim::Goals:
      return cost + cost_for_level(to, objective);
    case Aim::Survival:
      break;
  }
  return cost;
}

int cost_at_limit(const Position& from, const Position& to) {
  return -haul_of(from, to);
}

}  // namespace quintet::blocks
