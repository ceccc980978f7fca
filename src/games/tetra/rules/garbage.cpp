// How garbage comes into the well: in Dig from a store, and in Versus from across.

#include "games/tetra/rules/garbage.hpp"

#include <algorithm>

#include "games/tetra/rules/rules.hpp"

namespace quintet::tetra {
namespace {

void raise_row(Rules::State& state, int hole) {
  state.well.raise(hole);
  std::ranges::rotate(state.paint, state.paint.end() - 1);
  state.paint[0].fill('#');
  state.paint[0][hole] = '.';
  ++state.garbage.in_well;
}

/// Tops the well's garbage up to `wanted` rows, as far as there is room. Returns how many rose.
int raise_from_store(Rules::State& state, int wanted) {
  Garbage& garbage = state.garbage;
  int rows = 0;
  while (garbage.to_come > 0 && garbage.in_well < wanted && state.well.height() < kRows) {
    --garbage.to_come;
    raise_row(state, garbage.deal_hole());
    ++rows;
  }
  return rows;
}

/// Raises up to `wanted` of the waiting rows, as far as there is room. Returns how many rose.
int raise_from_threat(Rules::State& state, int wanted) {
  Threat& threat = state.duel.threat;
  int rows = 0;
  while (rows < wanted && state.well.height() < kRows) {
    raise_row(state, threat.volleys().front().hole);
    rows += threat.remove(1);
  }
  return rows;
}

/// Garbage waits for a combo to end, so that the well never sinks and rises at once.
int garbage_wanted(const Rules::State& state, int lines_cleared) {
  if (state.setup && state.setup->rise_every > 0) {
    return is_every(state.setup->rise_every, state.pieces)
               ? std::min(state.garbage.in_well + 1, kWellRows)
               : 0;
  }
  if (lines_cleared > 0) {
    return 0;
  }
  return state.versus() ? std::min(state.duel.threat.ripe_rows(), state.tuning().most_rows_rising)
                        : state.tuning().garbage_in_well;
}

}  // namespace

void Rules::lay_garbage(State& state) {
  Garbage& garbage = state.garbage;
  garbage.holes = Random(state.deal.next());
  garbage.last_hole = garbage.holes.below(kColumns);
  if (state.digging()) {
    const int length = static_cast<int>(state.mode) - static_cast<int>(Mode::Dig10);
    garbage.to_come = state.tuning().dig_rows[length];
    raise_from_store(state, state.tuning().garbage_in_well);
  }
}

bool Rules::receive(int rows, Events& events) {
  if (over() || !state_.versus() || rows < 1 || rows > kMostIncoming) {
    return false;
  }
  state_.duel.received += rows;
  state_.duel.threat.add(
      {.rows = rows, .hole = state_.garbage.deal_hole(), .ticks_left = tuning().ripening_ticks});
  events.push_back({.type = Event::Type::AttackCame, .garbage = rows});
  return true;
}

void Rules::raise_garbage(int lines_cleared, Events& events) {
  const int wanted = garbage_wanted(state_, lines_cleared);
  const int rows =
      state_.versus() ? raise_from_threat(state_, wanted) : raise_from_store(state_, wanted);
  if (rows > 0) {
    events.push_back({.type = Event::Type::GarbageRose, .garbage = rows});
  }
  // Otherwise a tower that reached the top of the room would keep all attack out.
  if (state_.versus() && rows < wanted) {
    end(Phase::LockedOut, events);
  }
}

}  // namespace quintet::tetra
