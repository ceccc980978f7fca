#pragma once

#include <bit>
#include <cstdint>

namespace quintet::tenten {

constexpr int kSide = 10;
constexpr int kCellCount = kSide * kSide;

/// Counted from 0, from the top left.
struct Cell {
  int x = 0;
  int y = 0;

  constexpr bool on_grid() const { return x >= 0 && x < kSide && y >= 0 && y < kSide; }

  /// Its number in reading order.
  constexpr int index() const { return y * kSide + x; }

  bool operator==(const Cell&) const = default;
};

/// A set of cells, one bit each, so that a question about the whole grid takes a few instructions.
///
/// Each row has an eleventh bit that is never on the grid. A connected shape that is moved over the
/// right edge must cover one of these, so it cannot come round unnoticed on the left.
class Cells {
 public:
  constexpr Cells() = default;
  constexpr explicit Cells(Cell cell) : bits_(Bits{1} << offset_of(cell)) {}

  static constexpr Cells box(int width, int height) {
    Cells cells;
    for (int y = 0; y < height; ++y) {
      cells.bits_ |= ((Bits{1} << width) - 1) << offset_of({0, y});
    }
    return cells;
  }

  constexpr bool empty() const { return bits_ == 0; }
  constexpr int count() const { return std::popcount(low()) + std::popcount(high()); }
  constexpr bool has(Cell cell) const { return cell.on_grid() && covers(Cells(cell)); }
  constexpr bool covers(Cells other) const { return (bits_ & other.bits_) == other.bits_; }

  /// The first in reading order, of a set that is not empty.
  constexpr Cell first() const {
    const int offset = low() != 0 ? std::countr_zero(low()) : 64 + std::countr_zero(high());
    return {.x = offset % kStride, .y = offset / kStride};
  }

  /// Moved right and down, or left and up, by a step with no negative part.
  constexpr Cells moved(Cell step) const { return Cells(bits_ << offset_of(step)); }
  constexpr Cells moved_back(Cell step) const { return Cells(bits_ >> offset_of(step)); }

  constexpr Cells operator|(Cells other) const { return Cells(bits_ | other.bits_); }
  constexpr Cells operator&(Cells other) const { return Cells(bits_ & other.bits_); }
  constexpr Cells operator-(Cells other) const { return Cells(bits_ & ~other.bits_); }
  bool operator==(const Cells&) const = default;

  // A set is its own iterator, so `for (const Cell cell : cells)` walks it in reading order.
  constexpr Cells begin() const { return *this; }
  static constexpr Cells end() { return {}; }
  constexpr Cell operator*() const { return first(); }
  constexpr void operator++() { bits_ &= bits_ - 1; }

 private:
  using Bits = __uint128_t;
  static constexpr int kStride = kSide + 1;

  constexpr explicit Cells(Bits bits) : bits_(bits) {}

  static constexpr int offset_of(Cell cell) { return cell.y * kStride + cell.x; }
  constexpr std::uint64_t low() const { return static_cast<std::uint64_t>(bits_); }
  constexpr std::uint64_t high() const { return static_cast<std::uint64_t>(bits_ >> 64U); }

  Bits bits_ = 0;
};

constexpr Cells kGrid = Cells::box(kSide, kSide);
constexpr Cells kTopRow = Cells::box(kSide, 1);
constexpr Cells kLeftColumn = Cells::box(1, kSide);

}  // namespace quintet::tenten
