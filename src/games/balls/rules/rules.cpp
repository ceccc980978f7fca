#include "games/balls/rules/rules.hpp"

#include <algorithm>
#include <cmath>

namespace quintet::balls {

Command drop_at(double x) {
  const double steps = std::clamp<double>(x, 0, kBoxWidth) * kAimSteps;
  return {.arguments = {static_cast<std::int32_t>(std::round(steps))}};
}

Rules::Rules(const Terms& terms) : state_{.box = Box(terms.version), .deal = Random(terms.seed)} {
  state_.current = draw();
  state_.next = draw();
}

bool Rules::ready() const {
  return state_.reload_ticks == 0 && box().count() < kMostBalls && !over();
}

bool Rules::ticking() const {
  return !over() && (!box().asleep() || state_.reload_ticks > 0 || box().ticks_over() > 0);
}

bool Rules::apply(Command command, std::vector<Event>& events) {
  if (command.verb != 0 || !ready()) {
    return false;
  }
  state_.box.drop(state_.current, static_cast<float>(command.arguments[0]) / kAimSteps);
  events.push_back({.kind = Event::Kind::Dropped,
                    .exponent = state_.current,
                    .place = box().pile().bodies.back().position});
  state_.current = state_.next;
  state_.next = draw();
  state_.reload_ticks = tuning().reload_ticks;
  ++state_.drops;
  return true;
}

void Rules::tick(std::vector<Event>& events) {
  if (!ticking()) {
    return;
  }
  state_.reload_ticks = std::max(state_.reload_ticks - 1, 0);
  state_.score = std::min(state_.score + state_.box.tick(events), kHighestScore);
  if (const std::optional<int> offender = box().offender(); offender && over()) {
    events.push_back({.kind = Event::Kind::Ended,
                      .exponent = box().ball(*offender).exponent,
                      .place = box().body(*offender).position});
  }
}

Standing Rules::standing() const {
  const Exponent highest = box().highest();
  Standing standing{.tallies = {{{kHighestTally, highest == 0 ? 0 : value_of(highest)},
                                 {"balls", box().count()}}}};
  if (over()) {
    standing.verdict = Verdict::Lost;
    standing.why = "over-the-line";
  }
  return standing;
}

Exponent Rules::draw() {
  const Exponent highest = box().highest();
  const auto choices =
      std::ranges::count_if(tuning().dealt_from, [&](Exponent from) { return from <= highest; });
  return 1 + state_.deal.weighted(std::span(tuning().deal_weights).first(choices));
}

}  // namespace quintet::balls
