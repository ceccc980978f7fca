#include "games/tenten/rules/prospects.hpp"

#include <algorithm>
#include <array>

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

}  // namespace

int combo_cost_of(const Situation& situation, int points, const ComboTuning& tuning,
                  const Weights& weights) {
  const auto& [filled, specials, streak, marks] = situation;
  const Ripeness ripeness = ripeness_of(filled);
  // Each miss that the streak can still bear is another try at a line.
  const int lapses = ripeness.barren / std::max(streak.grace, 1);
  const int kept = (streak.multiplier(tuning.streak) - 1) * (kCertain - lapses);
  const int crates = 2 * (specials.crates | marks).count() + specials.cracked.count();
  return cost_of(filled | marks, weights) + weights.crate * crates - weights.point * points -
         (weights.multiple * kept + weights.ripe_line * ripeness.lines) / kCertain;
}

}  // namespace quintet::tenten
