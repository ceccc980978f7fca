#pragma once

#include <array>
#include <cstdint>
#include <numbers>
#include <utility>

#include "games/bubbles/rules/cells.hpp"
#include "games/bubbles/rules/tuning.hpp"

namespace quintet::bubbles {

/// A bubble's colour, in the order in which the rounds bring them in; or what a bubble of Combo's
/// has in place of one. A stone only hangs, and the last two are only shot.
enum class Hue : std::uint8_t { Red, Yellow, Green, Purple, Cyan, Pink, Stone, Rainbow, Bomb };

constexpr std::array kHues{Hue::Red, Hue::Yellow, Hue::Green, Hue::Purple, Hue::Cyan, Hue::Pink};

constexpr bool is_colour(Hue hue) {
  return hue <= kHues.back();
}

constexpr int kSmallestMatch = 3;
constexpr int kMostCaptives = 12;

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

/// The cells that a bomb reaches: all within two steps of it.
constexpr Cells blast_of(Cell cell) {
  return Cells(cell).neighbours().neighbours();
}

/// What a landing bubble takes off the board.
struct Match {
  Cells popped;
  Cells fallen;

  /// The ice that it broke, the captives among the popped and the fallen, and the fallen stones.
  Cells thawed;
  Cells freed;
  int stones = 0;

  bool made() const { return !popped.empty(); }

  /// In Classic and Timed.
  int points(const Tuning& tuning) const {
    return tuning.pop_points * popped.count() + tuning.points_for_fall(fallen.count());
  }
};

/// The bubbles, and the ceiling that they hang from.
class Board {
 public:
  /// `cell` must be empty.
  void put(Cell cell, Hue hue);

  /// Each of `cells` must hold a colour.
  void freeze(Cells cells) { ice_ |= cells; }
  void hold_captives(Cells cells) { captives_ |= cells; }

  /// Each of `cells` must hold a stone.
  void mark_anchors(Cells cells) { anchors_ |= cells; }

  /// Puts a bubble in, and takes away what it pops and what then hangs from nothing.
  Match land(Cell cell, Hue hue);

  void lower(int rows = 1) { drops_ += rows; }

  Cells filled() const { return filled_; }
  Cells ice() const { return ice_; }
  Cells captives() const { return captives_; }
  Cells stones() const;

  /// The stones that a level is played to bring down.
  Cells anchors() const { return anchors_; }

  /// Where a bubble holds on to the ceiling. A stone cannot, so no stone outlasts the colours.
  Cells holds() const { return kTopRow - stones(); }

  /// `hue` must be a colour.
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
  Cells popped_by(Cell cell, Hue hue) const;

  std::array<Cells, kHues.size()> by_hue_;
  Cells filled_;
  Cells ice_;
  Cells captives_;
  Cells anchors_;
  int drops_ = 0;
};

}  // namespace quintet::bubbles
