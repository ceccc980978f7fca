#include "games/tenten/rules/prospects.hpp"

#include <algorithm>
#include <array>

#include "games/tenten/rules/rules.hpp"

namespace quintet::tenten {
namespace {

constexpr int kCertain = 100;

/// How near the lines are to being filled. Chances are in hundredths, and are estimates.
struct Ripeness {
  /// The sum of the lines' chances of being filled by the next piece.
  int lines = 0;

  /// The chance that none can be.
  int barren = kCertain;

  /// `step` is the way along the line.
  void add(Cells gaps, Cell step) {
    constexpr std::array kChanceByGap{0, 55, 50, 38, 20, 10, 3};
    const int size = gaps.count();
    if (size >= std::ssize(kChanceByGap)) {
      return;
    }
    // Gaps that lie apart take a piece each.
    const int runs = (gaps - gaps.moved(step)).count();
    const int chance = kChanceByGap[size] / std::max(runs * runs, 1);
    lines += chance;
    barren = barren * (kCertain - chance) / kCertain;
  }
};

Ripeness ripeness_of(Cells filled) {
  Ripeness ripeness;
  for (int index = 0; index < kSide; ++index) {
    ripeness.add(kTopRow.moved({0, index}) - filled, {1, 0});
    ripeness.add(kLeftColumn.moved({index, 0}) - filled, {0, 1});
  }
  return ripeness;
}

/// Each costs `weight`, and more for each gap in the nearer of its two lines.
int cost_of_targets(Cells targets, Cells filled, int weight) {
  constexpr int kGapsInAWeight = 7;
  int cost = 0;
  for (const Cell cell : weight > 0 ? targets : Cells()) {
    cost += weight + weight * gaps_to_clear(cell, filled) / kGapsInAWeight;
  }
  return cost;
}

int cost_of_goals(Cells filled, const Specials& specials, const Weights& weights) {
  return cost_of_targets(specials.gems, filled, weights.wanted_gem) +
         cost_of_targets(specials.all_crates(), filled, weights.wanted_crate) +
         2 * weights.wanted_crate * specials.crates.count() +
         (weights.unwanted_line > 0 ? weights.unwanted_line * lines_in_use(filled - specials.walls)
                                    : 0);
}

}  // namespace

int lines_in_use(Cells filled) {
  int rows = 0;
  int columns = 0;
  for (int index = 0; index < kSide; ++index) {
    rows += (kTopRow.moved({0, index}) & filled).empty() ? 0 : 1;
    columns += (kLeftColumn.moved({index, 0}) & filled).empty() ? 0 : 1;
  }
  return std::min(rows, columns);
}

int gaps_to_clear(Cell cell, Cells filled) {
  return std::min((kTopRow.moved({0, cell.y}) - filled).count(),
                  (kLeftColumn.moved({cell.x, 0}) - filled).count());
}

Weights weights_for(const Objective& objective, Weights weights) {
  constexpr int kTarget = 900;
  constexpr int kLine = 4000;
  weights.wanted_gem = objective.has_goal(kGemsLeftTally) ? kTarget : 0;
  weights.wanted_crate = objective.has_goal(kCratesLeftTally) ? kTarget : 0;
  weights.unwanted_line = objective.has_goal(kFilledTally) ? kLine : 0;

  // With no streak to keep, a line that is nearly full is worth less than one that has gone.
  weights.ripe_line /= objective.goals.empty() ? 1 : 4;
  return weights;
}

int combo_cost_of(const Situation& situation, int points, const ComboTuning& tuning,
                  const Weights& weights) {
  const auto& [filled, specials, streak, marks] = situation;
  const Ripeness ripeness = ripeness_of(filled);
  // Each miss that the streak can still bear is another try at a line.
  const int lapses = ripeness.barren / std::max(streak.grace, 1);
  const int kept = (streak.multiplier(tuning.streak) - 1) * (kCertain - lapses);
  const int crates = 2 * (specials.crates | marks).count() + specials.cracked.count();
  return cost_of(filled | marks, weights) + cost_of_goals(filled, specials, weights) +
         weights.crate * crates - weights.point * points -
         (weights.multiple * kept + weights.ripe_line * ripeness.lines) / kCertain;
}

}  // namespace quintet::tenten
