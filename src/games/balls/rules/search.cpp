#include "games/balls/rules/search.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "games/balls/rules/crowding.hpp"
#include "games/balls/rules/judgement.hpp"
#include "games/balls/rules/prospect.hpp"

namespace quintet::balls {
namespace {

/// So many of the cheapest drops have their near misses tried.
constexpr std::size_t kFinalists = 3;

/// Playing on from more would leave too few deals for each. They are sought among twice as many.
constexpr std::size_t kMostRunnersUp = 2;
constexpr std::size_t kLeadsTried = 2 * kMostRunnersUp;

/// In the bot's units, from the pile as it was: what losing costs, and what a level's win gains.
constexpr float kDefeat = 200;
constexpr float kVictory = 40;

/// Over a short game's last drops, order counts for ever less, and a point for up to this much.
constexpr int kClosingDrops = 10;
constexpr float kLastPoint = 0.15F;

/// Under Combo's rules, playing on shows that order matters less than the bot thinks, and the line
/// and the points more.
constexpr Weights kForCombo{.ball = 0.75F,
                            .moment = 0.05F,
                            .too_high = 12,
                            .apart = 0.08F,
                            .buried = 0.4F,
                            .unlike = 0.15F,
                            .point = 0.03F};

/// What a unit of crowding in prospect costs, as fitted to longer plays.
constexpr float kProspectCost = 100;

/// A drop that looks nearly sound at once may be a set-up, which the casual bot would waste. So its
/// prospect may multiply its cost by no more than this.
constexpr std::int64_t kMostGrowth = 10;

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

/// Look-ahead's, and one square on each target.
std::vector<float> places_in(const Rules& rules) {
  const Box& box = rules.box();
  const Piece piece = rules.state().current;
  std::vector<float> places = aims_at_targets(box, piece);
  for (int aim = 0; aim < trial_aims(box.mode()); ++aim) {
    const float x = aim_at(piece.exponent, aim, trial_aims(box.mode()));
    if (!std::ranges::contains(places, x)) {
      places.push_back(x);
    }
  }
  return places;
}

/// What a drop's change to the pile is measured from. A level bounds that change, so balls that are
/// still in the air, where they cost most, are first left to land.
Rules baseline_of(const Rules& rules, const Objective& objective) {
  return objective.goals.empty() ? rules : outcome_of_waiting(rules, objective).rules;
}

/// The drops that were open at one moment of decision.
class Search {
 public:
  Search(const Rules& rules, const Objective& objective, Depth depth)
      : rules_(rules),
        objective_(objective),
        depth_(depth),
        weights_(weights_for(objective, rules.combo() == nullptr ? Weights{} : kForCombo)),
        cost_before_(cost_of_pile(baseline_of(rules, objective), 0)),
        crowding_before_(crowding(rules.box(), rules.state().next)) {}

  /// With no near miss tried yet.
  Aim weigh(const Outcome& outcome, float x, bool shakes) const {
    const float change = cost_of_pile(outcome.rules, points_of(outcome)) - cost_before_;
    Aim aim{.x = x, .shakes = shakes, .patient = cost_of(outcome, change)};
    aim.exact =
        rules_.combo() != nullptr
            ? aim.patient
            : cost_of(outcome, crowding(outcome.box(), rules_.state().next) - crowding_before_);
    return aim;
  }

  /// The cheapest first, with no near miss tried yet.
  std::vector<Aim> open_aims(bool shakes) const {
    std::vector<Aim> aims;
    for (const float x : places_in(rules_)) {
      aims.push_back(try_aim(x, shakes));
    }
    std::ranges::stable_sort(aims, {}, [](const Aim& aim) { return std::pair(aim.exact, aim.x); });
    return aims;
  }

  Aim with_near_misses(Aim aim) const {
    std::array costs{try_aim(aim.x - kFingerError, aim.shakes).exact, aim.exact,
                     try_aim(aim.x + kFingerError, aim.shakes).exact};
    std::ranges::stable_sort(costs);
    aim.usual = costs[1];
    aim.worst = costs[2];
    return aim;
  }

 private:
  Aim try_aim(float x, bool shakes) const {
    const auto follow = depth_ == Depth::Full ? outcome_of : rough_outcome_of;
    return weigh(follow(rules_, objective_, x, shakes), x, shakes);
  }

  /// Before the multiplier.
  float points_of(const Outcome& outcome) const {
    const int multiplier = rules_.combo() == nullptr ? 1 : rules_.combo()->multiplier();
    return static_cast<float>(outcome.rules.score() - rules_.score()) /
           static_cast<float>(multiplier);
  }

  /// `change` is in what the pile costs.
  std::int64_t cost_of(const Outcome& outcome, float change) const {
    return static_cast<std::int64_t>(
        100 * std::clamp(worsening(outcome, change), -kLargestCost, kLargestCost));
  }

  float cost_of_pile(const Rules& after, float points) const {
    const ComboPlay* before = rules_.combo();
    return before == nullptr ? untidiness(after.box(), weights_)
                             : cost_in_combo(after.box(), *after.combo(), before->streak.steps,
                                             points, rules_.state().next, weights_);
  }

