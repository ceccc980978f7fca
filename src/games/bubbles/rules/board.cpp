#include "games/bubbles/rules/board.hpp"

#include <algorithm>

namespace quintet::bubbles {

void Board::put(Cell cell, Hue hue) {
  by_hue_[std::to_underlying(hue)] |= Cells(cell);
  filled_ |= Cells(cell);
}

Match Board::land(Cell cell, Hue hue) {
  put(cell, hue);
  const Cells group = of(hue).joined_to(Cells(cell));
  if (group.count() < kSmallestMatch) {
    return {};
  }
  const Cells left = filled_ - group;
  filled_ = left.joined_to(kTopRow);
  for (Cells& cells : by_hue_) {
    cells = cells & filled_;
  }
  return {.popped = group, .fallen = left - filled_};
}

Hue Board::hue_at(Cell cell) const {
  return *std::ranges::find_if(kHues, [&](Hue hue) { return of(hue).has(cell); });
}

int Board::rows_to_spare() const {
  // Even a bare ceiling needs room for the next shot, so it cannot come down for ever.
  return kSafeRows - drops_ - std::max(filled_.depth(), 1);
}

}  // namespace quintet::bubbles
