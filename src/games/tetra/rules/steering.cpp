// How the falling piece moves, under the player's hand and by itself.

#include <algorithm>
#include <utility>

#include "games/tetra/rules/rules.hpp"

namespace quintet::tetra {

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
  if (const std::optional<Turn> way = turn_of(verb)) {
    return turn(*way, events);
  }
  switch (verb) {
    case Verb::Left:
    case Verb::Right:
      return shift(verb == Verb::Left ? -1 : 1, events);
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
  if (const std::optional<Turn> way = turn_of(verb)) {
    return std::exchange(waiting.turn, way) != way;
  }
  return verb == Verb::Hold && !std::exchange(waiting.hold, true);
}

bool Rules::shift(int columns, Events& events) {
  const Piece shifted = piece().moved({columns, 0});
  if (!state_.well.fits(shifted)) {
    return false;
  }
  restart_lock_delay();
  move_to(shifted, Event::Type::Shifted, events);
  return true;
}

bool Rules::turn(Turn way, Events& events) {
  const std::optional<Well::Turned> result = state_.well.turn(piece(), way);
  if (!result) {
    return false;
  }
  restart_lock_delay();
  move_to(result->piece, Event::Type::Turned, events);
  state_.falling.spin = spin_of(state_.well, result->piece, result->kick);
  return true;
}

bool Rules::step_down(Events& events) {
  if (resting()) {
    return false;
  }
  state_.falling.fall = 0;
  state_.score += tuning().fast_drop_points;
  move_to(piece().moved({0, -1}), Event::Type::Stepped, events);
  return true;
}

void Rules::hard_drop(Events& events) {
  const Piece landing = state_.well.landing(piece());
  state_.score += std::int64_t{tuning().hard_drop_points} * (piece().corner.y - landing.corner.y);
  move_to(landing, Event::Type::Dropped, events);
  lock(events);
}

bool Rules::hold(Events& events) {
  if (state_.hold_used) {
    return false;
  }
  state_.hold_used = true;
  events.push_back({.type = Event::Type::Held, .from = piece()});
  const std::optional<Kind> released = std::exchange(state_.held, piece().kind);
  enter(released ? *released : take_next(), events);
  return true;
}

/// Going anywhere cancels a spin, and a new lowest row gives the whole lock delay back.
void Rules::move_to(const Piece& to, Event::Type type, Events& events) {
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
    move_to(piece().moved({0, -rows}), Event::Type::Fell, events);
  }
}

}  // namespace quintet::tetra
