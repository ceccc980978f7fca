#pragma once

#include <array>
#include <cstdint>
#include <numbers>
#include <utility>

#include "games/bubbles/rules/cells.hpp"
#include "games/bubbles/rules/tuning.hpp"

namespace quintet::bubbles {

/// A bubble's colour, in the order in which the rounds bring them in.
enum class Hue : std::uint8_t { Red, Yellow, Green, Purple, Cyan, Pink };

constexpr std::array kHues{Hue::Red, Hue::Yellow, Hue::Green, Hue::Purple, Hue::Cyan, Hue::Pink};

constexpr int kSmallestMatch = 3;

/// Lengths are in bubble diameters, from the cannon's pivot, with y up.
constexpr double kCeilingHeight = 15.5;
constexpr double kDangerHeight = 2;
constexpr double kRadius = 0.5;
constexpr double kRowHeight = std::numbers::sqrt3 / 2;

/// How many rows fit between the ceiling's starting height and the danger line.
constexpr int kSafeRows = 1 + static_cast<int>((kCeilingHeight - kDangerHeight - 1) / kRowHeight);
static_assert(kSafeRows + 1 == kRows);

/// From the cannon's pivot, with y up.
struct Point {
  double x = 0;
  double y = 0;
};

/// The centre of `cell`, under a ceiling that has come down by `drops` rows.
constexpr Point centre_of(Cell cell, int drops) {
  const int row = row_of(cell);
  return {.x = cell - cell_at(row, 0) - (columns_in(row) - 1) * kRadius,
          .y = kCeilingHeight - kRadius - (row + drops) * kRowHeight};
}

/// What a landing bubble takes off the board.
struct Match {
  Cells popped;
  Cells fallen;

  bool made() const { return !popped.empty(); }
  int points(const Tuning& tuning) const {
    return tuning.pop_points * popped.count() + tuning.points_for_fall(fallen.count());
  }
};

/// The bubbles, and the ceiling that they hang from.
class Board {
 public:
  /// `cell` must be empty.
  void put(Cell cell, Hue hue);

  /// Puts a bubble in, and takes away what it pops and what then hangs from nothing.
  Match land(Cell cell, Hue hue);

  void lower(int rows = 1) { drops_ += rows; }

  Cells filled() const { return filled_; }
  Cells of(Hue hue) const { return by_hue_[std::to_underlying(hue)]; }
  bool has(Hue hue) const { return !of(hue).empty(); }

  /// `cell` must be filled.
  Hue hue_at(Cell cell) const;

  /// The empty cells that touch the ceiling or a bubble.
  Cells berths() const { return (filled_.neighbours() | kTopRow) - filled_; }

  int drops() const { return drops_; }
  Point centre(Cell cell) const { return centre_of(cell, drops_); }

  /// How many more rows fit above the danger line. Below 0, the game is lost.
  int rows_to_spare() const;

  bool operator==(const Board&) const = default;

 private:
  std::array<Cells, kHues.size()> by_hue_;
  Cells filled_;
  int drops_ = 0;
};

}  // namespace quintet::bubbles
