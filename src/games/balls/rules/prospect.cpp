#include "games/balls/rules/prospect.hpp"

#include <cstdint>

#include "games/balls/rules/crowding.hpp"
#include "games/balls/rules/sketch.hpp"

namespace quintet::balls {
namespace {

/// Most of what a drop has set up or spoilt shows by then, and chance has had little time to act.
/// So these tell about as much as 40 deals of 20 drops, in a tenth of the time.
constexpr int kDrops = 5;
constexpr int kDeals = 16;

/// Crowding gives credit for merges that are only in sight. One that has still not come after so
/// many drops may never, so each unit of area costs this much more.
constexpr float kLingeringCost = 2;

/// A lost game takes no more balls, and must not look the roomier for that.
constexpr float kLostGame = 50;

}  // namespace

bool is_for_room(const Rules& rules, const Objective& objective) {
  return rules.combo() == nullptr && objective.goals.empty() && objective.move_limit == 0;
}

float crowding_in_prospect(const Rules& rules, float x) {
  const Sketch sketch(rules, {}, {drop_at(x)});
  float total = 0;
  for (std::uint64_t deal = 0; deal < kDeals; ++deal) {
    const Rules later = sketch(deal, rules.moves() + kDrops);
    total += crowding(later.box(), later.state().current) +
             kLingeringCost * area_covered(later.box()) + (later.over() ? kLostGame : 0);
  }
  return total / kDeals;
}

}  // namespace quintet::balls
