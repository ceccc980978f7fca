#include "games/bubbles/rules/board.hpp"

#include <algorithm>

namespace quintet::bubbles {

void Board::put(Cell cell, Hue hue) {
  if (is_colour(hue)) {
    by_hue_[std::to_underlying(hue)] |= Cells(cell);
  }
  filled_ |= Cells(cell);
}

Cells Board::popped_by(Cell cell, Hue hue) const {
  const Cells shot(cell);
  if (is_colour(hue)) {
    const Cells group = (of(hue) - ice_).joined_to(shot);
    return group.count() < kSmallestMatch ? Cells() : group;
  }
  Cells popped = shot;
  for (const Cells colour : by_hue_) {
    popped |=
        hue == Hue::Bomb ? colour & blast_of(cell) : (colour - ice_).joined_to(shot.neighbours());
  }
  return popped;
}

Match Board::land(Cell cell, Hue hue) {
  put(cell, hue);
  const Cells popped = popped_by(cell, hue);
  if (popped.empty()) {
    return {};
  }
  const Cells left = filled_ - popped;
  const Cells stones_left = stones() & left;
  filled_ = left.joined_to(kTopRow - stones_left);
  for (Cells& cells : by_hue_) {
    cells = cells & filled_;
  }
  const Match match{.popped = popped,
                    .fallen = left - filled_,
                    .thawed = ice_.empty() ? Cells() : ice_ & (popped | popped.neighbours()),
                    .freed = captives_ - filled_,
                    .stones = (stones_left - filled_).count()};
  ice_ = (ice_ & filled_) - match.thawed;
  captives_ -= match.freed;
  anchors_ = anchors_ & filled_;
  return match;
}

Cells Board::stones() const {
  Cells stones = filled_;
  for (const Cells colour : by_hue_) {
    stones -= colour;
  }
  return stones;
}

Hue Board::hue_at(Cell cell) const {
  const auto* found = std::ranges::find_if(kHues, [&](Hue hue) { return of(hue).has(cell); });
  return found == kHues.end() ? Hue::Stone : *found;
}

int Board::rows_to_spare() const {
  // Even a bare ceiling needs room for the next shot, so it cannot come down for ever.
  return kSafeRows - drops_ - std::max(filled_.depth(), 1);
}

}  // namespace quintet::bubbles
