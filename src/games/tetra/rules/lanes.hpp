#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace quintet::tetra {

/// A set of cells, 16 wide and 16 tall, in two 128-bit registers: SSE2, NEON and wasm all have
/// those. A lane is a column, with bit y for row y.
///
/// The top row stands for itself and all the rows above it. The lanes are signed so that a move
/// down fills in from there.
class Lanes {
 public:
  static constexpr int kSide = 16;
  using Column = std::int16_t;

  /// Four columns to a word, from the left and from the lowest bits.
  using Words = std::array<std::uint64_t, 4>;

  Lanes() = default;

  void set_column(int x, Column cells) { (x % 2 == 0 ? even_ : odd_)[x / 2] = cells; }

  Words words() const {
    static_assert(std::endian::native == std::endian::little);
    const std::array<Half, 2> in_order{
        __builtin_shufflevector(even_, odd_, 0, 8, 1, 9, 2, 10, 3, 11),
        __builtin_shufflevector(even_, odd_, 4, 12, 5, 13, 6, 14, 7, 15)};
    return std::bit_cast<Words>(in_order);
  }

  bool empty() const {
    const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(even_ | odd_);
    return (words[0] | words[1]) == 0;
  }

  // The page's module is built for size, which would leave these as calls that pass through memory.
  [[gnu::always_inline]] Lanes operator&(Lanes other) const {
    return {even_ & other.even_, odd_ & other.odd_};
  }
  [[gnu::always_inline]] Lanes operator|(Lanes other) const {
    return {even_ | other.even_, odd_ | other.odd_};
  }
  [[gnu::always_inline]] Lanes operator~() const { return {~even_, ~odd_}; }

  [[gnu::always_inline]] Lanes raised(int rows) const { return {even_ << rows, odd_ << rows}; }
  [[gnu::always_inline]] Lanes lowered(int rows) const { return {even_ >> rows, odd_ >> rows}; }

  [[gnu::always_inline]] Lanes left() const {
    return {odd_, __builtin_shufflevector(even_, Half{}, 1, 2, 3, 4, 5, 6, 7, 8)};
  }
  [[gnu::always_inline]] Lanes right() const {
    return {__builtin_shufflevector(Half{}, odd_, 7, 8, 9, 10, 11, 12, 13, 14), even_};
  }

  template <int X, int Y>
  [[gnu::always_inline]] Lanes moved() const {
    if constexpr (X < 0) {
      return left().moved<X + 1, Y>();
    } else if constexpr (X > 0) {
      return right().moved<X - 1, Y>();
    } else {
      return Y < 0 ? lowered(-Y) : raised(Y);
    }
  }

 private:
  using Half [[gnu::vector_size(16)]] = Column;

  Lanes(Half even, Half odd) : even_(even), odd_(odd) {}

  /// Split this way, a move sideways takes one instruction, and no lane crosses between registers.
  Half even_{};
  Half odd_{};
};

}  // namespace quintet::tetra
