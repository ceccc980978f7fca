#include "games/bubbles/rules/analyst_search.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <span>
#include <utility>

#include "games/bubbles/rules/bot.hpp"
#include "games/bubbles/rules/survey.hpp"

namespace quintet::bubbles {
namespace {

/// A finger's errors, and how often each comes.
struct Slip {
  Angle angle = 0;
  int odds = 1;
};

constexpr std::array kSlips{Slip{-14, 1}, Slip{-7, 2}, Slip{0, 3}, Slip{7, 2}, Slip{14, 1}};
constexpr std::array kNoSlip{Slip{}};

/// How finely a search and a skim sweep, and how many shots a search follows with a second.
constexpr Angle kSearchStep = 3;
constexpr Angle kSkimStep = 15;
constexpr std::size_t kContenders = 6;

/// A reply takes about three times as long to weigh by Combo's rules.
constexpr std::size_t kComboContenders = 3;

/// Where this many bubbles hang by one group, the best shot is often one that opens the way to it,
/// and shows nothing at once. So the search follows as many as Look-ahead does.
constexpr int kFallAtStake = 10;

/// A skim needs replies too, or it would blame every set-up. It follows few shots, and no slips.
constexpr std::size_t kSkimmedContenders = 2;

/// In the bots' points: what a level's win is worth, and how far a loss is behind all else.
constexpr std::int64_t kLevelWon = 30'000;
constexpr std::int64_t kGameLost = 50'000;

/// With fewer shots than this to come, there is no time to load a cluster.
constexpr int kShotsToLoad = 5;

/// A shot that takes as many points at once is blamed for only this share of what it forgoes.
constexpr int kShareForHaste = 8;

/// Look-ahead loads clusters, and the hint takes points at once.
enum class Temper : std::uint8_t { Patient, Eager };

/// An aim's worth as it is, and on average as a finger makes it.
struct Worth {
  std::int64_t exact = 0;
  std::int64_t usual = 0;

  std::int64_t lead_over(const Worth& other) const {
    return std::min(exact - other.exact, usual - other.usual);
  }
};

Shot shot_of(const State& state, Command command) {
  const Flight flight = trace(state.board, command.arguments[0]);
  const bool swaps = command.arguments[1] != 0;
  return {.command = command,
          .target = {.cell = flight.cell, .banked = state.is_combo() && flight.banked()},
          .fired = swaps ? state.next : state.current,
          .kept = swaps ? state.current : state.next};
}

/// Values the shots from one position. Many aims end alike, so it remembers each end's worth.
class ShotValuer {
 public:
  ShotValuer(const State& state, const Objective& objective, Temper temper, Foresight foresight,
             std::span<const Slip> slips)
      : state_(state),
        objective_(objective),
        temper_(temper),
        foresight_(foresight),
        slips_(slips) {}

  Worth value(Command command) {
    std::int64_t total = 0;
    int all = 0;
    for (const Slip& slip : slips_) {
      Command slipped = command;
      slipped.arguments[0] =
          std::clamp(command.arguments[0] + slip.angle, -kWidestAngle, kWidestAngle);
      total += slip.odds * worth_of(slipped);
      all += slip.odds;
    }
    return {.exact = worth_of(command), .usual = total / all};
  }

  /// How far `shot` is ahead of `played`; or 0, unless that may be more than `least`.
  std::int64_t lead_past(std::int64_t least, Command shot, Command played) {
    // Slips can only narrow a lead, so most need not be tried.
    return worth_of(shot) - worth_of(played) > least ? value(shot).lead_over(value(played)) : 0;
  }

 private:
  std::int64_t worth_of(Command command) {
    const Shot shot = shot_of(state_, command);
    for (const auto& [known, worth] : known_) {
      if (known.target.cell == shot.target.cell && known.target.banked == shot.target.banked &&
          known.fired == shot.fired) {
        return worth;
      }
    }
    return known_.emplace_back(shot, work_out(shot)).second;
  }

