#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "games/blocks/rules/pieces.hpp"

namespace quintet::blocks {

constexpr int kColumns = 5;
constexpr int kRows = 7;

/// Row 0 is the floor.
struct Cell {
  int column = 0;
  int row = 0;

  bool operator==(const Cell&) const = default;
};

/// Some may lie outside the grid.
constexpr std::array<Cell, 4> neighbours_of(Cell cell) {
  const auto [column, row] = cell;
  return {{{column - 1, row}, {column + 1, row}, {column, row - 1}, {column, row + 1}}};
}

/// The block at `cell` absorbs its equal neighbours and becomes a `result`.
struct Merge {
  Cell cell;
  Exponent result = kEmpty;
  int count = 0;
  std::array<Cell, 4> absorbed{};

  bool absorbs(Cell other) const;
};

/// The grid. It has one spare row on top, where a block dropped on a full column rests until it
/// merges. Between a removal and `close_gaps` a column may have holes.
class Board {
 public:
  /// Empty for any cell outside the grid.
  Piece at(Cell cell) const { return holds(cell) ? pieces_[cell.column][cell.row] : kEmpty; }
  void set(Cell cell, Piece piece) {
    pieces_[cell.column][cell.row] = static_cast<std::uint8_t>(piece);
  }

  /// The row of the lowest free cell.
  int height(int column) const;
  bool full(int column) const { return at({column, kRows - 1}) != kEmpty; }

  /// The leftmost of the tallest columns.
  int tallest() const;
  Exponent highest() const;

  /// A full column still takes a block equal to its top, a wild that matches that, or a bomb.
  bool takes(int column, Piece piece) const;

  /// Puts a block in the lowest free cell, and returns that cell.
  Cell drop(int column, Piece piece);

  /// Puts a piece under a column that is not full.
  void push_up(int column, Piece piece);

  /// The merge that comes next: that of the block with the most equal neighbours; on a tie, the
  /// nearest to `played_column`, then the leftmost, then the lowest.
  std::optional<Merge> next_merge(int played_column) const;
  void apply(const Merge& merge);

  /// Returns whether anything fell.
  bool close_gaps();
  void remove_below(Exponent exponent);

  /// Calls `visit(cell, piece)` for each piece: left to right, bottom to top.
  template <class Visit>
  void each_block(Visit visit) const {
    for (int column = 0; column < kColumns; ++column) {
      for (int row = 0; row <= kRows; ++row) {
        if (const Piece piece = pieces_[column][row]; piece != kEmpty) {
          visit(Cell{column, row}, piece);
        }
      }
    }
  }

  bool operator==(const Board&) const = default;

 private:
  static bool holds(Cell cell) {
    return cell.column >= 0 && cell.column < kColumns && cell.row >= 0 && cell.row <= kRows;
  }

  Merge merge_at(Cell cell) const;

  std::array<std::array<std::uint8_t, kRows + 1>, kColumns> pieces_{};
};

}  // namespace quintet::blocks
