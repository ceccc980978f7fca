#include "games/blocks/rules/judgement.hpp"

#include <algorithm>

namespace quintet::blocks {
namespace {

/// The chances in 100 that a block yet to be dealt will have somewhere to merge.
int chances_to_merge(const Position& position) {
  std::array<bool, kIce> reachable{};
  for (int column = 0; column < kColumns; ++column) {
    for (const Cell cell : neighbours_of({column, position.board.height(column)})) {
      if (const Piece piece = position.board.at(cell); is_plain(piece)) {
        reachable[piece] = true;
      }
    }
  }
  int chances = 0;
  Exponent exponent = position.lowest;
  for (const int weight : position.tuning().deal_weights) {
    chances += reachable[exponent++] ? weight : 0;
  }
  return chances;
}

}  // namespace

Commands choices(const Rules& rules) {
  Commands allowed;
  const auto offer = [&](Command choice) {
    if (rules.allows(choice)) {
      allowed.push_back(choice);
    }
  };
  for (int column = 0; column < kColumns; ++column) {
    offer(command(Verb::Drop, {.column = column}));
  }
  if (allowed.empty()) {
    offer(command(Verb::Swap));
    rules.position().board.each_block([&](Cell cell, Exponent /*exponent*/) {
      offer(command(Verb::Hammer, cell));
      offer(command(Verb::Upgrade, cell));
    });
  }
  if (allowed.empty()) {
    offer(command(Verb::GiveUp));
  }
  return allowed;
}

int untidiness(const Board& board, const Weights& weights) {
  int cost = 0;
  board.each_block([&](Cell cell, Piece piece) {
    cost += weights.block;
    const Piece above = board.at({cell.column, cell.row + 1});
    if (!is_plain(piece)) {
      cost += piece == kStone ? weights.stone : weights.ice;
    } else if (is_plain(above)) {
      cost += above > piece ? (above - piece) * weights.buried : (piece - above) * weights.step;
    }
  });
  for (int column = 0; column < kColumns; ++column) {
    const int height = board.height(column);
    cost += height * height * weights.height_squared + (height == kRows ? weights.full_column : 0);
  }
  return cost;
}

int combo_cost(const Position& from, const Position& to, const Weights& weights) {
  constexpr int kSafeHeight = 4;
  const int peak = std::max(to.board.height(to.board.tallest()) - kSafeHeight, 0);
  const int earned = (is_plain(to.current) ? 0 : 1) + (is_plain(to.next) ? 0 : 1);
  // No haul is worth losing for.
  const auto haul = static_cast<int>(
      std::min<std::int64_t>((to.score - from.score) / weights.points_per_cost, kStuckCost / 2));
  return (to.crushed() ? kStuckCost : 0) + peak * peak * weights.peak - haul -
         to.multiplier() * weights.multiple - to.combo.streak.grace * weights.spare_miss -
         to.combo.charge * weights.charge - earned * weights.earned -
         chances_to_merge(to) * weights.opening;
}

}  // namespace quintet::blocks