  std::int64_t work_out(const Shot& shot) const {
    const Aftermath after = aftermath_of(state_, objective_, shot.command);
    const bool is_level = !objective_.goals.empty();
    const std::int64_t shots_left = objective_.move_limit > 0
                                        ? objective_.move_limit - after.state.shots
                                        : std::numeric_limits<std::int64_t>::max();
    if (!is_level && shots_left == 0) {
      return after.state.score - state_.score;
    }
    if (after.verdict != Verdict::Going) {
      return after.verdict == Verdict::Won ? kLevelWon : -3 * kGameLost;
    }
    // The bots' worth of a loss on the next shot would swamp any average.
    const auto by = [&](const auto& weights) {
      return std::max(worth_of_shot(state_, shot, weights, foresight_), -2 * kGameLost);
    };
    if (is_level) {
      return by(weights_for(objective_));
    }
    if (temper_ == Temper::Eager || shots_left < kShotsToLoad) {
      return state_.is_combo() ? by(kComboHintWeights) : by(kHintWeights);
    }
    return state_.is_combo() ? by(ComboWeights{}) : by(Weights{});
  }

  const State& state_;
  const Objective& objective_;
  Temper temper_;
  Foresight foresight_;
  std::span<const Slip> slips_;
  std::vector<std::pair<Shot, std::int64_t>> known_;
};

/// Weighs shots with their replies, to both tempers.
class Tempers {
 public:
  Tempers(const State& state, const Objective& objective, Depth depth)
      : patient_(state, objective, Temper::Patient, Foresight::TwoShots, slips_at(depth)),
        eager_(state, objective, Temper::Eager, Foresight::TwoShots, slips_at(depth)) {}

  /// How far `shot` is ahead of `played` to both. A result of `least` or under is not exact.
  std::int64_t lead_past(std::int64_t least, Command shot, Command played) {
    const std::int64_t most = patient_.lead_past(least, shot, played);
    return most <= least
               ? 0
               : std::clamp(eager_.lead_past(least, shot, played), most / kShareForHaste, most);
  }

  /// The widest lead that any of `shots` has.
  std::int64_t cost_of(Command played, std::span<const Command> shots) {
    std::int64_t cost = 0;
    for (const Command shot : shots) {
      cost = std::max(cost, lead_past(cost, shot, played));
    }
    return cost;
  }

  std::int64_t sum_of_leads(Command shot, Command played) {
    return patient_.value(shot).lead_over(patient_.value(played)) +
           eager_.value(shot).lead_over(eager_.value(played));
  }

 private:
  static std::span<const Slip> slips_at(Depth depth) {
    return depth == Depth::Full ? std::span<const Slip>(kSlips) : kNoSlip;
  }

  ShotValuer patient_;
  ShotValuer eager_;
};

/// A shot with no reply in view, to each temper.
struct Glance {
  Command shot;
  Worth patient;
  Worth eager;

  std::pair<std::int64_t, std::int64_t> usual() const { return {patient.usual, eager.usual}; }
};

/// The shots that were open, as they look at once.
struct Shortlist {
  /// The most promising first.
  std::vector<Command> shots;

