#pragma once

#include <cstdint>

#include <glm/vec2.hpp>

#include "games/balls/rules/piece.hpp"

namespace quintet::balls {

struct Event {
  enum class Kind : std::uint8_t {
    Dropped,  ///< A ball of `exponent` was let go at `place`.
    Knocked,  ///< A ball of `exponent` struck the box, at `speed`.
    Clacked,  ///< Two balls met at `speed`, the larger being of `exponent`.
    Merged,   ///< A ball of `exponent` was made at `place`, perhaps by a `special` one.
    Ended,    ///< The ball of `exponent` at `place` stayed too long over the line.

    // The rest are Combo's.
    Missed,    ///< The dropped ball at `place` has come to nothing.
    Lapsed,    ///< That has ended the streak.
    Exploded,  ///< A bomb went off at `place`.
    Broken,    ///< The ball at `place` was blown up, or was a stone beside a merge.
    Shaken,
    Freed,   ///< The ball at `place` was shaken out of the box.
    Earned,  ///< A `special` ball is to be dealt.
    Charged,
    Lowered,
  };

  Kind kind = Kind::Dropped;
  Special special = Special::None;
  Exponent exponent = 1;
  glm::vec2 place{0};
  float speed = 0;

  /// In Combo: whether a dropped ball did it with its first touch, which link of a chain a merge
  /// is, from 1, and what it scored.
  bool hit = false;
  int link = 0;
  std::int64_t points = 0;

  Piece piece() const { return {.exponent = exponent, .special = special}; }
};

}  // namespace quintet::balls
