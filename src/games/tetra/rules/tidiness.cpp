#include "games/tetra/rules/tidiness.hpp"

#include <bit>

namespace quintet::tetra {
namespace {

/// What each flaw costs. The features are Pierre Dellacherie's.
constexpr int kHeightCost = 45;
constexpr int kLineBonus = 34;
constexpr int kRowEdgeCost = 32;
constexpr int kColumnEdgeCost = 93;
constexpr int kHoleCost = 79;
constexpr int kShaftCost = 34;
constexpr int kLosingCost = 1'000'000;

int untidiness(const Well& well) {
  constexpr RowSet kWall = (RowSet{1} << (kWellRows + 4)) - 1;
  int cost = kRowEdgeCost * std::popcount(well.column(kColumns - 1) ^ kWall);
  for (int x = 0; x < kColumns; ++x) {
    const RowSet column = well.column(x);
    const RowSet left = x == 0 ? kWall : well.column(x - 1);
    const RowSet right = x == kColumns - 1 ? kWall : well.column(x + 1);
    cost += kRowEdgeCost * std::popcount(column ^ left);
    cost += kColumnEdgeCost * std::popcount(column ^ (column << 1U | 1U));
    cost += kHoleCost * (std::bit_width(column) - std::popcount(column));
    // A shaft one cell wide costs 1 + 2 + ... + its depth.
    for (RowSet shaft = left & right & ~column; shaft != 0; shaft &= shaft >> 1U) {
      cost += kShaftCost * std::popcount(shaft);
    }
  }
  return cost;
}

}  // namespace

int tidy_cost(Well well, const Piece& piece) {
  const int lines = std::popcount(well.lock(piece));
  return kHeightCost * (piece.bottom() + piece.top()) / 2 - kLineBonus * lines +
         (piece.bottom() >= kWellRows ? kLosingCost : 0) + untidiness(well);
}

}  // namespace quintet::tetra
