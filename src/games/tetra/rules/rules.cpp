#include "games/tetra/rules/rules.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/tick_clock.hpp"

namespace quintet::tetra {
namespace {

using Type = Event::Type;

/// Tops the well's garbage up to `wanted` rows, as far as there is room. Returns how many rose.
int raise_garbage(Rules::State& state, int wanted) {
  Garbage& garbage = state.garbage;
  int rows = 0;
  while (garbage.to_come > 0 && garbage.in_well < wanted && state.well.height() < kRows) {
    const int hole = garbage.deal_row();
    state.well.raise(hole);
    std::ranges::rotate(state.paint, state.paint.end() - 1);
    state.paint[0].fill('#');
    state.paint[0][hole] = '.';
    ++rows;
  }
  return rows;
}

Rules::State new_game(const Terms& terms) {
  Rules::State state{
      .version = terms.version, .mode = static_cast<Mode>(terms.mode), .deal = Random(terms.seed)};
  state.paint.fill(kEmptyRow);
  if (state.digging()) {
    Garbage& garbage = state.garbage;
    garbage.to_come = state.tuning().dig_rows[terms.mode - static_cast<int>(Mode::Dig10)];
    garbage.holes = Random(state.deal.next());
    garbage.last_hole = garbage.holes.below(kColumns);
    raise_garbage(state, state.tuning().garbage_in_well);
  }
  return state;
}

/// Dig's garbage waits for a combo to end, so that the well never sinks and rises at once.
int garbage_wanted(const Rules::State& state, int lines_cleared) {
  if (state.setup && state.setup->rise_every > 0) {
    return is_every(state.setup->rise_every, state.pieces)
               ? std::min(state.garbage.in_well + 1, kWellRows)
               : 0;
  }
  return lines_cleared == 0 ? state.tuning().garbage_in_well : 0;
}

int count_cells(const Well& well) {
  int cells = 0;
  for (int x = 0; x < kColumns; ++x) {
    cells += std::popcount(well.column(x));
  }
  return cells;
}

std::int64_t count_gems(const Rules::State& state) {
  std::int64_t gems = 0;
  for (int row = 0; state.setup && row < state.garbage.in_well; ++row) {
    gems += std::ranges::count(state.paint[row], kGem);
  }
  return gems;
}

/// Only a finished run has a pace, so that a quick start is no feat.
std::int64_t rows_a_minute(const Rules::State& state) {
  constexpr std::int64_t kTicksPerMinute = std::int64_t{60} * TickClock::kTicksPerSecond;
  // A snapshot may claim more rows than can be multiplied.
  constexpr std::int64_t kMostRows = 1'000'000;
  if (state.phase != Phase::Finished || state.ticks == 0) {
    return 0;
  }
  return std::min(state.progress(), kMostRows) * kTicksPerMinute / state.ticks;
}

}  // namespace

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
  if (over() || command.verb < 0 || command.verb > static_cast<int>(Verb::SetLevel)) {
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

Standing Rules::standing() const {
  Standing standing{.ranked = state_.level != kPracticeLevel,
                    .tallies = {{{kLinesTally, state_.lines},
                                 {"level", state_.level},
                                 {kTicksTally, state_.ticks},
                                 {kGarbageTally, state_.garbage.cleared},
                                 {kFilledTally, count_cells(state_.well)},
                                 {kGemsLeftTally, count_gems(state_)},
                                 {kFoursTally, state_.setup.value_or(Setup()).fours},
                                 {kSpinsTally, state_.setup.value_or(Setup()).spins},
                                 {"pace", rows_a_minute(state_)}}}};
  if (state_.phase == Phase::Finished) {
    standing.verdict = Verdict::Won;
    const std::string_view cleared = state_.digging() ? "garbage-cleared" : "lines-cleared";
    standing.why = state_.mode == Mode::Ultra ? "time-up" : cleared;
  } else if (over()) {
    standing.verdict = Verdict::Lost;
    standing.why = state_.phase == Phase::BlockedOut ? "blocked-out" : "locked-out";
  }
  return standing;
}

/// Once its restarts are spent, the delay runs on in the air too. Otherwise a piece that is kicked
/// off the floor again and again would never lock.
void Rules::fall_or_lock(Events& events) {
  Falling& falling = state_.falling;
  if (resting() || falling.restarts_used == tuning().lock_restarts) {
    falling.resting_ticks = std::min(falling.resting_ticks + 1, tuning().lock_ticks);
  }
  apply_gravity(kFallPerTick, events);
  if (resting() && falling.resting_ticks == tuning().lock_ticks) {
    lock(events);
  }
}

bool Rules::steer(Verb verb, Events& events) {
  switch (verb) {
    case Verb::Left:
    case Verb::Right:
      return shift(verb == Verb::Left ? -1 : 1, events);
    case Verb::TurnRight:
    case Verb::TurnLeft:
      return turn(verb == Verb::TurnRight ? Turn::Right : Turn::Left, events);
    case Verb::Down:
      return step_down(events);
    case Verb::Hard:
      hard_drop(events);
      return true;
    default:
      return hold(events);
  }
}

bool Rules::buffer(Verb verb) {
  Waiting& waiting = state_.waiting;
  if (verb == Verb::TurnRight || verb == Verb::TurnLeft) {
    const Turn way = verb == Verb::TurnRight ? Turn::Right : Turn::Left;
    return std::exchange(waiting.turn, way) != way;
  }
  return verb == Verb::Hold && !std::exchange(waiting.hold, true);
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

bool Rules::shift(int columns, Events& events) {
  const Piece shifted = piece().moved({columns, 0});
  if (!state_.well.fits(shifted)) {
    return false;
  }
  restart_lock_delay();
  move_to(shifted, Type::Shifted, events);
  return true;
}

bool Rules::turn(Turn way, Events& events) {
  const std::optional<Well::Turned> result = state_.well.turn(piece(), way);
  if (!result) {
    return false;
  }
  restart_lock_delay();
  move_to(result->piece, Type::Turned, events);
  state_.falling.spin = spin_of(state_.well, result->piece, result->kick);
  return true;
}

bool Rules::step_down(Events& events) {
  if (resting()) {
    return false;
  }
  state_.falling.fall = 0;
  state_.score += tuning().fast_drop_points;
  move_to(piece().moved({0, -1}), Type::Stepped, events);
  return true;
}

void Rules::hard_drop(Events& events) {
  const Piece landing = state_.well.landing(piece());
  state_.score += std::int64_t{tuning().hard_drop_points} * (piece().corner.y - landing.corner.y);
  move_to(landing, Type::Dropped, events);
  lock(events);
}

bool Rules::hold(Events& events) {
  if (state_.hold_used) {
    return false;
  }
  state_.hold_used = true;
  events.push_back({.type = Type::Held, .from = piece()});
  const std::optional<Kind> released = std::exchange(state_.held, piece().kind);
  enter(released ? *released : take_next(), events);
  return true;
}

/// Going anywhere cancels a spin, and a new lowest row gives the whole lock delay back.
void Rules::move_to(const Piece& to, Type type, Events& events) {
  Falling& falling = state_.falling;
  events.push_back({.type = type, .from = falling.piece, .to = to});
  if (to != falling.piece) {
    falling.spin = Spin::None;
  }
  falling.piece = to;
  if (to.bottom() < falling.lowest_row) {
    falling.lowest_row = to.bottom();
    falling.resting_ticks = 0;
    falling.restarts_used = 0;
  }
}

/// A move in the air, before the delay has begun, uses no restart.
void Rules::restart_lock_delay() {
  Falling& falling = state_.falling;
  if ((resting() || falling.resting_ticks > 0) && falling.restarts_used < tuning().lock_restarts) {
    ++falling.restarts_used;
    falling.resting_ticks = 0;
  }
}

void Rules::apply_gravity(int fall, Events& events) {
  if (!has_piece()) {
    return;
  }
  int& fallen = state_.falling.fall;
  const int room = piece().corner.y - state_.well.landing(piece()).corner.y;
  int rows = room;
  if (!tuning().falls_instantly(state_.level)) {
    fallen += fall;
    rows = std::min(fallen / tuning().fall_per_row(state_.level), room);
    fallen = rows == room ? 0 : fallen % tuning().fall_per_row(state_.level);
  }
  if (rows > 0) {
    move_to(piece().moved({0, -rows}), Type::Fell, events);
  }
}

void Rules::lock(Events& events) {
  const RowSet cleared = state_.well.lock(piece());
  repaint(cleared, events);
  const Clear clear = score_lock({.lines = std::popcount(cleared),
                                  .spin = state_.falling.spin,
                                  .perfect = state_.well.height() == 0},
                                 state_.level, state_.streak, tuning());
  const int garbage = count_lowest(cleared, state_.garbage.in_well);
  events.push_back(
      {.type = Type::Locked, .from = piece(), .to = piece(), .garbage = garbage, .clear = clear});
  count(clear, garbage, events);

  state_.hold_used = false;
  state_.phase = Phase::Locked;
  state_.waiting = {.ticks_left =
                        tuning().entry_ticks + (clear.lines > 0 ? tuning().clear_ticks : 0)};
  if ((state_.mode == Mode::Sprint && state_.lines >= tuning().sprint_lines) ||
      (state_.digging() && !state_.setup && state_.garbage.left() == 0)) {
    end(Phase::Finished, events);
  } else if (piece().bottom() >= kWellRows) {
    end(Phase::LockedOut, events);
  } else if (const int rows = raise_garbage(state_, garbage_wanted(state_, clear.lines));
             rows > 0) {
    events.push_back({.type = Type::GarbageRose, .garbage = rows});
  }
}

void Rules::count(const Clear& clear, int garbage, Events& events) {
  const std::int64_t levels_before = state_.progress() / tuning().lines_per_level;
  state_.score += clear.points;
  state_.lines += clear.lines;
  ++state_.pieces;
  state_.garbage.in_well -= garbage;
  state_.garbage.cleared += garbage;
  if (state_.setup) {
    state_.setup->fours += clear.lines >= 4 ? 1 : 0;
    state_.setup->spins += clear.lines > 0 && clear.spin != Spin::None ? 1 : 0;
  }
  const auto levels =
      static_cast<int>(state_.progress() / tuning().lines_per_level - levels_before);
  if (state_.level != kPracticeLevel && levels > 0) {
    state_.level = std::min(state_.level + levels, kHighestLevel);
    events.push_back({.type = Type::LevelledUp});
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
      events.push_back({.type = Type::RowCleared,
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
  events.push_back({.type = Type::Entered, .from = newcomer, .to = newcomer});
  if (!state_.well.fits(newcomer)) {
    end(Phase::BlockedOut, events);
  }
}

void Rules::end(Phase phase, Events& events) {
  state_.phase = phase;
  events.push_back({.type = Type::Ended});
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
