#pragma once

#include <algorithm>
#include <array>

namespace quintet::tetra {

/// A position may hold rows that are already full, so one piece can clear more than a table lists;
/// and a combo can run past the end of its own.
template <std::size_t Size>
constexpr int entry_or_last(const std::array<int, Size>& table, int index) {
  return table[std::min<std::size_t>(index, Size - 1)];
}

/// The rows that a clear sends in Versus.
struct AttackTable {
  /// By the number of lines. A perfect clear has its own figure in place of these.
  std::array<int, 5> lines{0, 0, 1, 2, 4};
  std::array<int, 4> spin{0, 2, 4, 6};
  std::array<int, 3> mini_spin{0, 0, 1};
  int perfect = 10;

  /// These are added. A combo goes by the clears in a row before this one.
  int back_to_back = 1;
  std::array<int, 12> combo{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
};

/// The numbers that a version of the rules may vary. A view reads them from the rules that it
/// shows.
struct Tuning {
  int lock_ticks = 30;
  int lock_restarts = 15;
  int entry_ticks = 6;
  int clear_ticks = 18;

  /// Versus has this in place of `clear_ticks`, so that an attack does not cost its maker the pace.
  int versus_clear_ticks = 12;

  int lines_per_level = 10;
  int sprint_lines = 40;
  int ultra_ticks = 2 * 60 * 60;

  /// The rows of garbage in each length of Dig, and the most that are in the well at once.
  std::array<int, 3> dig_rows{10, 18, 40};
  int garbage_in_well = 10;

  /// In Versus: how long an attack waits before it may rise, and the most rows that rise at once.
  AttackTable attack;
  int ripening_ticks = 30;
  int most_rows_rising = 8;

  /// By the number of lines, before they are multiplied by the level plus one.
  std::array<int, 5> line_points{0, 100, 300, 500, 800};
  std::array<int, 4> spin_points{400, 800, 1200, 1600};
  std::array<int, 3> mini_spin_points{100, 200, 400};
  std::array<int, 5> perfect_points{0, 800, 1200, 1800, 2000};
  int back_to_back_perfect_points = 3200;
  int combo_points = 50;

  /// For each row, and not multiplied.
  int fast_drop_points = 1;
  int hard_drop_points = 2;

  /// How long a row takes at each level: (0.8 - 0.007 level) ^ level seconds. Past the end of the
  /// table the fall is instant.
  std::array<int, 18> row_microseconds{1'000'000, 793'000, 617'796, 472'729, 355'197, 262'004,
                                       189'677,   134'735, 93'882,  64'152,  42'976,  28'218,
                                       18'153,    11'439,  7'059,   4'264,   2'520,   1'457};

  constexpr bool falls_instantly(int level) const { return level >= std::ssize(row_microseconds); }

  /// For a level whose fall is not instant; see `kFallPerTick`. Practice has level 0's, for its
  /// fast drop.
  constexpr int fall_per_row(int level) const {
    return 60 * row_microseconds[level < 0 ? 0 : level];
  }
};

/// One for each version of the rules, from 1.
inline constexpr std::array kTunings{Tuning{}};

constexpr const Tuning& tuning_of(int version) {
  return kTunings[version - 1];
}

/// It has no gravity, and only a hard drop locks.
constexpr int kPracticeLevel = -1;
constexpr int kHighestStartingLevel = 19;

/// Far past any game, and far from overflow.
constexpr int kHighestLevel = 1'000'000;

/// A fall is counted in sixtieths of a microsecond, in which both a tick and a row are whole.
constexpr int kFallPerTick = 1'000'000;

}  // namespace quintet::tetra
