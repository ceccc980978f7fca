#include "games/balls/rules/search.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "games/balls/rules/judgement.hpp"

namespace quintet::balls {
namespace {

/// So many of the cheapest drops have their near misses tried, and a skim tries so many drops.
constexpr std::size_t kFinalists = 3;
constexpr std::size_t kSkimmedAims = 2;

/// In the bot's units, from the pile as it was: what losing costs, and what a level's win gains.
constexpr float kDefeat = 200;
constexpr float kVictory = 40;

/// Over a short game's last drops, order counts for ever less, and a point for up to this much.
constexpr int kClosingDrops = 10;
constexpr float kLastPoint = 0.15F;

/// Playing on shows that a neighbour's size matters more than the bot thinks, and a twin's distance
/// less.
constexpr Weights kForClassic{.apart = 0.2F, .unlike = 0.35F};

/// Under Combo's rules it shows that order matters less, and the line and the points more.
constexpr Weights kForCombo{.ball = 0.75F,
                            .moment = 0.05F,
                            .too_high = 12,
                            .apart = 0.08F,
                            .buried = 0.4F,
                            .unlike = 0.15F,
                            .point = 0.03F};

/// Far past any real cost, so that an absurd pile cannot overflow one.
constexpr float kLargestCost = 1e9F;

/// The middle of each stretch over which the guide shows one and the same thing taken.
std::vector<float> aims_at_targets(const Box& box, Piece piece) {
  constexpr int kSweep = 61;
  constexpr std::size_t kMostTargets = 3;
  std::vector<std::pair<int, int>> stretches;
  BallSet last;
  for (int aim = 0; aim < kSweep; ++aim) {
    const Landing landing = box.landing(piece.exponent, aim_at(piece.exponent, aim, kSweep));
    const BallSet taken = box.taken_by(piece, landing);
    if (taken.any() && taken != last) {
      stretches.emplace_back(aim, aim);
    } else if (taken.any()) {
      stretches.back().second = aim;
    }
    last = taken;
  }
  std::ranges::stable_sort(
      stretches, {}, [](auto each) { return std::pair(each.first - each.second, each.first); });
  stretches.resize(std::min(stretches.size(), kMostTargets));
  std::vector<float> aims;
  aims.reserve(stretches.size());
  for (const auto& [first, last_aim] : stretches) {
    aims.push_back(aim_at(piece.exponent, (first + last_aim) / 2, kSweep));
  }
  return aims;
}

/// The drops that were open at one moment of decision.
class Search {
 public:
  Search(const Rules& rules, const Objective& objective, Depth depth)
      : rules_(rules),
        objective_(objective),
        depth_(depth),
        weights_(weights_for(objective, rules.combo() == nullptr ? kForClassic : kForCombo)),
        cost_before_(cost_of_pile(rules, 0)) {}

  std::int64_t cost_of(const Outcome& outcome) const {
    return static_cast<std::int64_t>(100 *
                                     std::clamp(worsening(outcome), -kLargestCost, kLargestCost));
  }

  /// The cheapest first, with no near miss tried yet.
  std::vector<Aim> open_aims(bool shakes) const {
    std::vector<Aim> aims;
    for (const float x : places()) {
      aims.push_back({.x = x, .shakes = shakes, .exact = cost_at(x, shakes)});
    }
    std::ranges::stable_sort(aims, {}, [](const Aim& aim) { return std::pair(aim.exact, aim.x); });
    return aims;
  }

  /// A skim takes them to be like the drop itself.
  Aim with_near_misses(Aim aim) const {
    std::array costs{aim.exact, aim.exact, aim.exact};
    if (depth_ == Depth::Full) {
      costs[0] = cost_at(aim.x - kFingerError, aim.shakes);
      costs[2] = cost_at(aim.x + kFingerError, aim.shakes);
    }
    std::ranges::stable_sort(costs);
    aim.usual = costs[1];
    aim.worst = costs[2];
    return aim;
  }

