#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iterator>

// The hexagonal grid. Cells are numbered along the rows from the top left, and one number is left
// out after each row:
//
//      0   1   2  ...   9  10  (11)
//       12  13  ...  20  21  (22)
//     23  24  25  ...  32  33  (34)
//
// The neighbours of any cell are then 1, 11 and 12 away, and a step through a wall lands on an
// unused number. So a set of cells is a row of bits, and six shifts find all that it touches.
namespace quintet::bubbles {

using Cell = int;

constexpr int kColumns = 11;

/// Fifteen fit above the danger line, and a shot can land in one more.
constexpr int kRows = 16;

constexpr int kNumbersInTwoRows = 2 * kColumns + 1;
constexpr int kCellNumbers = kRows / 2 * kNumbersInTwoRows;

constexpr int columns_in(int row) {
  return kColumns - row % 2;
}

constexpr Cell cell_at(int row, int column) {
  return (row * kNumbersInTwoRows + 1) / 2 + column;
}

constexpr int row_of(Cell cell) {
  return 2 * cell / kNumbersInTwoRows;
}

/// A set of cells. Iteration runs from the top row down, and from left to right.
class Cells {
 public:
  class Iterator;

  constexpr Cells() = default;
  constexpr explicit Cells(Cell cell) { words_[cell / kWordBits] = bit_of(cell); }

  /// Every cell of the first `count` rows.
  static constexpr Cells top_rows(int count) {
    Cells cells;
    for (int row = 0; row < count; ++row) {
      for (int column = 0; column < columns_in(row); ++column) {
        cells |= Cells(cell_at(row, column));
      }
    }
    return cells;
  }

  constexpr bool has(Cell cell) const { return (words_[cell / kWordBits] & bit_of(cell)) != 0; }
  constexpr bool empty() const { return (words_[0] | words_[1] | words_[2]) == 0; }

  constexpr int count() const {
    return std::popcount(words_[0]) + std::popcount(words_[1]) + std::popcount(words_[2]);
  }

  /// How many rows there are, down to the lowest with a cell in the set.
  constexpr int depth() const {
    for (int word = kWords - 1; word >= 0; --word) {
      if (words_[word] != 0) {
        return row_of((word + 1) * kWordBits - 1 - std::countl_zero(words_[word])) + 1;
      }
    }
    return 0;
  }

  /// Every cell that touches one of the set, whether or not it is in the set itself.
  constexpr Cells neighbours() const;

  /// The cells of this set that can be reached from `seeds` without leaving it.
  constexpr Cells joined_to(Cells seeds) const {
    Cells reached;
    for (Cells edge = seeds & *this; !edge.empty(); edge = (edge.neighbours() & *this) - reached) {
      reached |= edge;
    }
    return reached;
  }

  constexpr Cells operator|(Cells other) const {
    return {words_[0] | other.words_[0], words_[1] | other.words_[1], words_[2] | other.words_[2]};
  }

  constexpr Cells operator&(Cells other) const {
    return {words_[0] & other.words_[0], words_[1] & other.words_[1], words_[2] & other.words_[2]};
  }

  constexpr Cells operator-(Cells other) const {
    return *this & Cells(~other.words_[0], ~other.words_[1], ~other.words_[2]);
  }

  constexpr Cells& operator|=(Cells other) { return *this = *this | other; }
  constexpr Cells& operator-=(Cells other) { return *this = *this - other; }
  bool operator==(const Cells&) const = default;

  constexpr Iterator begin() const;
  static constexpr std::default_sentinel_t end() { return {}; }

 private:
  using Word = std::uint64_t;
  static constexpr int kWordBits = 64;
  static constexpr int kWords = 3;
  static_assert(kCellNumbers <= kWords * kWordBits);

  constexpr Cells(Word low, Word middle, Word high) : words_{low, middle, high} {}

  static constexpr Word bit_of(Cell cell) { return Word{1} << (cell % kWordBits); }

  /// The numbers that are `step` more, or `step` less, than one of the set.
  constexpr Cells either_way(int step) const {
    const auto [low, middle, high] = words_;
    const int carry = kWordBits - step;
    return Cells(low << step, middle << step | low >> carry, high << step | middle >> carry) |
           Cells(low >> step | middle << carry, middle >> step | high << carry, high >> step);
  }

  std::array<Word, kWords> words_{};
};

class Cells::Iterator {
 public:
  constexpr explicit Iterator(Cells cells) : left_(cells) { skip_empty_words(); }

  constexpr Cell operator*() const {
    return word_ * kWordBits + std::countr_zero(left_.words_[word_]);
  }

  constexpr void operator++() {
    left_.words_[word_] &= left_.words_[word_] - 1;
    skip_empty_words();
  }

  constexpr bool operator==(std::default_sentinel_t /*end*/) const { return word_ == kWords; }

 private:
  constexpr void skip_empty_words() {
    while (word_ < kWords && left_.words_[word_] == 0) {
      ++word_;
    }
  }

  Cells left_;
  int word_ = 0;
};

constexpr Cells kTopRow = Cells::top_rows(1);
constexpr Cells kGrid = Cells::top_rows(kRows);

constexpr Cells::Iterator Cells::begin() const {
  return Iterator(*this);
}

constexpr Cells Cells::neighbours() const {
  return (either_way(1) | either_way(kColumns) | either_way(kColumns + 1)) & kGrid;
}

}  // namespace quintet::bubbles