  /// As in `Comparison`.
  std::int64_t margin = 0;
};

std::size_t contenders_in(const State& state, Depth depth) {
  if (depth == Depth::Skim) {
    return kSkimmedContenders;
  }
  if (state.is_combo()) {
    return kComboContenders;
  }
  return survey_of(state.board).ripest_fall >= kFallAtStake ? std::size_t{kShotsFollowed}
                                                            : kContenders;
}

Shortlist shortlist_for(const State& state, const Objective& objective, Command played,
                        Depth depth) {
  ShotValuer patient(state, objective, Temper::Patient, Foresight::OneShot, kSlips);
  ShotValuer eager(state, objective, Temper::Eager, Foresight::OneShot, kSlips);
  const auto glance_at = [&](Command shot) {
    return Glance{.shot = shot, .patient = patient.value(shot), .eager = eager.value(shot)};
  };
  std::vector<Glance> glances;
  for (const Target& target : fair_targets(state, depth == Depth::Full ? kSearchStep : kSkimStep)) {
    glances.push_back(glance_at(shoot(target.angle)));
    if (state.next != state.current) {
      glances.push_back(glance_at(shoot(target.angle, true)));
    }
  }
  std::ranges::stable_sort(glances, {}, [](const Glance& each) {
    return std::pair(-each.patient.usual - each.eager.usual, each.shot.arguments);
  });

  const Glance own = glance_at(played);
  const Glance& middle = glances[glances.size() / 2];
  Shortlist list{
      .margin = std::max<std::int64_t>(
          std::min(own.patient.lead_over(middle.patient), own.eager.lead_over(middle.eager)), 0)};
  // Many places for a bubble that is thrown away are worth the same at once, so one stands for them
  // all until every other kind of shot has had its turn.
  std::vector<Command> alike;
  const Glance* last = nullptr;
  for (const Glance& glance : glances) {
    (last != nullptr && last->usual() == glance.usual() ? alike : list.shots)
        .push_back(glance.shot);
    last = &glance;
  }
  list.shots.insert(list.shots.end(), alike.begin(), alike.end());
  list.shots.resize(std::min(list.shots.size(), contenders_in(state, depth)));
  return list;
}

}  // namespace

Aftermath aftermath_of(const State& state, const Objective& objective, Command shot) {
  const Shot made = shot_of(state, shot);
  Aftermath after{.state = state, .cell = made.target.cell, .fired = made.fired, .kept = made.kept};
  after.outcome = after.state.take_shot(made.fired, made.target.cell, made.target.banked);
  if (!objective.goals.empty()) {
    const Progress progress{.score = after.state.score, .moves = after.state.shots};
    after.verdict = judge(Rules(after.state).standing(), progress, objective).verdict;
  } else if (!after.outcome.cleared && after.state.lost()) {
    after.verdict = Verdict::Lost;
  }
  return after;
}

std::vector<Target> fair_targets(const State& state, Angle step) {
  std::vector<Target> targets = find_targets(state.board, step, Banks::Apart);
  const Target widest = targets.front();
  std::erase_if(targets, [&](const Target& target) {
    return target.leeway < Eye{}.narrowest_gap || trace(state.board, target.angle).bounces > 1;
  });
  return targets.empty() ? std::vector{widest} : targets;
}

int largest_haul(const Board& board, const std::vector<Target>& targets, Hue hue) {
  int largest = 0;
  for (const Target& target : targets) {
    const Match match = Board(board).land(target.cell, hue);
    largest = std::max(largest, match.popped.count() + match.fallen.count());
  }
  return largest;
}

Comparison compare_shot(const State& state, const Objective& objective, Command played,
                        Depth depth) {
  const Shortlist list = shortlist_for(state, objective, played, depth);
  return {.cost = Tempers(state, objective, depth).cost_of(played, list.shots),
          .margin = list.margin};
}

std::vector<Lead> better_shots(const State& state, const Objective& objective, Command played,
                               std::size_t most) {
  Tempers tempers(state, objective, Depth::Full);
  const std::vector<Command> shots = shortlist_for(state, objective, played, Depth::Full).shots;
  const std::int64_t cost = tempers.cost_of(played, shots);
  std::vector<Command> ahead = shots;
  std::erase_if(ahead, [&](Command shot) { return tempers.lead_past(0, shot, played) == 0; });

  std::vector<Lead> found;
  while (!ahead.empty() && found.size() < most) {
    const Command shot = std::ranges::max(
        ahead, {}, [&](Command each) { return tempers.sum_of_leads(each, played); });
    // A try is judged by its cost, so a runner-up's own must be plainly less.
    if (found.empty() || 2 * tempers.cost_of(shot, shots) < cost) {
      found.push_back({.shot = shot, .lead = tempers.lead_past(0, shot, played)});
    }
    const Aftermath end = aftermath_of(state, objective, shot);
    std::erase_if(ahead, [&](Command each) {
      const Aftermath other = aftermath_of(state, objective, each);
      return other.state.board == end.state.board && other.kept == end.kept;
    });
  }
  return found;
}

}  // namespace quintet::bubbles
