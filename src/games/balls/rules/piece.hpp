#pragma once

#include <cstdint>

#include "games/balls/rules/measures.hpp"

// The balls that Combo adds to the numbered ones, and what each can do to which.
namespace quintet::balls {

enum class Special : std::uint8_t { None, Wild, Bomb, Stone };

/// A ball, wherever it is. A special one has no value, and its exponent gives only its size.
struct Piece {
  Exponent exponent = 1;
  Special special = Special::None;

  constexpr bool numbered() const { return special == Special::None; }
  bool operator==(const Piece&) const = default;
};

constexpr Piece piece_of(Special special) {
  return {.exponent = special == Special::Stone ? 5 : 3, .special = special};
}

/// 128. With no limit, each wild would double the largest ball, and nothing else would matter.
constexpr Exponent kLargestDoubled = 7;

/// 32: the largest that a bomb clears or a shake frees.
constexpr Exponent kLargestSmall = 5;

/// From a bomb's centre to the nearest point of a ball.
constexpr float kBlastReach = 2.1F;

/// A merge breaks a stone, or sets off a lying bomb, that is this near to the ball that it makes.
constexpr float kBreakingGap = 0.2F;

constexpr int kMostFreed = 8;

/// For how long after it has landed, or been made, a ball's merge saves a miss or adds a link.
constexpr int kLiveTicks = 60;

/// Whether the two merge when they touch.
constexpr bool joins(Piece a, Piece b) {
  if (a.numbered() && b.numbered()) {
    return a.exponent == b.exponent && a.exponent != kTopExponent;
  }
  const auto doubles = [](Piece wild, Piece other) {
    return wild.special == Special::Wild && other.numbered() && other.exponent <= kLargestDoubled;
  };
  return doubles(a, b) || doubles(b, a);
}

}  // namespace quintet::balls
