#include "games/tetra/rules/scoring.hpp"

#include <algorithm>

namespace quintet::tetra {
namespace {

int base_points(const Clear& clear, const Tuning& tuning) {
  if (clear.spin == Spin::None) {
    return entry_or_last(tuning.line_points, clear.lines);
  }
  return clear.spin == Spin::Mini ? entry_or_last(tuning.mini_spin_points, clear.lines)
                                  : entry_or_last(tuning.spin_points, clear.lines);
}

}  // namespace

Spin spin_of(const Well& well, const Piece& piece, int kick) {
  // Clockwise from the top left, so that the two in front of facing n are n and n + 1.
  constexpr std::array<Cell, 4> kCorners{{{0, 2}, {2, 2}, {2, 0}, {0, 0}}};
  const auto filled = [&](Cell corner) { return well.filled(piece.corner + corner); };
  if (piece.kind != Kind::T || std::ranges::count_if(kCorners, filled) < 3) {
    return Spin::None;
  }
  const bool faces_both =
      filled(kCorners[piece.facing]) && filled(kCorners[(piece.facing + 1) % 4]);
  const bool last_kick = kick == std::ssize(Kicks()) - 1;
  return faces_both || last_kick ? Spin::Full : Spin::Mini;
}

Clear carry_streak(Clear clear, Streak& streak) {
  if (clear.lines == 0) {
    streak.clears = 0;
  } else {
    const bool hard_won = clear.lines >= 4 || clear.spin != Spin::None;
    clear.back_to_back = hard_won && streak.hard_won;
    clear.combo = streak.clears;
    streak = {.clears = streak.clears + 1, .hard_won = hard_won};
  }
  return clear;
}

Clear score_lock(Clear clear, int level, Streak& streak, const Tuning& tuning) {
  clear = carry_streak(clear, streak);
  std::int64_t points = base_points(clear, tuning);
  points += clear.back_to_back ? points / 2 : 0;
  points += std::int64_t{tuning.combo_points} * clear.combo;
  if (clear.perfect) {
    points += clear.back_to_back && clear.lines >= 4
                  ? tuning.back_to_back_perfect_points
                  : entry_or_last(tuning.perfect_points, clear.lines);
  }
  clear.points = points * (std::max(level, 0) + 1);
  return clear;
}

}  // namespace quintet::tetra
