#pragma once

#include <algorithm>
#include <cstdint>

#include "core/combo.hpp"

namespace quintet::bubbles {

/// What a short game of Combo changes. After `None` they are in the order of `ShortGame::twists`.
enum class Twist : std::uint8_t {
  None,
  TrickShots,
  DeepFreeze,
  Rockslide,
  Jailbreak,
  Fireworks,
  Tightrope,
};

/// Combo's numbers. Its boards are in patterns.cpp.
struct ComboTuning {
  Combo::Tuning streak{.grace = 2, .steps_per_multiple = 1, .highest_multiplier = 10};
  int bank_multiplier = 2;
  bool only_banks_feed = false;

  /// For a fallen bubble, a captive, a fallen stone, and each shot of par that is unused.
  int fall_points = 20;
  int captive_points = 100;
  int stone_points = 0;
  int spare_shot_points = 100;

  /// A shot's points count once more for each this many that fall.
  int fallen_per_multiple = 5;

  /// What earns each prize.
  int fallen_for_bomb = 10;
  int steps_per_rainbow = 6;

  /// Freeing the last captive clears the board.
  bool rescue_clears = false;

  /// Round 1's figures, and how they tighten.
  int first_par = 26;
  int par_lost_per_round = 1;
  int first_lamps = 5;
  int rounds_per_lamp = 4;
  int first_hues = 4;
  int rounds_per_hue = 3;
  int first_clumping = 50;
  int clumping_lost_per_round = 5;

  /// The boards hang lower and lower, until they leave only this much room.
  int rounds_per_drop = 2;
  int fewest_rows_to_spare = 2;

  /// The rounds from which a pattern has its stones and its ice.
  int first_stone_round = 2;
  int first_ice_round = 3;

  /// The chances, in hundredths, that a plain bubble is turned to stone or is frozen.
  int stray_stones = 0;
  int stray_ice = 0;

  constexpr int fall_multiplier(int fallen) const { return 1 + fallen / fallen_per_multiple; }

  /// The shots in which a board should be cleared.
  constexpr int par(int round) const {
    return std::max(first_par - (round - 1) * par_lost_per_round, 0);
  }

  /// The misses that bring the ceiling down.
  constexpr int lamps(int round) const {
    return std::max(first_lamps - round / rounds_per_lamp, 1);
  }

  constexpr ComboTuning with(Twist twist) const {
    ComboTuning twisted = *this;
    switch (twist) {
      case Twist::None:
        break;
      case Twist::TrickShots:
        twisted.only_banks_feed = true;
        twisted.bank_multiplier = 3;
        break;
      case Twist::DeepFreeze:
        twisted.first_ice_round = 1;
        twisted.stray_ice = 30;
        break;
      case Twist::Rockslide:
        twisted.first_stone_round = 1;
        twisted.stray_stones = 60;
        twisted.stone_points = 200;
        break;
      case Twist::Jailbreak:
        twisted.rescue_clears = true;
        break;
      case Twist::Fireworks:
        twisted.fallen_for_bomb = 2;
        break;
      case Twist::Tightrope:
        twisted.streak.grace = 1;
        twisted.streak.highest_multiplier = 20;
        break;
    }
    return twisted;
  }
};

}  // namespace quintet::bubbles
