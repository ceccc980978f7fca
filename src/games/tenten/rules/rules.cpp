#include "games/tenten/rules/rules.hpp"

namespace quintet::tenten {

Rules::Rules(const Terms& terms)
    : Rules(State{.version = terms.version,
                  .mode = static_cast<Mode>(terms.mode),
                  .deal = Random(terms.seed),
                  .ticks_left = tuning_of(terms.version).blitz_ticks}) {}

Rules::Rules(const State& state) : state_(state) {
  refill_if_empty();
}

Cells Rules::places(int slot) const {
  const std::optional<Piece>& piece = dock()[slot];
  return piece ? places_for(*piece, board().filled()) : Cells();
}

bool Rules::apply(Command command, std::vector<Event>& events) {
  const auto [slot, x, y] = command.arguments;
  const Cell corner{x, y};
  if (command.verb != 0 || slot < 0 || slot >= kSlots || out_of_time()) {
    return false;
  }
  const std::optional<Piece> piece = dock()[slot];
  if (!piece || !places(slot).has(corner)) {
    return false;
  }

  const Placement placement = try_placing(*piece, corner, board().filled());
  const int points = points_for(placement);
  state_.dock[slot].reset();
  state_.board.fill(placement.covered, piece->family);
  events.push_back({.slot = slot,
                    .piece = *piece,
                    .corner = corner,
                    .cleared = placement.cleared,
                    .points = points,
                    .board = board()});
  state_.board.remove(placement.cleared.cells);
  state_.score += points;
  state_.lines += placement.cleared.count();
  ++state_.placed;

  if (refill_if_empty()) {
    events.push_back({.kind = Event::Kind::Dealt});
  }
  if (stuck()) {
    events.push_back({.kind = Event::Kind::Ended});
  }
  return true;
}

void Rules::tick(std::vector<Event>& events) {
  if (!ticking()) {
    return;
  }
  --state_.ticks_left;
  if (state_.ticks_left % TickClock::kTicksPerSecond == 0) {
    events.push_back({.kind = out_of_time() ? Event::Kind::Ended : Event::Kind::SecondPassed});
  }
}

Standing Rules::standing() const {
  Standing standing{
      .tallies = {{{kLinesTally, state_.lines}, {"filled", board().filled().count()}}}};
  if (over()) {
    standing.verdict = Verdict::Lost;
    standing.why = out_of_time() ? "time-up" : "no-room";
  }
  return standing;
}

int Rules::seconds_left() const {
  return (state_.ticks_left + TickClock::kTicksPerSecond - 1) / TickClock::kTicksPerSecond;
}

bool Rules::stuck() const {
  for (int slot = 0; slot < kSlots; ++slot) {
    if (!places(slot).empty()) {
      return false;
    }
  }
  return true;
}

int Rules::points_for(const Placement& placement) const {
  const int lines = placement.cleared.count();
  const int crossings = state_.mode == Mode::Original ? 0 : placement.cleared.crossings();
  return placement.covered.count() + tuning().line_points * lines * (lines + 1) +
         tuning().crossing_points * crossings;
}

bool Rules::refill_if_empty() {
  if (dock() != Dock{}) {
    return false;
  }
  state_.dock = deal(tuning(), state_.mode, state_.score, board().filled(), state_.deal);
  return true;
}

}  // namespace quintet::tenten
