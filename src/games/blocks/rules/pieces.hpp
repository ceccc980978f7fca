#pragma once

#include "core/doublings.hpp"

namespace quintet::blocks {

/// What a cell or the queue holds, in one byte. A plain block is its exponent, and the special
/// pieces of Combo lie above every exponent.
using Piece = int;

constexpr Piece kEmpty = 0;

/// Where 64-bit numbers end. No game gets near it; a position can, and doubling then stops here.
constexpr Exponent kTopExponent = 62;

/// A block in ice is its exponent and this.
constexpr Piece kIce = 64;
constexpr Piece kStone = 2 * kIce;

/// These two wait in the queue, and are gone from the board before their move ends.
constexpr Piece kWild = kStone + 1;
constexpr Piece kBomb = kStone + 2;

/// It makes a level's column short, and nothing breaks it.
constexpr Piece kBedrock = kStone + 3;

/// A wild matches blocks up to 128. With no limit, each one would double the highest block, and
/// nothing else would matter to the score.
constexpr Exponent kWildReach = 7;

constexpr bool is_plain(Piece piece) {
  return piece != kEmpty && piece < kIce;
}

constexpr bool is_iced(Piece piece) {
  return piece > kIce && piece < kStone;
}

constexpr bool wild_matches(Piece piece) {
  return piece != kEmpty && piece <= kWildReach;
}

/// Of a block, plain or in ice. Anything else has none.
constexpr Exponent exponent_of(Piece piece) {
  return piece < kStone ? piece % kIce : kEmpty;
}

}  // namespace quintet::blocks
