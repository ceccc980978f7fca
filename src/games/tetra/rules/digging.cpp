#include "games/tetra/rules/digging.hpp"

#include <algorithm>
#include <bit>

namespace quintet::tetra {
namespace {

/// Holes below these are too far off to plan for.
constexpr int kHolesInMind = 5;

/// `holed` has the rows that must be filled. Whatever covers their gaps must be cleared first.
int cost_of_lids(const Well& well, RowSet holed, const DigWeights& weights) {
  int cost = 0;
  int hundredths = 100;
  RowSet lids = 0;
  for (int count = 0; count < kHolesInMind && holed != 0; ++count) {
    const RowSet row = std::bit_floor(holed);
    holed ^= row;
    for (int x = 0; x < kColumns; ++x) {
      lids |= (well.column(x) & row) == 0 ? well.column(x) & ~(row - 1) : 0;
    }
    int gaps = 0;
    for (int x = 0; x < kColumns; ++x) {
      gaps += std::popcount(lids & ~well.column(x));
    }
    cost += (weights.lid * std::popcount(lids) + weights.lid_gap * gaps) * hundredths / 100;
    hundredths = hundredths * weights.fading / 100;
  }
  return cost;
}

}  // namespace

int cost_of_digging(const Well& well, int garbage, const DigWeights& weights) {
  constexpr RowSet kWall = (RowSet{1} << kRows) - 1;
  const RowSet garbage_rows = (RowSet{1} << garbage) - 1;
  const int too_high = std::max(well.height() - kWellRows / 2, 0);
  int cost = weights.garbage * garbage + weights.danger * too_high * too_high +
             weights.row_edge * std::popcount(well.column(kColumns - 1) ^ kWall);
  RowSet holed = garbage_rows;
  for (int x = 0; x < kColumns; ++x) {
    const RowSet column = well.column(x);
    const RowSet left = x == 0 ? kWall : well.column(x - 1);
    const RowSet right = x == kColumns - 1 ? kWall : well.column(x + 1);
    const RowSet holes = ~column & ((RowSet{1} << std::bit_width(column)) - 1) & ~garbage_rows;
    holed |= holes;
    cost += weights.hole * std::popcount(holes) + weights.row_edge * std::popcount(column ^ left) +
            weights.column_edge * std::popcount(holes & (column >> 1U));
    for (RowSet shaft = left & right & ~column; shaft != 0; shaft &= shaft >> 1U) {
      cost += weights.shaft * std::popcount(shaft);
    }
  }
  return cost + cost_of_lids(well, holed, weights);
}

}  // namespace quintet::tetra
