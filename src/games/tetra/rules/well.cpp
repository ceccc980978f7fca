#include "games/tetra/rules/well.hpp"

#include <bit>
#include <span>

namespace quintet::tetra {

int Well::height() const {
  RowSet used = 0;
#pragma unroll
  for (const RowSet column : columns_) {
    used |= column;
  }
  return std::bit_width(used);
}

bool Well::fits(const Piece& piece) const {
  const auto [x, y] = piece.corner;
  return y >= -kBoxReach && y < kRows &&
         ((room_for(piece.kind, piece.facing, x) >> (y + kBoxReach)) & 1U) != 0;
}

Piece Well::landing(const Piece& piece) const {
  const Heights below = (Heights{1} << (piece.corner.y + kBoxReach)) - 1;
  const Heights blocked = ~room_for(piece.kind, piece.facing, piece.corner.x) & below;
  Piece landed = piece;
  landed.corner.y = std::bit_width(blocked) - kBoxReach;
  return landed;
}

std::optional<Well::Turned> Well::turn(const Piece& piece, Turn turn) const {
  const Piece rotated{piece.kind, turned(piece.facing, turn), piece.corner};
  const auto first_to_fit = [&](std::span<const Cell> kicks) -> std::optional<Turned> {
    for (int kick = 0; kick < std::ssize(kicks); ++kick) {
      if (const Piece kicked = rotated.moved(kicks[kick]); fits(kicked)) {
        return Turned{.piece = kicked, .kick = kick};
      }
    }
    return std::nullopt;
  };
  return turn == Turn::Half ? first_to_fit(half_turn_kicks_of(piece.facing))
                            : first_to_fit(kicks_of(piece.kind, piece.facing, turn));
}

RowSet Well::lock(const Piece& piece) {
  for (const Cell cell : piece.cells()) {
    fill(cell);
  }
  RowSet full = ~RowSet{0};
#pragma unroll
  for (const RowSet column : columns_) {
    full &= column;
  }
  // From the top down, so that the rows still to go stay where they are.
  for (RowSet left = full; left != 0; left ^= std::bit_floor(left)) {
    const RowSet below = std::bit_floor(left) - 1;
    for (RowSet& column : columns_) {
      column = (column & below) | ((column >> 1U) & ~below);
    }
  }
  return full;
}

void Well::raise(int hole) {
  for (int x = 0; x < kColumns; ++x) {
    columns_[x] = columns_[x] << 1U | (x == hole ? 0U : 1U);
  }
}

int Well::gap_in(int row) const {
  int x = 0;
  while (x < kColumns - 1 && filled({x, row})) {
    ++x;
  }
  return x;
}

}  // namespace quintet::tetra
