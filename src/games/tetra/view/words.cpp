#include "games/tetra/view/words.hpp"

#include <algorithm>
#include <cmath>

#include "core/strings.hpp"
#include "core/tick_clock.hpp"
#include "games/tetra/rules/tuning.hpp"

namespace quintet::tetra {
namespace {

constexpr int kTicksPerSecond = TickClock::kTicksPerSecond;

Text speed_at(int level, const Tuning& tuning) {
  if (level == kPracticeLevel || tuning.falls_instantly(level)) {
    return level == kPracticeLevel ? "tetra.no-speed" : "tetra.instant";
  }
  const int tenths =
      (10'000'000 + tuning.row_microseconds[level] / 2) / tuning.row_microseconds[level];
  return {"tetra.rows-a-second",
          tenths < 100 ? Text::hundredths(std::int64_t{10} * tenths) : tenths / 10};
}

Text pieces_a_second(std::int64_t pieces, std::int64_t ticks) {
  const double seconds =
      static_cast<double>(std::max<std::int64_t>(ticks, kTicksPerSecond)) / kTicksPerSecond;
  return Text::hundredths(std::llround(100 * static_cast<double>(pieces) / seconds));
}

}  // namespace

Text name_of(const Clear& clear) {
  constexpr std::array kPlain{"", "", "tetra.double", "tetra.triple", "tetra.four"};
  constexpr std::array kSpins{"tetra.spin", "tetra.spin-1", "tetra.spin-2", "tetra.spin-3"};
  constexpr std::array kMinis{"tetra.mini", "tetra.mini-1", "tetra.mini-2"};
  if (clear.perfect) {
    return "tetra.perfect";
  }
  if (clear.spin == Spin::None) {
    return kPlain[std::min(clear.lines, 4)];
  }
  return clear.spin == Spin::Mini ? kMinis[std::min(clear.lines, 2)]
                                  : kSpins[std::min(clear.lines, 3)];
}

Text streak_of(const Clear& clear) {
  if (clear.combo == 0) {
    return clear.back_to_back ? "tetra.back-to-back" : "";
  }
  return {clear.back_to_back ? "tetra.back-to-back-combo" : "tetra.combo", clear.combo};
}

std::optional<int> last_seconds(const Rules::State& state) {
  constexpr int kHurrySeconds = 10;
  const std::int64_t left =
      state.tuning().ultra_ticks / kTicksPerSecond - state.ticks / kTicksPerSecond;
  const bool hurried = state.mode == Mode::Ultra && left > 0 && left <= kHurrySeconds;
  return hurried ? std::optional(static_cast<int>(left)) : std::nullopt;
}

std::array<HudStat, 4> stats_of(const Rules::State& state) {
  if (state.setup) {
    return {};
  }
  const Text lines = state.mode == Mode::Sprint
                         ? Text("text.out-of", state.lines, state.tuning().sprint_lines)
                         : Text(state.lines);
  std::array<HudStat, 4> stats{
      {{"hud.lines", lines}, {"tetra.speed", speed_at(state.level, state.tuning())}}};
  if (state.digging()) {
    stats[0] = {"hud.left", state.garbage.left()};
  }
  if (state.mode != Mode::Marathon) {
    // Both are coarse, so that the page is not rewritten on every tick.
    constexpr int kPaceTicks = 12;
    const std::int64_t seconds = state.ticks / kTicksPerSecond;
    const std::int64_t left =
        std::max<std::int64_t>(state.tuning().ultra_ticks / kTicksPerSecond - seconds, 0);
    stats[2] = {"hud.time", Text::verbatim(as_clock(state.mode == Mode::Ultra ? left : seconds)),
                last_seconds(state).has_value()};
    const std::int64_t ticks = (state.ticks + kPaceTicks / 2) / kPaceTicks * kPaceTicks;
    stats[3] = {"tetra.pace", {"tetra.pace-value", pieces_a_second(state.pieces, ticks)}};
  }
  return stats;
}

Figures figures_of(const Rules::State& state) {
  if (state.mode != Mode::Marathon || state.setup) {
    return {};
  }
  return {{{"tetra.pace", {"tetra.pace-value", pieces_a_second(state.pieces, state.ticks)}},
           {"tetra.fours", state.counts.fours},
           {"tetra.spins", state.counts.spins}}};
}

Text describe_garbage(const Rules::State& state) {
  const Garbage& garbage = state.garbage;
  if (garbage.in_well == 0) {
    return {};
  }
  return {"tetra.garbage-board", garbage.left(), state.well.gap_in(garbage.in_well - 1) + 1};
}

TextId banner_of(const Rules::State& state) {
  if (state.phase != Phase::Finished) {
    return "results.over";
  }
  return state.mode == Mode::Ultra ? "tetra.time-up" : "results.finished";
}

Text reason_for(const Rules::State& state) {
  if (state.phase == Phase::Finished && state.digging()) {
    return {"tetra.dug", state.garbage.cleared, state.pieces};
  }
  if (state.phase == Phase::Finished) {
    return {"tetra.finished", state.lines, pieces_a_second(state.pieces, state.ticks)};
  }
  return Text(state.phase == Phase::BlockedOut ? "tetra.blocked-out" : "tetra.locked-out",
              state.lines)
      .then(state.digging() && !state.setup ? Text("tetra.garbage-left", state.garbage.left())
                                            : Text())
      .then(state.level == kPracticeLevel && !state.setup ? "tetra.practice" : "");
}

}  // namespace quintet::tetra
