#include "games/blocks/rules/goals.hpp"

#include <algorithm>
#include <cstdlib>

namespace quintet::blocks {
namespace {

/// For each stone or block in ice, and for each row between it and a place to merge beside it.
constexpr int kTargetCost = 260;
constexpr int kReachCost = 22;

/// Gains, for each step of the longest chain that one drop could set off, and each doubling of the
/// highest block.
constexpr int kRipeStepGain = 70;
constexpr int kDoublingGain = 45;

/// How many rows lie between a cell and the nearest place where a block can land beside or on it.
int rows_from_reach(const Board& board, Cell target) {
  int rows = board.height(target.column) - target.row - 1;
  for (const int column : {target.column - 1, target.column + 1}) {
    if (column >= 0 && column < kColumns) {
      rows = std::min(rows, std::abs(board.height(column) - target.row));
    }
  }
  return rows;
}

int cost_of_targets(const Board& board, bool (*is_target)(Piece)) {
  int cost = 0;
  board.each_block([&](Cell cell, Piece piece) {
    cost += is_target(piece) ? kTargetCost + kReachCost * rows_from_reach(board, cell) : 0;
  });
  return cost;
}

}  // namespace

int ripest_chain(const Rules& rules) {
  Rules::State state = imagined(rules).state();
  std::vector<Event> events;
  int longest = 0;
  for (int value = 0; value < std::ssize(state.position.deal_weights()); ++value) {
    state.position.current = state.position.lowest + value;
    state.position.combo.longest_chain = 0;
    for (int column = 0; column < kColumns; ++column) {
      Rules trial(state);
      events.clear();
      trial.apply(command(Verb::Drop, {.column = column}), events);
      longest = std::max(longest, trial.position().combo.longest_chain);
    }
  }
  return longest;
}

std::optional<int> cost_of_goals(const Rules& rules, const Objective& objective) {
  const Standing standing = rules.standing();
  const Board& board = rules.position().board;
  std::optional<int> cost;
  for (const Goal& goal : objective.goals) {
    if (standing.meets(goal)) {
      continue;
    }
    cost = cost.value_or(0);
    if (goal.tally == kStonesLeftTally || goal.tally == kStonesTally) {
      *cost += cost_of_targets(board, [](Piece piece) { return piece == kStone; });
    } else if (goal.tally == kIceLeftTally) {
      *cost += cost_of_targets(board, is_iced);
    } else if (goal.tally == kChainTally) {
      *cost -= kRipeStepGain *
               static_cast<int>(std::min<std::int64_t>(ripest_chain(rules), goal.amount));
    } else {
      *cost -= kDoublingGain * rules.position().highest;
    }
  }
  return cost;
}

int gain_of_met_goals(const Rules& rules, const Objective& objective) {
  const Position& position = rules.position();
  int gain = 0;
  for (const Goal& goal : objective.goals) {
    if (goal.tally == kChainTally && position.combo.longest_chain >= goal.amount) {
      gain += kTargetCost + kRipeStepGain * static_cast<int>(goal.amount);
    } else if (goal.tally == kHighestTally && value_of(position.highest) >= goal.amount) {
      gain += kTargetCost + kDoublingGain * position.highest;
    }
  }
  return gain;
}

}  // namespace quintet::blocks
