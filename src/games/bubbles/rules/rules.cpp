#include "games/bubbles/rules/rules.hpp"

#include <algorithm>

#include "games/bubbles/rules/patterns.hpp"
#include "games/bubbles/rules/rounds.hpp"

namespace quintet::bubbles {

using Kind = Event::Kind;

Rules::Rules(const Terms& terms)
    : state_{.version = terms.version,
             .mode = static_cast<Mode>(terms.mode),
             .deal = Random(terms.seed)} {
  if (state_.is_combo()) {
    state_.twist = terms.twist ? static_cast<Twist>(*terms.twist + 1) : Twist::None;
    state_.boards_seed = state_.deal.next();
  }
  if (state_.is_versus()) {
    state_.boards_seed = state_.deal.next();
    state_.versus.volleys = Random(state_.deal.next());
  }
  begin_round();
  state_.current = deal_from(state_.deal);
  state_.next = deal_from(state_.deal);
}

bool Rules::apply(Command command, std::vector<Event>& events) {
  if (over()) {
    return false;
  }
  if (command == kSwap) {
    return swap(events);
  }
  if (command == incoming(command.arguments[0])) {
    return receive(command.arguments[0], events);
  }
  const Angle angle = command.arguments[0];
  if (angle < -kWidestAngle || angle > kWidestAngle) {
    return false;
  }
  if (command == aim(angle) && state_.is_versus()) {
    events.push_back({.kind = Kind::Aimed, .flight = {.angle = angle}});
    return true;
  }
  const bool swap_first = command.arguments[1] != 0;
  if (command != shoot(angle, swap_first)) {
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
  if (state_.is_versus()) {
    tick_inbox(events);
  } else {
    tick_ceiling(events);
  }
  if (over()) {
    events.push_back({.kind = Kind::Ended});
  }
}

void Rules::tick_ceiling(std::vector<Event>& events) {
  --state_.ticks_left;
  if (state_.ticks_left == 0) {
    state_.lower_ceiling();
    events.push_back({.kind = Kind::Lowered});
  } else if (state_.ticks_left % TickClock::kTicksPerSecond == 0) {
    events.push_back({.kind = Kind::SecondPassed});
  }
}

void Rules::tick_inbox(std::vector<Event>& events) {
  Versus& versus = state_.versus;
  const VersusTuning& pace = tuning().versus;
  versus.inbox.tick();
  versus.idle_ticks = versus.inbox.waiting() > 0 ? versus.idle_ticks + 1 : 0;
  if (versus.idle_ticks == pace.patience_ticks) {
    versus.idle_ticks -= pace.ticks_between_volleys;
    take_volley(events);
  }
}

bool Rules::receive(int bubbles, std::vector<Event>& events) {
  if (!state_.is_versus() || bubbles < 1 || bubbles > kMostIncoming) {
    return false;
  }
  Versus& versus = state_.versus;
  versus.inbox.add({.bubbles = bubbles, .ticks_left = tuning().versus.warning_ticks});
  versus.received = std::min(versus.received + bubbles, kLargestCount);
  events.push_back({.kind = Kind::Threatened});
  return true;
}

void Rules::take_volley(std::vector<Event>& events) {
  Versus& versus = state_.versus;
  if (const int bubbles = versus.inbox.take_ripe(tuning().versus.most_in_volley); bubbles > 0) {
    const Cells cells = land_volley(state_.board, bubbles, tuning().versus.hues, versus.volleys);
    events.push_back({.kind = Kind::Pelted, .cells = cells});
  }
}

Exchange Rules::exchange() const {
  const Versus& versus = state_.versus;
  return {.attack = versus.attack,
          .best_attack = versus.best_attack,
          .sent = versus.sent,
          .received = versus.received,
          .waiting = versus.inbox.waiting(),
          .peril = peril_of(board(), versus.inbox.waiting())};
}

Standing Rules::standing() const {
  Standing standing{
      .tallies = {{{kRoundTally, state_.round},
                   {kBubblesTally, board().filled().count()},
                   {kCaptivesLeftTally, board().captives().count()},
                   {kAnchorsTally, board().anchors().count()},
                   {kBoardsTally, state_.round - 1},
                   {kComboTally, state_.combo.best_multiplier(state_.combo_tuning().streak)}}}};
  auto* unused = std::ranges::find(standing.tallies, std::string_view(), &Tally::name);
  for (const auto& [name, count] : kCountNames) {
    *unused++ = {name, state_.counts.*count};
  }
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
  shot.outcome = state_.take_shot(shot.hue, shot.flight.cell, shot.flight.banked());
  events.push_back(shot);

  if (shot.outcome.cleared && !state_.setup) {
    state_.round = std::min(state_.round + 1, kLastRound);
    begin_round();
    events.push_back({.kind = Kind::Cleared, .outcome = shot.outcome});
  } else if (shot.outcome.lowered) {
    events.push_back({.kind = Kind::Lowered});
  } else if (state_.is_versus()) {
    take_volley(events);
  }
  reload(shot.outcome.prize, events);
  if (over()) {
    events.push_back({.kind = Kind::Ended});
  }
}

void Rules::begin_round() {
  if (state_.is_combo()) {
    const ComboTuning twisted = state_.combo_tuning();
    state_.board = lay_out_pattern(twisted, state_.round, state_.boards_seed);
    state_.par = twisted.par(state_.round);
  } else if (state_.is_versus()) {
    const VersusTuning& layout = tuning().versus;
    Random paint(Random(state_.boards_seed + state_.round).next());
    state_.board = paint_evenly(Cells::top_rows(layout.rows), layout.hues, layout.clumping, paint);
  } else {
    state_.board = lay_out(tuning(), state_.round, state_.deal);
  }
  state_.misses = 0;
  state_.ticks_left = tuning().ticks_between_drops(state_.round);
}

Hue Rules::deal_from(Random& deal) const {
  return state_.is_versus() ? deal_hue_alike(board(), deal) : deal_hue(board(), deal);
}

void Rules::reload(std::optional<Hue> prize, std::vector<Event>& events) {
  state_.current = state_.next;
  if (is_colour(state_.current) && !board().has(state_.current) && !board().filled().empty()) {
    events.push_back({.kind = Kind::Recoloured, .hue = state_.current});
    // In Versus the colour is drawn aside, so that the two players' deals stay in step.
    Random aside(~state_.deal.state());
    state_.current = deal_from(state_.is_versus() ? aside : state_.deal);
  }
  state_.next = prize ? *prize : deal_from(state_.deal);
}

}  // namespace quintet::bubbles
