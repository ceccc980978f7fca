#include "games/tetra/view/words.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "core/tick_clock.hpp"
#include "games/tetra/rules/tuning.hpp"

namespace quintet::tetra {
namespace {

constexpr int kTicksPerSecond = TickClock::kTicksPerSecond;

ShortText speed_at(int level, const Tuning& tuning) {
  if (level == kPracticeLevel || tuning.falls_instantly(level)) {
    return ShortText(level == kPracticeLevel ? "None" : "Instant");
  }
  const int tenths =
      (10'000'000 + tuning.row_microseconds[level] / 2) / tuning.row_microseconds[level];
  return tenths < 100 ? ShortText(tenths / 10, ".", tenths % 10, "/s")
                      : ShortText(tenths / 10, "/s");
}

ShortText pieces_a_second(std::int64_t pieces, std::int64_t ticks) {
  const double seconds =
      static_cast<double>(std::max<std::int64_t>(ticks, kTicksPerSecond)) / kTicksPerSecond;
  const std::int64_t hundredths = std::llround(100 * static_cast<double>(pieces) / seconds);
  return ShortText(hundredths / 100, ".", hundredths / 10 % 10, hundredths % 10);
}

}  // namespace

ShortText name_of(const Clear& clear) {
  constexpr std::array kLines{"", " single", " double", " triple"};
  constexpr std::array kPlain{"", "", "Double", "Triple", "Tetra!"};
  if (clear.perfect) {
    return ShortText("Perfect clear!");
  }
  if (clear.spin == Spin::None) {
    return ShortText(kPlain[std::min(clear.lines, 4)]);
  }
  return ShortText(clear.spin == Spin::Mini ? "Mini " : "", "T-spin",
                   kLines[std::min(clear.lines, 3)]);
}

ShortText streak_of(const Clear& clear) {
  if (clear.combo == 0) {
    return ShortText(clear.back_to_back ? "Back to back" : "");
  }
  return ShortText(clear.back_to_back ? "Back to back, combo " : "Combo ", clear.combo);
}

std::optional<int> last_seconds(const Rules::State& state) {
  constexpr int kHurrySeconds = 10;
  const std::int64_t left =
      state.tuning().ultra_ticks / kTicksPerSecond - state.ticks / kTicksPerSecond;
  const bool hurried = state.mode == Mode::Ultra && left > 0 && left <= kHurrySeconds;
  return hurried ? std::optional(static_cast<int>(left)) : std::nullopt;
}

std::array<HudStat, 4> stats_of(const Rules::State& state) {
  const ShortText lines = state.mode == Mode::Sprint
                              ? ShortText(state.lines, "/", state.tuning().sprint_lines)
                              : ShortText(state.lines);
  std::array<HudStat, 4> stats{
      {{"Lines", lines}, {"Speed", speed_at(state.level, state.tuning())}}};
  if (state.mode != Mode::Marathon) {
    // Both are coarse, so that the page is not rewritten on every tick.
    constexpr int kPaceTicks = 12;
    const std::int64_t seconds = state.ticks / kTicksPerSecond;
    const std::int64_t left =
        std::max<std::int64_t>(state.tuning().ultra_ticks / kTicksPerSecond - seconds, 0);
    stats[2] = {"Time", ShortText(as_clock(state.mode == Mode::Ultra ? left : seconds)),
                last_seconds(state).has_value()};
    stats[3] = {"Pieces/s", pieces_a_second(state.pieces, (state.ticks + kPaceTicks / 2) /
                                                              kPaceTicks * kPaceTicks)};
  }
  return stats;
}

std::string_view banner_of(const Rules::State& state) {
  if (state.phase != Phase::Finished) {
    return "Game over";
  }
  return state.mode == Mode::Sprint ? "Finished!" : "Time!";
}

std::string reason_for(const Rules::State& state) {
  const std::string lines = with_commas(state.lines) + (state.lines == 1 ? " line" : " lines");
  if (state.phase == Phase::Finished) {
    return lines + " at " + std::string(pieces_a_second(state.pieces, state.ticks).view()) +
           " pieces a second.";
  }
  const char* cause = state.phase == Phase::BlockedOut ? "The next piece had no room to enter"
                                                       : "A piece locked above the well";
  const char* footnote = state.level == kPracticeLevel ? " Practice is not ranked." : "";
  return cause + (state.lines > 0 ? ", after " + lines : "") + "." + footnote;
}

}  // namespace quintet::tetra
