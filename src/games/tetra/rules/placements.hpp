#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "games/tetra/rules/well.hpp"

namespace quintet::tetra {

/// The distinct places where a piece that enters can come to rest, by shifts, one-row drops and
/// quarter turns. Two that fill the same cells are one place.
class Placements {
 public:
  Placements(const Well& well, Kind kind) : Placements(well, entering(kind)) {}

  /// For a piece that is already on its way.
  Placements(const Well& well, const Piece& start);

  int count() const;

  /// By facing, then from the left, then from the floor. Bots break their ties by this order.
  template <class Visit>
  void each(Visit visit) const {
    for (int facing = 0; facing < distinct_facings(kind_); ++facing) {
      for (int word = 0; word < words_in_use(); ++word) {
        for (std::uint64_t left = resting_[facing][word]; left != 0; left &= left - 1) {
          const int bit = word * kWordBits + std::countr_zero(left);
          const int slot = bit >> slot_shift_;
          const int height = bit - (slot << slot_shift_);
          visit(Piece{kind_, facing, {slot - kBoxReach, height - kBoxReach}});
        }
      }
    }
  }

  /// One for each column that a box's corner can be in, from `-kBoxReach`.
  static constexpr int kSlots = kColumns + kBoxReach;
  using Grid = std::array<std::array<Heights, kSlots>, 4>;

 private:
  static constexpr int kWordBits = 64;

  int words_in_use() const { return (kSlots << slot_shift_) / kWordBits; }
  void merge_twins();

  Kind kind_;

  /// Each facing is a string of bits, with `1 << slot_shift_` heights for each slot: 16 over a low
  /// stack, and otherwise a whole word.
  int slot_shift_;
  Grid resting_;
};

/// How many ways there are to place the pieces in order, clearing full rows on the way. Other
/// programs publish these counts, so they check our collisions and kicks.
std::int64_t count_sequences(const Well& well, std::span<const Kind> queue);

}  // namespace quintet::tetra