 private:
  /// Look-ahead's, and one square on each target. A skim keeps those that look best at a glance.
  std::vector<float> places() const {
    const Box& box = rules_.box();
    const Piece piece = rules_.state().current;
    std::vector<float> places = aims_at_targets(box, piece);
    for (int aim = 0; aim < trial_aims(box.mode()); ++aim) {
      const float x = aim_at(piece.exponent, aim, trial_aims(box.mode()));
      if (!std::ranges::contains(places, x)) {
        places.push_back(x);
      }
    }
    if (depth_ == Depth::Skim) {
      std::ranges::stable_sort(places, {}, [&](float x) {
        return std::pair(cost_at_a_glance(box, rules_.combo(), piece, x, weights_), x);
      });
      places.resize(kSkimmedAims);
    }
    return places;
  }

  std::int64_t cost_at(float x, bool shakes) const {
    return cost_of(outcome_of(rules_, objective_, x, shakes));
  }

  float cost_of_pile(const Rules& after, float points) const {
    const ComboPlay* before = rules_.combo();
    return before == nullptr ? untidiness(after.box(), weights_)
                             : cost_in_combo(after.box(), *after.combo(), before->streak.steps,
                                             points, rules_.state().next, weights_);
  }

  float worsening(const Outcome& outcome) const {
    const bool is_level = !objective_.goals.empty();
    const bool is_short = !is_level && objective_.move_limit > 0;
    const std::int64_t drops_left = objective_.move_limit - outcome.rules.moves();
    // A short game keeps its score, so its last drop has nothing to lose.
    if (outcome.verdict == Verdict::Lost && (!is_short || drops_left > 0)) {
      return kDefeat;
    }
    const int multiplier = rules_.combo() == nullptr ? 1 : rules_.combo()->multiplier();
    const float points =
        static_cast<float>(outcome.rules.score() - rules_.score()) / static_cast<float>(multiplier);
    // However untidy, a pile that is still in play is better than a lost one.
    const float change = std::min(cost_of_pile(outcome.rules, points) - cost_before_, kDefeat / 2);
    if (is_level) {
      // All wins are alike, and all that falls short is well behind them.
      return outcome.verdict == Verdict::Won ? -2 * kVictory : std::max(change, -1.5F * kVictory);
    }
    if (!is_short || drops_left >= kClosingDrops) {
      return change;
    }
    const float future = static_cast<float>(drops_left) / kClosingDrops;
    return future * change - (1 - future) * kLastPoint * points;
  }

  const Rules& rules_;
  const Objective& objective_;
  Depth depth_;
  Weights weights_;
  float cost_before_;
};

std::int64_t lead_of(const Aim& first, const Aim& second) {
  return std::min(second.exact - first.exact, second.usual - first.usual);
}

/// Of the cheapest few, the one that a slip would harm least. The best of its three drops counts
/// for nothing, since that may be a fluke.
Aim steadiest(const Search& search, const std::vector<Aim>& aims) {
  std::vector<Aim> finalists;
  for (std::size_t index = 0; index < std::min(aims.size(), kFinalists); ++index) {
    finalists.push_back(search.with_near_misses(aims[index]));
  }
  return std::ranges::min(finalists, {}, [](const Aim& aim) { return aim.usual + aim.worst; });
}

}  // namespace

Comparison compare_drop(const Rules& rules, const Objective& objective, float x, Depth depth) {
  const Search search(rules, objective, depth);
  Comparison found{.outcome = outcome_of(rules, objective, x)};
  const std::vector<Aim> aims = search.open_aims(false);
  found.played = search.with_near_misses({.x = x, .exact = search.cost_of(found.outcome)});
  found.better = found.played;
  const std::int64_t middle = aims[aims.size() / 2].exact;
  found.margin =
      std::max<std::int64_t>(middle - std::max(found.played.exact, found.played.usual), 0);

  const auto consider = [&](const std::vector<Aim>& others) {
    if (others.front().exact >= found.played.exact) {
      return;
    }
    if (const Aim other = steadiest(search, others); lead_of(other, found.played) > found.cost) {
      found.better = other;
      found.cost = lead_of(other, found.played);
    }
  };
  consider(aims);
  // A shake that is kept can be used later, unless there is no later.
  if (found.outcome.verdict == Verdict::Lost && rules.can_shake()) {
    consider(search.open_aims(true));
  }
  return found;
}

}  // namespace quintet::balls
