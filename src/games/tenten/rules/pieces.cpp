#include "games/tenten/rules/pieces.hpp"

#include <utility>

namespace quintet::tenten {

Piece turned(Piece piece, int turns) {
  for (; turns > 0; --turns) {
    for (Cells* cells : {&piece.cells, &piece.gems, &piece.bombs}) {
      for (const Cell cell : std::exchange(*cells, {})) {
        *cells = *cells | Cells(Cell{piece.height - 1 - cell.y, cell.x});
      }
    }
    std::swap(piece.width, piece.height);
  }
  return piece;
}

int orientations_of(const Piece& piece) {
  if (!piece.turnable || turned(piece, 1) == piece) {
    return 1;
  }
  return turned(piece, 2) == piece ? 2 : kQuarterTurns;
}

}  // namespace quintet::tenten
