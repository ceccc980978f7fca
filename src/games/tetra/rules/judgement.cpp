#include "games/tetra/rules/judgement.hpp"

#include <algorithm>
#include <bit>

namespace quintet::tetra {
namespace {

constexpr int kChute = kColumns - 1;

/// Every piece enters over this column.
constexpr int kMiddle = 4;
constexpr int kBarLength = 4;

int height_of(RowSet column) {
  return std::bit_width(column);
}

int cost_of_holes(const Well& well, const Weights& weights) {
  int cost = 0;
  RowSet holed_rows = 0;
  for (int x = 0; x < kColumns; ++x) {
    const RowSet column = well.column(x);
    const RowSet holes = ~column & ((RowSet{1} << height_of(column)) - 1);
    if (holes != 0) {
      holed_rows |= holes;
      cost += weights.hole * std::popcount(holes) +
              weights.cover * std::popcount(column >> std::countr_zero(holes)) +
              weights.column_edge * std::popcount(holes & (column >> 1U));
    }
  }
  return cost + weights.holed_row * std::popcount(holed_rows);
}

/// The chute is left out: its sides are meant to be steep.
int cost_of_edges(const Well& well, const Weights& weights) {
  constexpr RowSet kWall = (RowSet{1} << kRows) - 1;
  int cost = 0;
  for (int x = 0; x < kChute; ++x) {
    const RowSet column = well.column(x);
    const RowSet left = x == 0 ? kWall : well.column(x - 1);
    cost += x == 0 ? 0 : weights.row_edge * std::popcount(column ^ left);
    for (RowSet shaft = left & well.column(x + 1) & ~column; shaft != 0; shaft &= shaft >> 1U) {
      cost += weights.shaft * std::popcount(shaft);
    }
  }
  return cost;
}

int cost_of_slopes(const Well& well, const Weights& weights) {
  int cost = 0;
  for (int x = 0; x + 1 < kChute; ++x) {
    const int rightwards = height_of(well.column(x + 1)) - height_of(well.column(x));
    const int outwards = x < kMiddle ? -rightwards : rightwards;
    cost += weights.rise * std::max(outwards, 0) + weights.wall * std::max(outwards - 1, 0) +
            weights.cliff * std::max(-outwards - 2, 0) + (outwards == 0 ? weights.flat : 0);
  }
  return cost;
}

int cost_of_chute(const Well& well, const Weights& weights) {
  RowSet stacked = ~RowSet{0};
  for (int x = 0; x < kChute; ++x) {
    stacked &= well.column(x);
  }
  const RowSet chute = well.column(kChute);
  const int ready = std::min(std::countr_one(stacked >> height_of(chute)), kBarLength);
  return weights.choke * std::popcount(chute) + weights.ready_row * ready;
}

int cost_of_stacking(const Well& well, const Weights& weights) {
  const int height = well.height();
  const int too_high = std::max(height - kWellRows / 2, 0);
  return weights.height * height + weights.danger * too_high * too_high +
         cost_of_holes(well, weights) + cost_of_edges(well, weights) +
         cost_of_slopes(well, weights) + cost_of_chute(well, weights);
}

int cost_of_clearing(int lines, const Weights& weights) {
  if (lines >= kBarLength) {
    return weights.four_lines;
  }
  return lines == 0 ? 0 : weights.burn + weights.burnt_line * lines;
}

}  // namespace

int Judgement::lock(Stack& stack, const Piece& piece) const {
  const RowSet cleared = stack.well.lock(piece);
  const int bottom = piece.bottom();
  if (bottom >= kWellRows) {
    return kFatalCost;
  }
  if (!digging_) {
    return weights_.landing * bottom + cost_of_clearing(std::popcount(cleared), weights_);
  }
  stack.garbage -= count_lowest(cleared, stack.garbage);
  return wins(stack) ? 0
                     : weights_.dig.landing * std::max(bottom - stack.garbage, 0) +
                           weights_.dig.delay * stack.garbage;
}

int Judgement::cost(const Stack& stack, std::optional<Kind> spare) const {
  if (digging_) {
    return wins(stack) ? 0 : cost_of_digging(stack.well, stack.garbage, weights_.dig);
  }
  return cost_of_stacking(stack.well, weights_) + (spare == Kind::I ? weights_.spare_bar : 0);
}

}  // namespace quintet::tetra
