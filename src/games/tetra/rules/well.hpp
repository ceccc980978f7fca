#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "games/tetra/rules/piece.hpp"

namespace quintet::tetra {

/// The well and the room above it. Nothing fits higher.
constexpr int kRows = 40;

/// A set of rows: bit y stands for row y.
using RowSet = std::uint64_t;

/// A set of heights for a piece's box, which can reach `kBoxReach` outside the well: bit
/// `y + kBoxReach` stands for a corner at height y.
using Heights = std::uint64_t;
constexpr int kBoxReach = 2;

/// Which cells are filled. Each column is one word, so that a piece is tested at every height at
/// once; the rules, the bot and the move counter all collide through `room_for`.
class Well {
 public:
  /// The walls and the floor count as filled.
  bool filled(Cell cell) const {
    return cell.x < 0 || cell.x >= kColumns || cell.y < 0 || cell.y >= kRows ||
           ((columns_[cell.x] >> cell.y) & 1U) != 0;
  }

  void fill(Cell cell) { columns_[cell.x] |= RowSet{1} << cell.y; }
  RowSet column(int x) const { return columns_[x]; }

  /// The number of rows up to the highest filled cell.
  int height() const;

  /// Every height at which a piece fits with its corner in column `x`.
  Heights room_for(Kind kind, int facing, int x) const {
    constexpr RowSet kAllRows = (RowSet{1} << kRows) - 1;
    Heights room = ~Heights{0};
    for (const Cell cell : shape_of(kind, facing)) {
      const int at = x + cell.x;
      const RowSet free = at >= 0 && at < kColumns ? ~columns_[at] & kAllRows : 0;
      room &= (free << kBoxReach) >> cell.y;
    }
    return room;
  }

  bool fits(const Piece& piece) const;

  /// Where a piece that fits would come to rest: the projection, and the hard drop.
  Piece landing(const Piece& piece) const;

  struct Turned {
    Piece piece;
    int kick = 0;  ///< An index into its `Kicks`.
  };

  std::optional<Turned> turn(const Piece& piece, Turn turn) const;

  /// Fills the piece's cells and removes the full rows, which it returns.
  RowSet lock(const Piece& piece);

  /// Pushes everything up, over a new row that is full but for `hole`. The top row must be empty.
  void raise(int hole);

  /// The leftmost empty column of a row, or the last if it has none.
  int gap_in(int row) const;

  bool operator==(const Well&) const = default;

 private:
  std::array<RowSet, kColumns> columns_{};
};

}  // namespace quintet::tetra
