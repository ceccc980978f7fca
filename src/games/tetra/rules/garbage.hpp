#pragma once

#include <bit>

#include "core/random.hpp"
#include "games/tetra/rules/well.hpp"

namespace quintet::tetra {

/// The rows that Dig is played to clear, or that attack has brought in Versus. They come from
/// below, so they are always the well's lowest.
struct Garbage {
  int in_well = 0;
  int to_come = 0;
  std::int64_t cleared = 0;

  /// The holes have a generator of their own, so that how one digs does not change the pieces.
  Random holes{0};
  int last_hole = 0;

  int left() const { return in_well + to_come; }

  /// The column of the next hole, which is any but the last one's.
  int deal_hole() {
    last_hole = (last_hole + 1 + holes.below(kColumns - 1)) % kColumns;
    return last_hole;
  }
};

/// How many of `rows` are among the lowest `count`.
constexpr int count_lowest(RowSet rows, int count) {
  return std::popcount(rows & ((RowSet{1} << count) - 1));
}

}  // namespace quintet::tetra
