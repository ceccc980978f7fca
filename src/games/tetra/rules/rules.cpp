#include "games/tetra/rules/rules.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace quintet::tetra {

Rules::State Rules::new_game(const Terms& terms) {
  State state{
      .version = terms.version, .mode = static_cast<Mode>(terms.mode), .deal = Random(terms.seed)};
  state.paint.fill(kEmptyRow);
  if (state.digging() || state.versus()) {
    lay_garbage(state);
  }
  return state;
}

Rules::Rules(const Terms& terms) : Rules(new_game(terms)) {}

Rules::Rules(State state) : state_(std::move(state)) {
  // Room for a whole bag more than is ever seen, so that play never allocates.
  state_.queue.reserve(kMostPreviews + 1 + kKindCount);
  if (state_.phase == Phase::Locked && state_.waiting.ticks_left == 0) {
    Events unseen;
    enter_next(unseen);
  }
  fill_queue();
}

bool Rules::apply(Command command, Events& events) {
  if (command.verb == kIncomingVerb) {
    return receive(command.arguments[0], events);
  }
  if (over() || command.verb < 0 || command.verb > static_cast<int>(Verb::HalfTurn)) {
    return false;
  }
  const auto verb = static_cast<Verb>(command.verb);
  if (verb == Verb::SetLevel) {
    return set_level(command.arguments[0], events);
  }
  if (!has_piece()) {
    return buffer(verb);
  }
  if (!steer(verb, events)) {
    return false;
  }
  apply_gravity(0, events);
  return true;
}

void Rules::tick(Events& events) {
  if (over()) {
    return;
  }
  ++state_.ticks;
  state_.duel.threat.tick();
  if (!has_piece()) {
    if (--state_.waiting.ticks_left == 0) {
      enter_next(events);
    }
  } else if (state_.level != kPracticeLevel) {
    fall_or_lock(events);
  }
  if (state_.mode == Mode::Ultra && state_.ticks >= tuning().ultra_ticks && !over()) {
    end(Phase::Finished, events);
  }
}

bool Rules::set_level(int level, Events& events) {
  if (state_.mode != Mode::Marathon || state_.ticks > 0 || state_.pieces > 0 ||
      level < kPracticeLevel || level > kHighestStartingLevel || level == state_.level) {
    return false;
  }
  state_.level = level;
  apply_gravity(0, events);
  return true;
}

void Rules::lock(Events& events) {
  const RowSet cleared = state_.well.lock(piece());
  repaint(cleared, events);
  const Clear clear = score_lock({.lines = std::popcount(cleared),
                                  .spin = state_.falling.spin,
                                  .perfect = state_.well.height() == 0},
                                 state_.level, state_.streak, tuning());
  const int garbage = count_lowest(cleared, state_.garbage.in_well);
  const int attack = state_.versus() ? attack_of(clear, tuning().attack) : 0;
  const int cancelled = state_.duel.strike(attack);
  events.push_back({.type = Event::Type::Locked,
                    .from = piece(),
                    .to = piece(),
                    .garbage = garbage,
                    .clear = clear,
                    .cancelled = cancelled,
                    .sent = attack - cancelled});
  count(clear, garbage, events);

  state_.hold_used = false;
  state_.phase = Phase::Locked;
  state_.waiting = {.ticks_left =
                        tuning().entry_ticks + (clear.lines > 0 ? state_.clear_ticks() : 0)};
  if ((state_.mode == Mode::Sprint && state_.lines >= tuning().sprint_lines) ||
      (state_.digging() && !state_.setup && state_.garbage.left() == 0)) {
    end(Phase::Finished, events);
  } else if (piece().bottom() >= kWellRows) {
    end(Phase::LockedOut, events);
  } else {
    raise_garbage(clear.lines, events);
  }
}

void Rules::count(const Clear& clear, int garbage, Events& events) {
  const std::int64_t levels_before = state_.progress() / tuning().lines_per_level;
  state_.score += clear.points;
  state_.lines += clear.lines;
  ++state_.pieces;
  state_.garbage.in_well -= garbage;
  state_.garbage.cleared += garbage;
  state_.counts.fours += clear.lines >= 4 ? 1 : 0;
  state_.counts.spins += clear.lines > 0 && clear.spin != Spin::None ? 1 : 0;
  const auto levels =
      static_cast<int>(state_.progress() / tuning().lines_per_level - levels_before);
  if (state_.level != kPracticeLevel && !state_.versus() && levels > 0) {
    state_.level = std::min(state_.level + levels, kHighestLevel);
    events.push_back({.type = Event::Type::LevelledUp});
  }
}

void Rules::repaint(RowSet cleared, Events& events) {
  Paint& paint = state_.paint;
  for (const Cell cell : piece().cells()) {
    paint[cell.y][cell.x] = letter_of(piece().kind);
  }
  int kept = 0;
  for (int row = 0; row < kRows; ++row) {
    if (((cleared >> row) & 1U) != 0) {
      events.push_back({.type = Event::Type::RowCleared,
                        .row = row,
                        .paint = paint[row],
                        .garbage = row < state_.garbage.in_well ? 1 : 0});
    } else {
      paint[kept++] = paint[row];
    }
  }
  std::fill(paint.begin() + kept, paint.end(), kEmptyRow);
}

/// A buffered hold happens before the piece appears, and a buffered turn before it falls.
void Rules::enter_next(Events& events) {
  const Waiting asked = std::exchange(state_.waiting, {});
  const Kind next = take_next();
  if (asked.hold) {
    state_.falling.piece = entering(next);
    hold(events);
  } else {
    enter(next, events);
  }
  if (asked.turn && has_piece()) {
    turn(*asked.turn, events);
  }
  apply_gravity(0, events);
}

void Rules::enter(Kind kind, Events& events) {
  const Piece newcomer = entering(kind);
  state_.falling = {.piece = newcomer, .lowest_row = newcomer.bottom()};
  state_.phase = Phase::Falling;
  events.push_back({.type = Event::Type::Entered, .from = newcomer, .to = newcomer});
  if (!state_.well.fits(newcomer)) {
    end(Phase::BlockedOut, events);
  }
}

void Rules::end(Phase phase, Events& events) {
  state_.phase = phase;
  events.push_back({.type = Event::Type::Ended});
}

Kind Rules::take_next() {
  fill_queue();
  const Kind next = state_.queue.front();
  state_.queue.erase(state_.queue.begin());
  fill_queue();
  return next;
}

void Rules::fill_queue() {
  std::vector<Kind>& queue = state_.queue;
  if (std::ssize(queue) >= kMostPreviews) {
    return;
  }
  // Each of the seven goes into a random place among those of its bag so far.
  const std::ptrdiff_t bag = std::ssize(queue);
  for (int kind = 0; kind < kKindCount; ++kind) {
    queue.insert(queue.begin() + bag + state_.deal.below(kind + 1), static_cast<Kind>(kind));
  }
}

}  // namespace quintet::tetra
