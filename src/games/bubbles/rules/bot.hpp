#pragma once

#include <optional>

#include "core/game_bot.hpp"
#include "games/bubbles/rules/combo_bot.hpp"

namespace quintet::bubbles {

/// What the look-ahead bot gains or loses by each thing in Classic and Timed, in points of score.
struct Weights {
  /// For each bubble on the board, which may yet fall, and more for one that touches none of its
  /// own colour.
  int bubble = 28;
  int loner = -70;

  /// For each group of two or more, and more for one that no empty cell touches.
  int group = -35;
  int buried_group = -18;

  /// For each colour that is still dealt.
  int hue = -10;

  /// For each loner or group in the top row, which can be popped but never dropped.
  int hold = -75;

  /// For each miss, and for the nearness of the danger line: divided by the misses to spare.
  int miss = 5;
  int danger = -65'000;

  int clear = 600;

  /// In hundredths of the points for the largest fall that one pop would bring. The nearer to 100,
  /// the longer the bot loads a cluster before it cuts it loose.
  int ripe_fall = 95;

  /// That hope counts in full with this many misses to spare, and for less with fewer.
  int safe_misses = 25;

  /// In hundredths: how much more a point is worth on this shot than on the next.
  int haste = 0;
};

/// A hint, and a casual player, take points when they see them.
constexpr Weights kHintWeights{
    .bubble = -10, .hue = -100, .miss = -100, .clear = 1000, .ripe_fall = 0, .haste = 100};

/// What the look-ahead bot makes of any one shot.
std::int64_t worth_of_shot(const State& state, const Shot& shot, const Weights& weights,
                           Foresight foresight);

/// See `GameBot`. Against the clock, Casual takes its time over a shot, and the others take as
/// long as a quick player.
///
/// - Random shoots at any angle.
/// - Greedy tries both bubbles at every angle, and takes the most points. Among equals it stays
///   alive, then joins its own colour, then lands high.
/// - LookAhead follows its most promising shots with the best reply to each colour that may come.
///   In Versus it chooses as the strongest rival does, and its aim never strays.
/// - Casual takes the soundest of the shots that it notices, and its finger slips.
class Bot {
 public:
  Bot(Skill skill, Random whim, const Weights& weights = {})
      : skill_(skill), whim_(whim), weights_(weights) {}

  void aim_for(const Objective& objective);

  std::optional<Command> choose(const Rules& rules);

  /// A shot, which may ask for a swap first. It favours points now, since a
  /// hint that only loads a cluster would be wasted on a player who does not know the plan.
  Command advise(const Rules& rules);

 private:
  Command decide(const State& state, const Weights& weights, const ComboWeights& in_combo);

  Skill skill_;
  Random whim_;
  Weights weights_;

  /// In a level, where they stand in for all the others.
  std::optional<ComboWeights> for_goals_;
  std::optional<int> ticks_to_wait_;
};

}  // namespace quintet::bubbles
