#include "games/tenten/rules/board.hpp"

namespace quintet::tenten {
namespace {

/// Lines are found together and removed together, so a crossing cell counts for both.
Lines full_lines(Cells filled) {
  Lines lines;
  for (int index = 0; index < kSide; ++index) {
    if (const Cells row = kTopRow.moved({0, index}); filled.covers(row)) {
      ++lines.rows;
      lines.cells = lines.cells | row;
    }
    if (const Cells column = kLeftColumn.moved({index, 0}); filled.covers(column)) {
      ++lines.columns;
      lines.cells = lines.cells | column;
    }
  }
  return lines;
}

}  // namespace

/// Sliding the free cells back by one of the piece's own gives the corners that suit that one.
Cells places_for(const Piece& piece, Cells filled) {
  const Cells free = kGrid - filled;
  Cells places = kGrid;
  for (const Cell cell : piece.cells) {
    places = places & free.moved_back(cell);
  }
  return places;
}

Placement try_placing(const Piece& piece, Cell corner, Cells filled) {
  const Cells covered = piece.cells.moved(corner);
  const Lines cleared = full_lines(filled | covered);
  return {.covered = covered, .cleared = cleared, .left = (filled | covered) - cleared.cells};
}

void Board::fill(Cells cells, Family family) {
  filled_ = filled_ | cells;
  for (const Cell cell : cells) {
    families_[cell.index()] = family;
  }
}

}  // namespace quintet::tenten
