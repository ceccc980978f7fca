#pragma once

#include <array>
#include <cstdint>

#include "core/combo.hpp"
#include "games/balls/rules/measures.hpp"

namespace quintet::balls {

/// The chances of each value that is dealt, from 2 up.
using DealWeights = std::array<int, 6>;

struct ComboTuning {
  Combo::Tuning streak{.grace = 3, .steps_per_multiple = 2, .highest_multiplier = 10};
  DealWeights deal_weights{24, 24, 22, 18, 12, 0};

  /// Where the line starts, and how far and how often it comes down.
  float first_line = 12;
  float lowering = 0.5F;
  int drops_per_lowering = 20;

  int drops_per_stone = 15;
  int stone_points = 25;

  /// The link of a chain that earns a wild, and the hits of one streak that earn a bomb.
  int links_for_wild = 4;
  int hits_per_bomb = 12;

  int merges_per_shake = 30;
};

/// The short game's, in the order that its seed picks them by.
enum class Twist : std::uint8_t { Tightrope, Quarry, LowLine, Wilds, Fireworks, Giants, Quake };
constexpr int kTwists = 7;

constexpr ComboTuning twisted(ComboTuning tuning, Twist twist) {
  switch (twist) {
    case Twist::Tightrope:
      tuning.streak.grace = 2;
      tuning.streak.steps_per_multiple = 1;
      break;
    case Twist::Quarry:
      tuning.drops_per_stone = 5;
      tuning.stone_points = 100;
      break;
    case Twist::LowLine:
      tuning.first_line = 9;
      break;
    case Twist::Wilds:
      tuning.links_for_wild = 3;
      break;
    case Twist::Fireworks:
      tuning.hits_per_bomb = 4;
      break;
    case Twist::Giants:
      tuning.deal_weights = {0, 0, 30, 27, 23, 20};
      break;
    case Twist::Quake:
      tuning.merges_per_shake = 10;
      break;
  }
  return tuning;
}

/// The numbers that a version of the rules may vary. A view reads them from the rules that it
/// shows.
struct Tuning {
  float dead_line = kHighestDeadLine;

  /// A ball may stay over the line for this long, and no longer.
  int grace_ticks = 120;

  int reload_ticks = 24;

  /// Classic's deal, and the highest ball that lets each value in.
  DealWeights deal_weights{30, 27, 23, 20, 14, 9};
  std::array<Exponent, 6> dealt_from{0, 0, 0, 0, 8, 10};

  ComboTuning combo;
};

/// One for each version of the rules, from 1. The second differs only in its short game.
inline constexpr std::array kTunings{Tuning{}, Tuning{}};

constexpr const Tuning& tuning_of(int version) {
  return kTunings[version - 1];
}

}  // namespace quintet::balls
