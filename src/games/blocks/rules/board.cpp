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

Exponent Board::highest() const {
  Exponent best = kEmpty;
  each_block([&](Cell /*cell*/, Exponent exponent) { best = std::max(best, exponent); });
  return best;
}

bool Board::takes(int column, Exponent exponent) const {
  const Exponent top = at({column, kRows - 1});
  return top == kEmpty || top == exponent;
}

Cell Board::drop(int column, Exponent exponent) {
  const Cell landing{column, height(column)};
  set(landing, exponent);
  return landing;
}

Merge Board::merge_at(Cell cell) const {
  const auto [column, row] = cell;
  const Exponent exponent = at(cell);
  Merge merge{.cell = cell};
  for (const Cell neighbour : {Cell{column - 1, row}, Cell{column + 1, row}, Cell{column, row - 1},
                               Cell{column, row + 1}}) {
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
  each_block([&](Cell cell, Exponent /*exponent*/) {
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
  for (auto& column : exponents_) {
    std::ranges::fill(std::ranges::remove(column, kEmpty), kEmpty);
  }
  return *this != before;
}

void Board::remove_below(Exponent exponent) {
  each_block([&](Cell cell, Exponent found) {
    if (found < exponent) {
      set(cell, kEmpty);
    }
  });
}

}  // namespace quintet::blocks
