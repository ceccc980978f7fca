#include "games/tetra/rules/remarks.hpp"

#include <algorithm>
#include <bit>

#include "games/tetra/rules/placements.hpp"
#include "games/tetra/rules/spin_slots.hpp"

namespace quintet::tetra {
namespace {

/// Nothing but an I reaches the bottom of a shaft this deep.
constexpr int kShaftForABar = 3;

/// Before any row is cleared.
int newly_covered(const Well& well, const Piece& piece) {
  Well after = well;
  for (const Cell cell : piece.cells()) {
    after.fill(cell);
  }
  return count_covered(after) - count_covered(well);
}

/// The filled cells that stand over a covered one.
int count_lids(const Well& well) {
  int lids = 0;
  for (int x = 0; x < kColumns; ++x) {
    lids += std::popcount(well.column(x) >> std::countr_one(well.column(x)));
  }
  return lids;
}

/// Whether it has a cell on top of a column that had a gap in it.
bool lies_over_a_gap(const Rules::State& state, const Piece& piece) {
  return std::ranges::any_of(piece.cells(), [&](Cell cell) {
    const RowSet column = state.well.column(cell.x);
    return std::countr_one(column) < std::bit_width(column) && cell.y >= std::bit_width(column);
  });
}

int deepest_shaft(const Well& well) {
  const Skyline skyline = skyline_of(well);
  int deepest = 0;
  for (int x = 0; x < kColumns; ++x) {
    const int left = x == 0 ? kRows : skyline[x - 1];
    const int right = x == kColumns - 1 ? kRows : skyline[x + 1];
    deepest = std::max(deepest, std::min(left, right) - skyline[x]);
  }
  return deepest;
}

int jaggedness(const Well& well) {
  const Skyline skyline = skyline_of(well);
  int steps = 0;
  for (int x = 1; x < kColumns; ++x) {
    steps += std::abs(skyline[x] - skyline[x - 1]);
  }
  return steps;
}

bool has_clean_place(const Well& well, Kind kind) {
  bool found = false;
  if (well.fits(entering(kind))) {
    Placements(well, kind).each([&](const Piece& piece) {
      found = found || newly_covered(well, piece) <= 0;
    });
  }
  return found;
}

/// Whether the next piece or the held one could clear a row of garbage, or with none any row.
bool can_clear_next(const Rules::State& state) {
  bool found = false;
  for (const Kind kind : {state.queue.front(), state.held.value_or(state.queue.front())}) {
    if (!state.well.fits(entering(kind))) {
      continue;
    }
    Placements(state.well, kind).each([&](const Piece& piece) {
      const int rows = state.garbage.in_well > 0 ? state.garbage.in_well : kRows;
      found = found || count_lowest(Well(state.well).lock(piece), rows) > 0;
    });
  }
  return found;
}

bool tops_out(const Placed& move) {
  const Rules::State& state = move.after.state();
  return move.after.over() ? state.phase != Phase::Finished
                           : !state.well.fits(entering(state.queue.front()));
}

/// Of the stack that is left, where nothing worse is to be said.
Text flaw_in_shape(const Rules& before, const Placed& played, const Placed& better) {
  const Well& left = played.after.state().well;
  const Well& other = better.after.state().well;
  // A hold into an empty box plays the next piece at once.
  const bool next_is_to_come = before.state().held || !(played.held_first || better.held_first);
  if (const Kind next = before.state().queue.front();
      next_is_to_come && !has_clean_place(left, next) && has_clean_place(other, next)) {
    const char letter = letter_of(next);
    return {"tetra.fault-no-place", Text::verbatim({&letter, 1})};
  }
  if (next_is_to_come &&
      played.after.state().garbage.cleared <= better.after.state().garbage.cleared &&
      can_clear_next(better.after.state()) && !can_clear_next(played.after.state())) {
    return better.after.state().garbage.in_well > 0 ? "tetra.fault-no-dig" : "tetra.fault-no-line";
  }
  if (const int depth = deepest_shaft(left); depth >= kShaftForABar &&
                                             depth > deepest_shaft(before.state().well) &&
                                             depth > deepest_shaft(other)) {
    return {"tetra.fault-shaft", depth};
  }
  if (left.height() > other.height()) {
    return {"tetra.fault-height", left.height(), other.height()};
  }
  return jaggedness(left) > jaggedness(other) ? "tetra.fault-jagged" : "tetra.fault-other";
}

}  // namespace

int count_covered(const Well& well) {
  int covered = 0;
  for (int x = 0; x < kColumns; ++x) {
    covered += std::bit_width(well.column(x)) - std::popcount(well.column(x));
  }
  return covered;
}

Text fault_of(const Rules& before, const Placed& played, const Placed& better) {
  const Well& left = played.after.state().well;
  const Well& other = better.after.state().well;
  if (tops_out(played) && !tops_out(better)) {
    return "tetra.fault-top";
  }
  const int covered = newly_covered(before.state().well, played.piece);
  if (covered > 0 && played.clear.lines == 0 && count_covered(left) > count_covered(other)) {
    return {"tetra.fault-covered", covered};
  }
  if (better.clear.lines > played.clear.lines) {
    return {"tetra.fault-lines", better.clear.lines};
  }
  if (lies_over_a_gap(before.state(), played.piece) && count_lids(left) > count_lids(other) &&
      count_lids(left) > count_lids(before.state().well)) {
    return "tetra.fault-buried";
  }
  return flaw_in_shape(before, played, better);
}

Text merit_of(const Rules& before, const Placed& played) {
  const Clear& clear = played.clear;
  if (clear.perfect) {
    return "tetra.merit-perfect";
  }
  if (clear.lines > 0 && clear.spin != Spin::None) {
    return {"tetra.merit-spin", clear.lines};
  }
  const Well& well = before.state().well;
  if (const int opened = count_covered(well) - count_covered(played.after.state().well);
      opened > 0 && clear.lines < 4 && before.state().garbage.to_come == 0) {
    return {"tetra.merit-opened", opened};
  }
  if (clear.lines > 0) {
    return {"tetra.merit-lines", clear.lines};
  }
  return newly_covered(well, played.piece) <= 0 ? "tetra.merit-fit" : "tetra.merit-other";
}

}  // namespace quintet::tetra