  float worsening(const Outcome& outcome, float change) const {
    const bool is_level = !objective_.goals.empty();
    const bool is_short = !is_level && objective_.move_limit > 0;
    const std::int64_t drops_left = objective_.move_limit - outcome.rules.moves();
    // A short game keeps its score, so its last drop has nothing to lose.
    if (outcome.verdict == Verdict::Lost && (!is_short || drops_left > 0)) {
      return kDefeat;
    }
    // However untidy, a pile that is still in play is better than a lost one.
    change = std::min(change, kDefeat / 2);
    if (is_level) {
      // All wins are alike, and all that falls short is well behind them.
      return outcome.verdict == Verdict::Won ? -2 * kVictory : std::max(change, -1.5F * kVictory);
    }
    if (!is_short || drops_left >= kClosingDrops) {
      return change;
    }
    const float future = static_cast<float>(drops_left) / kClosingDrops;
    return future * change - (1 - future) * kLastPoint * points_of(outcome);
  }

  const Rules& rules_;
  const Objective& objective_;
  Depth depth_;
  Weights weights_;
  float cost_before_;
  float crowding_before_;
};

std::int64_t lead_of(const Aim& first, const Aim& second) {
  return std::min(second.exact - first.exact,
                  std::midpoint(second.exact, second.usual) - first.usual);
}

/// `regret` is how far the played drop is behind the best to a patient player. That and `better`'s
/// lead are two guesses at one loss, so where `better` has both, the greater raises the lesser.
std::int64_t cost_against(const Aim& better, const Aim& played, std::int64_t regret) {
  const std::int64_t lead = lead_of(better, played);
  const std::int64_t patient_lead = played.patient - better.patient;
  const std::int64_t lesser = std::min(lead, regret);
  if (lead <= 0 || patient_lead <= 0) {
    return lesser;
  }
  const double mean = std::sqrt(static_cast<double>(lead) * static_cast<double>(patient_lead));
  return std::max(lesser, static_cast<std::int64_t>(mean));
}

bool has_a_prospect(const Rules& rules, const Objective& objective, const Outcome& played) {
  return is_for_room(rules, objective) && played.verdict == Verdict::Going;
}

/// `more` is in prospect.
std::int64_t cost_of_crowding(float more) {
  return static_cast<std::int64_t>(std::clamp(kProspectCost * more, 0.F, kLargestCost));
}

/// `at_once` is the cost by the piles that the two drops leave. Half of it stands, since a few
/// deals may forgive any drop by chance.
std::int64_t cost_in_prospect(const Rules& rules, const Aim& better, const Aim& played,
                              std::int64_t at_once) {
  const float lead = crowding_in_prospect(rules, played.x) - crowding_in_prospect(rules, better.x);
  return std::min(at_once / 2 + cost_of_crowding(lead), kMostGrowth * at_once);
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
  found.played = search.with_near_misses(search.weigh(found.outcome, x, false));
  found.better = found.played;
  const std::int64_t middle = aims[aims.size() / 2].exact;
  found.margin =
      std::max<std::int64_t>(middle - std::max(found.played.exact, found.played.usual), 0);

  const bool looks_on = depth == Depth::Full && has_a_prospect(rules, objective, found.outcome);
  const auto consider = [&](const std::vector<Aim>& others) {
    const std::int64_t regret =
        found.played.patient - std::ranges::min(others, {}, &Aim::patient).patient;
    if (others.front().exact >= found.played.exact || regret <= 0) {
      return;
    }
    const Aim other = steadiest(search, others);
    std::int64_t cost = rules.combo() == nullptr ? cost_against(other, found.played, regret)
                                                 : lead_of(other, found.played);
    if (cost > 0 && looks_on) {
      cost = cost_in_prospect(rules, other, found.played, cost);
    }
    if (cost > found.cost) {
      found.better = other;
      found.cost = cost;
    }
  };
  consider(aims);
  // A shake that is kept can be used later, unless there is no later.
  if (found.outcome.verdict == Verdict::Lost && rules.can_shake()) {
    consider(search.open_aims(true));
  }
  return found;
}

std::vector<Lead> runners_up_in(const Rules& rules, const Objective& objective,
                                const Comparison& found) {
  if (found.cost == 0 || !has_a_prospect(rules, objective, found.outcome)) {
    return {};
  }
  const float played = crowding_in_prospect(rules, found.played.x);
  const auto lead_at = [&](float x) {
    return cost_of_crowding(played - crowding_in_prospect(rules, x));
  };
  std::vector<Lead> leads;
  for (const float x : places_in(rules)) {
    leads.push_back({.x = x, .cost = x == found.better.x ? 0 : lead_at(x)});
  }
  std::ranges::stable_sort(leads, {},
                           [](const Lead& each) { return std::pair(-each.cost, each.x); });
  std::vector<Lead> steady;
  for (const auto& [x, cost] : std::span(leads).first(std::min(leads.size(), kLeadsTried))) {
    if (cost > 0 && steady.size() < kMostRunnersUp) {
      const std::int64_t least =
          std::min({cost, lead_at(x - kFingerError), lead_at(x + kFingerError)});
      if (least > 0) {
        steady.push_back({.x = x, .cost = least});
      }
    }
  }
  return steady;
}

}  // namespace quintet::balls
