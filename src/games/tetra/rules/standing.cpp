// What the rules say of a run.

#include <algorithm>
#include <bit>

#include "core/tick_clock.hpp"
#include "games/tetra/rules/rules.hpp"

namespace quintet::tetra {
namespace {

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

Standing Rules::standing() const {
  Standing standing{.ranked = state_.level != kPracticeLevel,
                    .tallies = {{{kLinesTally, state_.lines},
                                 {"level", state_.level},
                                 {kTicksTally, state_.ticks},
                                 {kGarbageTally, state_.garbage.cleared},
                                 {kFilledTally, count_cells(state_.well)},
                                 {kGemsLeftTally, count_gems(state_)},
                                 {kFoursTally, state_.counts.fours},
                                 {kSpinsTally, state_.counts.spins},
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

Exchange Rules::exchange() const {
  constexpr int kWholePeril = 100;
  const Duel& duel = state_.duel;
  const int waiting = duel.threat.rows();
  const int rows = std::min(state_.well.height() + waiting, kWellRows);
  return {.attack = duel.attack,
          .best_attack = duel.best_attack,
          .sent = duel.sent,
          .received = duel.received,
          .waiting = waiting,
          .peril = rows * kWholePeril / kWellRows};
}

}  // namespace quintet::tetra
