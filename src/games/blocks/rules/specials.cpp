#include "games/blocks/rules/specials.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

#include "games/blocks/rules/points.hpp"

namespace quintet::blocks {

void match_wild(Board& board, Cell cell, Exponent otherwise) {
  Exponent biggest = kEmpty;
  for (const Cell neighbour : neighbours_of(cell)) {
    if (wild_matches(board.at(neighbour))) {
      biggest = std::max(biggest, board.at(neighbour));
    }
  }
  board.set(cell, biggest == kEmpty ? otherwise : biggest);
}

Damage crack_beside(Board& board, const Merge& merge) {
  Damage damage;
  const auto crack_around = [&](Cell cell) {
    for (const Cell neighbour : neighbours_of(cell)) {
      const Piece piece = board.at(neighbour);
      if (piece == kStone || is_iced(piece)) {
        ++(piece == kStone ? damage.stones : damage.ice);
        board.set(neighbour, exponent_of(piece));
      }
    }
  };
  crack_around(merge.cell);
  std::ranges::for_each(std::span(merge.absorbed).first(merge.count), crack_around);
  return damage;
}

Cell blast_centre(Cell bomb) {
  return {.column = bomb.column, .row = std::max(bomb.row - 1, 0)};
}

bool in_blast(Cell bomb, Cell cell) {
  const Cell centre = blast_centre(bomb);
  return std::abs(cell.column - centre.column) <= 1 && std::abs(cell.row - centre.row) <= 1;
}

Damage blast(Board& board, Cell bomb) {
  Damage damage;
  board.each_block([&](Cell cell, Piece piece) {
    if (!in_blast(bomb, cell) || piece == kBedrock) {
      return;
    }
    board.set(cell, kEmpty);
    damage.stones += piece == kStone ? 1 : 0;
    damage.ice += is_iced(piece) ? 1 : 0;
    if (const Exponent exponent = exponent_of(piece); exponent != kEmpty) {
      damage.value = saturating_add(damage.value, value_of(exponent));
    }
  });
  return damage;
}

Preview preview_drop(const Board& board, int column, Piece piece, Exponent lowest) {
  Preview preview{.after = board};
  preview.landing = preview.after.drop(column, piece);
  if (piece == kWild) {
    match_wild(preview.after, preview.landing, lowest);
  }
  preview.piece = preview.after.at(preview.landing);
  if (piece == kBomb) {
    blast(preview.after, preview.landing);
  } else if (const std::optional<Merge> merge = preview.after.next_merge(column)) {
    preview.after.apply(*merge);
    crack_beside(preview.after, *merge);
  }
  return preview;
}

}  // namespace quintet::blocks
