#include "games/bubbles/rules/rules.hpp"

#include <algorithm>

#include "games/bubbles/rules/rounds.hpp"

namespace quintet::bubbles {

using Kind = Event::Kind;

int Rules::State::until_drop() const {
  return timed() ? (ticks_left + TickClock::kTicksPerSecond - 1) / TickClock::kTicksPerSecond
                 : tuning().misses_per_drop - misses;
}

Rules::Rules(const Terms& terms)
    : state_{.version = terms.version,
             .mode = static_cast<Mode>(terms.mode),
             .deal = Random(terms.seed)} {
  state_.board = lay_out(tuning(), state_.round, state_.deal);
  state_.current = deal_hue(board(), state_.deal);
  state_.next = deal_hue(board(), state_.deal);
}

bool Rules::apply(Command command, std::vector<Event>& events) {
  if (over()) {
    return false;
  }
  if (command == kSwap) {
    return swap(events);
  }
  const Angle angle = command.arguments[0];
  const bool swap_first = command.arguments[1] != 0;
  if (command != shoot(angle, swap_first) || angle < -kWidestAngle || angle > kWidestAngle) {
    return false;
  }
  if (swap_first) {
    swap(events);
  }
  fire(angle, events);
  return true;
}

void Rules::tick(std::vector<Event>& events) {
  if (!ticking()) {
    return;
  }
  --state_.ticks_left;
  if (state_.ticks_left == 0) {
    lower_ceiling(events);
  } else if (state_.ticks_left % TickClock::kTicksPerSecond == 0) {
    events.push_back({.kind = Kind::SecondPassed});
  }
  if (over()) {
    events.push_back({.kind = Kind::Ended});
  }
}

Standing Rules::standing() const {
  Standing standing{
      .tallies = {{{kRoundTally, state_.round}, {"bubbles", board().filled().count()}}}};
  if (over()) {
    standing.verdict = Verdict::Lost;
    standing.why = "over-the-line";
  }
  return standing;
}

bool Rules::swap(std::vector<Event>& events) {
  if (state_.current == state_.next) {
    return false;
  }
  std::swap(state_.current, state_.next);
  events.push_back({.kind = Kind::Swapped});
  return true;
}

void Rules::fire(Angle angle, std::vector<Event>& events) {
  Event shot{.hue = state_.current, .flight = trace(board(), angle), .board = board()};
  shot.board.put(shot.flight.cell, shot.hue);
  shot.match = state_.board.land(shot.flight.cell, shot.hue);
  shot.points = shot.match.points(tuning());
  events.push_back(shot);
  state_.shots = std::min(state_.shots + 1, kLargestCount);
  award(shot.points);

  if (board().filled().empty()) {
    begin_next_round(events);
  } else if (!shot.match.made() && !state_.timed()) {
    ++state_.misses;
    if (state_.until_drop() == 0) {
      lower_ceiling(events);
    }
  }
  reload(events);
  if (over()) {
    events.push_back({.kind = Kind::Ended});
  }
}

void Rules::begin_next_round(std::vector<Event>& events) {
  award(tuning().clear_points);
  state_.round = std::min(state_.round + 1, kLastRound);
  state_.board = lay_out(tuning(), state_.round, state_.deal);
  state_.misses = 0;
  state_.ticks_left = tuning().ticks_between_drops(state_.round);
  events.push_back({.kind = Kind::Cleared, .points = tuning().clear_points});
}

void Rules::lower_ceiling(std::vector<Event>& events) {
  state_.board.lower();
  state_.misses = 0;
  state_.ticks_left = tuning().ticks_between_drops(state_.round);
  events.push_back({.kind = Kind::Lowered});
}

void Rules::reload(std::vector<Event>& events) {
  state_.current = state_.next;
  if (!board().has(state_.current)) {
    events.push_back({.kind = Kind::Recoloured, .hue = state_.current});
    state_.current = deal_hue(board(), state_.deal);
  }
  state_.next = deal_hue(board(), state_.deal);
}

void Rules::award(int points) {
  state_.score = std::min(state_.score + points, kLargestCount);
}

}  // namespace quintet::bubbles
