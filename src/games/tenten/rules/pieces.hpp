#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "games/tenten/rules/cells.hpp"

namespace quintet::tenten {

/// A shape in all its orientations. Each family has its own colour and its own chance in the deal.
enum class Family : std::uint8_t {
  Single,
  Bar2,
  Bar3,
  Bar4,
  Bar5,
  Square,
  BigSquare,
  Corner,
  BigCorner,
  Tee,
  Skew,   ///< S and Z.
  Ell,    ///< L and J.
  Other,  ///< Never dealt, but a position may hold any shape, and cells of no particular colour.
};

constexpr int kFamilyCount = static_cast<int>(Family::Other) + 1;
constexpr int kLongestPiece = 5;

/// Connected cells that touch all four sides of their box, whose top left is cell 0, 0.
struct Piece {
  Cells cells;
  int width = 0;
  int height = 0;
  Family family = Family::Other;

  /// Combo's gifts: it may be turned, and these of its cells are gems and bombs.
  bool turnable = false;
  Cells gems;
  Cells bombs;

  constexpr void add(Cell cell) {
    cells = cells | Cells(cell);
    width = std::max(width, cell.x + 1);
    height = std::max(height, cell.y + 1);
  }

  bool operator==(const Piece&) const = default;
};

/// From rows with a slash between them, as in "#./##".
constexpr Piece piece(Family family, std::string_view picture) {
  Piece result{.family = family};
  Cell cell;
  for (const char letter : picture) {
    if (letter == '#') {
      result.add(cell);
    }
    cell = letter == '/' ? Cell{0, cell.y + 1} : Cell{cell.x + 1, cell.y};
  }
  return result;
}

constexpr int kQuarterTurns = 4;

/// After this many quarter turns clockwise.
Piece turned(Piece piece, int turns);

/// How many different ways it may be placed: 1 unless it is turnable, and else 1, 2 or 4.
int orientations_of(const Piece& piece);

/// Everything that is dealt. A plain piece never turns, so each orientation is a piece of its own.
inline constexpr std::array kPieces{
    piece(Family::Single, "#"),
    piece(Family::Bar2, "##"),
    piece(Family::Bar2, "#/#"),
    piece(Family::Bar3, "###"),
    piece(Family::Bar3, "#/#/#"),
    piece(Family::Bar4, "####"),
    piece(Family::Bar4, "#/#/#/#"),
    piece(Family::Bar5, "#####"),
    piece(Family::Bar5, "#/#/#/#/#"),
    piece(Family::Square, "##/##"),
    piece(Family::BigSquare, "###/###/###"),
    piece(Family::Corner, "##/#."),
    piece(Family::Corner, "##/.#"),
    piece(Family::Corner, "#./##"),
    piece(Family::Corner, ".#/##"),
    piece(Family::BigCorner, "###/#../#.."),
    piece(Family::BigCorner, "###/..#/..#"),
    piece(Family::BigCorner, "#../#../###"),
    piece(Family::BigCorner, "..#/..#/###"),
    piece(Family::Tee, "###/.#."),
    piece(Family::Tee, ".#./###"),
    piece(Family::Tee, "#./##/#."),
    piece(Family::Tee, ".#/##/.#"),
    piece(Family::Skew, ".##/##."),
    piece(Family::Skew, "##./.##"),
    piece(Family::Skew, "#./##/.#"),
    piece(Family::Skew, ".#/##/#."),
    piece(Family::Ell, "#./#./##"),
    piece(Family::Ell, ".#/.#/##"),
    piece(Family::Ell, "##/#./#."),
    piece(Family::Ell, "##/.#/.#"),
    piece(Family::Ell, "###/#.."),
    piece(Family::Ell, "###/..#"),
    piece(Family::Ell, "#../###"),
    piece(Family::Ell, "..#/###"),
};

constexpr int kSlots = 3;

/// The pieces that wait to be placed.
using Dock = std::array<std::optional<Piece>, kSlots>;

}  // namespace quintet::tenten
