#pragma once

#include <vector>

#include "games/bubbles/rules/shots.hpp"

// How the bots choose in Combo. `shots` is never empty.
namespace quintet::bubbles {

/// What the look-ahead bot gains or loses by each thing in Combo, in points of score.
struct ComboWeights {
  /// For each bubble on the board, each loner, each group, and each of those in the top row.
  int bubble = 100;
  int loner = -300;
  int group = -150;
  int hold = -400;

  /// For each of the streak's multiples, and again if it can bear a miss.
  int multiple = 600;
  int safe_multiple = 300;

  /// For a bomb or a rainbow in hand.
  int special = 3000;
  int clear = 4000;

  /// For the nearness of the danger line: divided by the misses to spare.
  int danger = -30'000;

  /// In hundredths of the points for the largest fall that one straight pop would bring, once the
  /// multiplier is at `hoped_multiplier`.
  int ripe_fall = 100;
  int hoped_multiplier = 6;

  /// That hope counts in full with this many misses and shots of par to spare. It must be positive.
  int leisure = 12;

  /// A level's goals switch these on: for each captive and each anchor that is left, and each
  /// colour that is still dealt.
  int captive = 0;
  int anchor = 0;
  int hue = 0;
};

/// A hint, and a casual player, take a fall when they see it.
constexpr ComboWeights kComboHintWeights{.bubble = -50, .special = 1000, .ripe_fall = 0};

/// For a level, in which points are nothing and every shot counts.
ComboWeights weights_for(const Objective& objective);

/// What the look-ahead bot makes of any one shot.
std::int64_t worth_of_shot(const State& state, const Shot& shot, const ComboWeights& weights,
                           Foresight foresight);

/// The most points at once.
Command greediest_in_combo(const State& state, const std::vector<Shot>& shots);

/// The best with no thought for the shot after it.
Command soundest_in_combo(const State& state, const std::vector<Shot>& shots,
                          const ComboWeights& weights);

/// The best once the most promising are followed by a reply to each bubble that may come.
Command wisest_in_combo(const State& state, const std::vector<Shot>& shots,
                        const ComboWeights& weights);

}  // namespace quintet::bubbles
