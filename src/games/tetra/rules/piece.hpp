#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

// The seven pieces, and how they turn: the Super Rotation System. y is up throughout.
namespace quintet::tetra {

constexpr int kColumns = 10;
constexpr int kWellRows = 20;

enum class Kind : std::uint8_t { I, J, L, O, S, T, Z };
constexpr int kKindCount = 7;
constexpr std::string_view kLetters = "IJLOSTZ";

constexpr char letter_of(Kind kind) {
  return kLetters[static_cast<std::size_t>(kind)];
}

struct Cell {
  int x = 0;
  int y = 0;

  constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
  bool operator==(const Cell&) const = default;
};

using Cells = std::array<Cell, 4>;

enum class Turn : std::uint8_t { Right = 1, Half = 2, Left = 3 };

/// A facing counts quarter turns to the right, from 0 to 3.
constexpr int turned(int facing, Turn turn) {
  return (facing + static_cast<int>(turn)) % 4;
}

/// A piece turns about the middle of a square box of this side.
constexpr int box_side(Kind kind) {
  if (kind == Kind::O) {
    return 2;
  }
  return kind == Kind::I ? 4 : 3;
}

/// O looks the same every way round, and I, S and Z look the same upside down.
constexpr int distinct_facings(Kind kind) {
  if (kind == Kind::O) {
    return 1;
  }
  return kind == Kind::I || kind == Kind::S || kind == Kind::Z ? 2 : 4;
}

/// Each piece's cells within its box, by kind and facing.
constexpr auto kShapes = [] {
  constexpr std::array<Cells, kKindCount> kFlatSideDown{{
      {{{0, 2}, {1, 2}, {2, 2}, {3, 2}}},  // I
      {{{0, 1}, {1, 1}, {2, 1}, {0, 2}}},  // J
      {{{0, 1}, {1, 1}, {2, 1}, {2, 2}}},  // L
      {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},  // O
      {{{0, 1}, {1, 1}, {1, 2}, {2, 2}}},  // S
      {{{0, 1}, {1, 1}, {2, 1}, {1, 2}}},  // T
      {{{1, 1}, {2, 1}, {0, 2}, {1, 2}}},  // Z
  }};
  std::array<std::array<Cells, 4>, kKindCount> shapes{};
  for (int kind = 0; kind < kKindCount; ++kind) {
    Cells cells = kFlatSideDown[kind];
    for (Cells& shape : shapes[kind]) {
      shape = cells;
      for (Cell& cell : cells) {
        cell = {cell.y, box_side(static_cast<Kind>(kind)) - 1 - cell.x};
      }
    }
  }
  return shapes;
}();

constexpr const Cells& shape_of(Kind kind, int facing) {
  return kShapes[static_cast<std::size_t>(kind)][facing];
}

using Kicks = std::array<Cell, 5>;

/// The shifts that a quarter turn tries, in order. O's first always fits, so it never kicks.
constexpr Kicks kicks_of(Kind kind, int facing, Turn turn) {
  constexpr std::array<Kicks, 4> kMostPieces{{
      {{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}},
      {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}},
      {{{0, 0}, {1, 0}, {1, 1}, {0, -2}, {1, -2}}},
      {{{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
  }};
  constexpr std::array<Kicks, 4> kLongPiece{{
      {{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}},
      {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
      {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
      {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
  }};
  // The tables are for a turn to the right from each facing. A turn to the left undoes one of
  // those.
  const int row = turn == Turn::Right ? facing : turned(facing, turn);
  Kicks kicks = (kind == Kind::I ? kLongPiece : kMostPieces)[row];
  if (turn == Turn::Left) {
    for (Cell& kick : kicks) {
      kick = {-kick.x, -kick.y};
    }
  }
  return kicks;
}

/// The shifts that a half turn tries, which the Super Rotation System lacks: none, one cell the way
/// that the piece pointed, and one cell the other way. The second frees a piece whose flat side is
/// against the floor or a wall.
constexpr std::array<Cell, 3> half_turn_kicks_of(int facing) {
  constexpr std::array<Cell, 4> kPointing{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
  return {Cell{}, kPointing[facing], kPointing[turned(facing, Turn::Half)]};
}

/// A piece somewhere. `corner` is the bottom left of its box, which may lie outside the well.
struct Piece {
  Kind kind = Kind::I;
  int facing = 0;
  Cell corner;

  constexpr Cells cells() const {
    Cells placed = shape_of(kind, facing);
    for (Cell& cell : placed) {
      cell = cell + corner;
    }
    return placed;
  }

  constexpr int bottom() const { return std::ranges::min(cells(), {}, &Cell::y).y; }
  constexpr int top() const { return std::ranges::max(cells(), {}, &Cell::y).y; }
  constexpr Piece moved(Cell by) const { return {kind, facing, corner + by}; }
  bool operator==(const Piece&) const = default;
};

/// Flat side down, with its lowest cells in the well's top row.
constexpr Piece entering(Kind kind) {
  // The first cell of each shape that faces up is one of its lowest.
  const int bottom = shape_of(kind, 0).front().y;
  return {.kind = kind, .corner = {kind == Kind::O ? 4 : 3, kWellRows - 1 - bottom}};
}

}  // namespace quintet::tetra
