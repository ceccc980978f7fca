#include "record/timeline.hpp"

#include <algorithm>
#include <iterator>

namespace quintet {
namespace {

/// Checkpoints are this many steps apart, or further where there would be too many. A full box of
/// balls, our dearest step, takes about 30 ms to cross that gap.
constexpr int kStepsBetweenCheckpoints = 300;
constexpr int kMostCheckpoints = 250;

int steps_to(const Playhead& head) {
  return head.place.steps();
}

}  // namespace

void Timeline::offer(const Game& game, Log::Place place) {
  const int gap = std::max(kStepsBetweenCheckpoints, log().end().steps() / kMostCheckpoints);
  const auto later = std::ranges::upper_bound(checkpoints_, place.steps(), {}, steps_to);
  const int earlier = later == checkpoints_.begin() ? 0 : steps_to(*std::prev(later));
  if (place.steps() - earlier >= gap) {
    checkpoints_.insert(later, {.game = game.copy(), .place = place});
  }
}

const Playhead* Timeline::recent_checkpoint() const {
  constexpr std::size_t kFromTheEnd = 4;
  const std::size_t count = checkpoints_.size();
  return count == 0 ? nullptr : &checkpoints_[count - std::min(count, kFromTheEnd)];
}

Playhead Timeline::at_move(std::int64_t moves) {
  return seek([&](const Playhead& head) { return head.game->moves() >= moves; });
}

Playhead Timeline::before_command(int index) {
  return seek([&](const Playhead& head) {
    Log::Place after = head.place;
    log().next(after);
    return after.commands > index;
  });
}

void Timeline::cut(Log::Place place) {
  std::erase_if(checkpoints_, [&](const Playhead& head) { return steps_to(head) > place.steps(); });
  log().cut(place);
}

void Timeline::halve() {
  const Log::Place end = log().end();
  const Playhead middle = seek([&](const Playhead& head) {
    return 2 * head.place.letters >= end.letters && 2 * head.place.ticks >= end.ticks;
  });
  Log rest;
  rest.add(log(), middle.place);
  recording_.terms.start = middle.game->snapshot().dump();
  recording_.log = std::move(rest);
  checkpoints_.clear();
}

Playhead Timeline::seek(const Condition& reached) {
  const auto later = std::ranges::find_if(checkpoints_, reached);
  Playhead head = later == checkpoints_.begin() ? Playhead{.game = recording_.begin()}
                                                : std::prev(later)->copy();
  while (!log().ends_at(head.place) && !reached(head)) {
    head.step(log());
    offer(*head.game, head.place);
  }
  return head;
}

}  // namespace quintet
