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

  template <class Visit>
  void each(Visit visit) const {
    for (int facing = 0; facing < 4; ++facing) {
      for (int slot = 0; slot < kSlots; ++slot) {
        for (Heights left = resting_[facing][slot]; left != 0; left &= left - 1) {
          visit(Piece{kind_, facing, {slot - kBoxReach, std::countr_zero(left) - kBoxReach}});
        }
      }
    }
  }

  /// One for each column that a box's corner can be in, from `-kBoxReach`.
  static constexpr int kSlots = kColumns + kBoxReach;
  using Grid = std::array<std::array<Heights, kSlots>, 4>;

 private:
  void merge_twins();

  Kind kind_;
  Grid resting_{};
};

/// How many ways there are to place the pieces in order, clearing full rows on the way. Other
/// programs publish these counts, so they check our collisions and kicks.
std::int64_t count_sequences(const Well& well, std::span<const Kind> queue);

}  // namespace quintet::tetra
