#include "games/balls/rules/rules.hpp"

#include <algorithm>
#include <cmath>

namespace quintet::balls {

Command drop_at(double x) {
  const double steps = std::clamp<double>(x, 0, kBoxWidth) * kAimSteps;
  return {.arguments = {static_cast<std::int32_t>(std::round(steps))}};
}

float aim_of(Command drop) {
  return static_cast<float>(drop.arguments[0]) / kAimSteps;
}

Rules::Rules(const Terms& terms)
    : state_{.box = Box(terms.version, static_cast<Mode>(terms.mode)), .deal = Random(terms.seed)} {
  if (static_cast<Mode>(terms.mode) == Mode::Combo) {
    const auto twist = terms.twist ? std::optional(static_cast<Twist>(*terms.twist)) : std::nullopt;
    state_.box.set_line(state_.combo.emplace(terms.version, twist).tuning.first_line);
  }
  state_.current = draw();
  state_.next = draw();
}

bool Rules::ready() const {
  return state_.reload_ticks == 0 && box().count() < kMostBalls && !over();
}

bool Rules::can_shake() const {
  return state_.combo && state_.combo->charged() && box().count() > 0 && !over();
}

bool Rules::ticking() const {
  return !over() && (!box().asleep() || state_.reload_ticks > 0 || box().ticks_over() > 0);
}

bool Rules::apply(Command command, std::vector<Event>& events) {
  if (command == kShake && state_.combo && can_shake()) {
    const std::size_t first = events.size();
    state_.box.shake(events);
    state_.combo->charge = 0;
    state_.score = state_.combo->reckon(events, first, state_.score);
    return true;
  }
  if (command.verb != 0 || !ready()) {
    return false;
  }
  drop(aim_of(command), events);
  return true;
}

void Rules::drop(float x, std::vector<Event>& events) {
  state_.box.drop(state_.current, x);
  events.push_back({.kind = Event::Kind::Dropped,
                    .special = state_.current.special,
                    .exponent = state_.current.exponent,
                    .place = box().pile().bodies.back().position});
  state_.current = state_.next;
  // A special ball draws nothing, so everyone gets a seed's numbers in the same order.
  const Special special =
      state_.combo ? state_.combo->take_special(state_.drops + 1) : Special::None;
  state_.next = special == Special::None ? draw() : piece_of(special);
  state_.reload_ticks = tuning().reload_ticks;
  ++state_.drops;
  if (state_.combo && state_.combo->take_lowering()) {
    state_.box.set_line(std::max(box().line() - state_.combo->tuning.lowering, 0.F));
    events.push_back({.kind = Event::Kind::Lowered});
  }
}

void Rules::tick(std::vector<Event>& events, int ticks) {
  if (!ticking()) {
    return;
  }
  state_.reload_ticks = std::max(state_.reload_ticks - ticks, 0);
  const std::size_t first = events.size();
  const std::int64_t points = state_.box.tick(events, ticks);
  state_.score = state_.combo ? state_.combo->reckon(events, first, state_.score)
                              : std::min(state_.score + points, kHighestScore);
  if (const std::optional<int> offender = box().offender(); offender && over()) {
    events.push_back({.kind = Event::Kind::Ended,
                      .exponent = box().ball(*offender).exponent,
                      .place = box().body(*offender).position});
  }
}

Standing Rules::standing() const {
  const Exponent highest = box().highest();
  const Combo streak = state_.combo ? state_.combo->streak : Combo{};
  const Counts counts = state_.combo ? state_.combo->counts : Counts{};
  int stones_left = 0;
  for (int index = 0; index < box().count(); ++index) {
    stones_left += box().ball(index).special == Special::Stone ? 1 : 0;
  }
  Standing standing{
      .tallies = {
          {{kHighestTally, highest == 0 ? 0 : value_of(highest)},
           {kBallsTally, box().count()},
           {"combo", state_.combo ? streak.best_multiplier(state_.combo->tuning.streak) : 0},
           {"streak", streak.longest},
           {"chain", counts.longest_chain},
           {"merges", counts.merges},
           {"wilds", counts.wilds},
           {"bombs", counts.bombs},
           {"stones", counts.stones},
           {kStonesLeftTally, stones_left},
           {"shakes", counts.shakes},
           {"freed", counts.freed}}}};
  if (over()) {
    standing.verdict = Verdict::Lost;
    standing.why = "over-the-line";
  }
  return standing;
}

std::span<const int> Rules::deal_weights() const {
  if (state_.combo) {
    return state_.combo->tuning.deal_weights;
  }
  const Exponent highest = box().highest();
  const auto choices =
      std::ranges::count_if(tuning().dealt_from, [&](Exponent from) { return from <= highest; });
  return std::span(tuning().deal_weights).first(choices);
}

Piece Rules::draw() {
  return {.exponent = 1 + state_.deal.weighted(deal_weights())};
}

}  // namespace quintet::balls
