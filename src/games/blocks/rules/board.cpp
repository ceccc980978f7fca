#include "games/blocks/rules/board.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace quintet::blocks {

bool Merge::absorbs(Cell other) const {
  return std::ranges::count(std::span(absorbed).first(count), other) > 0;
}

int Board::height(int column) const {
  int row = 0;
  while (at({column, row}) != kEmpty) {
    ++row;
  }
  return row;
}

int Board::tallest() const {
  int best = 0;
  for (int column = 1; column < kColumns; ++column) {
    best = height(column) > height(best) ? column : best;
  }
  return best;
}

Exponent Board::highest() const {
  Exponent best = kEmpty;
  each_block([&](Cell /*cell*/, Piece piece) { best = std::max(best, exponent_of(piece)); });
  return best;
}

bool Board::takes(int column, Piece piece) const {
  const Piece top = at({column, kRows - 1});
  return top == kEmpty || top == piece || piece == kBomb || (piece == kWild && wild_matches(top));
}

Cell Board::drop(int column, Piece piece) {
  const Cell landing{column, height(column)};
  set(landing, piece);
  return landing;
}

void Board::push_up(int column, Piece piece) {
  for (int row = kRows - 1; row > 0; --row) {
    pieces_[column][row] = pieces_[column][row - 1];
  }
  set({column, 0}, piece);
}

Merge Board::merge_at(Cell cell) const {
  const Exponent exponent = at(cell);
  Merge merge{.cell = cell};
  for (const Cell neighbour : neighbours_of(cell)) {
    if (at(neighbour) == exponent) {
      merge.absorbed[merge.count++] = neighbour;
    }
  }
  merge.result = std::min(exponent + merge.count, kTopExponent);
  return merge;
}

std::optional<Merge> Board::next_merge(int played_column) const {
  const auto distance = [&](const Merge& merge) {
    return std::abs(merge.cell.column - played_column);
  };
  // Blocks are visited leftmost and lowest first, so the first of equals stands.
  Merge best;
  each_block([&](Cell cell, Piece piece) {
    // Most blocks have no equal neighbour, and this finds that out sooner than `merge_at`.
    const auto equal = [&](Cell neighbour) { return at(neighbour) == piece; };
    const auto [left, right, below, above] = neighbours_of(cell);
    if (!(equal(left) || equal(right) || equal(below) || equal(above)) || !is_plain(piece)) {
      return;
    }
    const Merge merge = merge_at(cell);
    if (merge.count > best.count ||
        (merge.count == best.count && distance(merge) < distance(best))) {
      best = merge;
    }
  });
  return best.count > 0 ? std::optional(best) : std::nullopt;
}

void Board::apply(const Merge& merge) {
  for (const Cell cell : std::span(merge.absorbed).first(merge.count)) {
    set(cell, kEmpty);
  }
  set(merge.cell, merge.result);
}

bool Board::close_gaps() {
  const Board before = *this;
  for (auto& column : pieces_) {
    std::ranges::fill(std::ranges::remove(column, kEmpty), kEmpty);
  }
  return *this != before;
}

void Board::remove_below(Exponent exponent) {
  each_block([&](Cell cell, Piece piece) {
    if (piece < kStone && exponent_of(piece) < exponent) {
      set(cell, kEmpty);
    }
  });
}

}  // namespace quintet::blocks
