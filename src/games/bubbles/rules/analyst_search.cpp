#include "games/bubbles/rules/analyst_search.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <utility>

#include "games/bubbles/rules/bot.hpp"

namespace quintet::bubbles {
namespace {

/// A finger's errors, and how often each comes.
struct Slip {
  Angle angle = 0;
  int odds = 1;
};

constexpr std::array kSlips{Slip{-14, 1}, Slip{-7, 2}, Slip{0, 3}, Slip{7, 2}, Slip{14, 1}};

/// How finely a search and a skim sweep, and how many shots a search follows with a second.
constexpr Angle kSearchStep = 3;
constexpr Angle kSkimStep = 15;
constexpr std::size_t kContenders = 6;

/// A reply takes about three times as long to weigh by Combo's rules.
constexpr std::size_t kComboContenders = 3;

/// In the bots' points: what a level's win is worth, and how far a loss is behind all else.
constexpr std::int64_t kLevelWon = 30'000;
constexpr std::int64_t kGameLost = 50'000;

/// With fewer shots than this to come, there is no time to load a cluster.
constexpr int kShotsToLoad = 5;

/// A shot that is the best for points at once is blamed for only this share of what it forgoes.
constexpr int kShareForHaste = 8;

/// To Look-ahead, which loads clusters, and to the hint, which takes points at once.
struct Worths {
  std::int64_t patient = 0;
  std::int64_t eager = 0;

  auto operator<=>(const Worths&) const = default;
};

/// An aim's worth as it is, and on average as a finger makes it.
struct AimedShot {
  Command command;
  Worths exact;
  Worths usual;

  Worths lead_over(const AimedShot& other) const {
    return {.patient =
                std::min(exact.patient - other.exact.patient, usual.patient - other.usual.patient),
            .eager = std::min(exact.eager - other.exact.eager, usual.eager - other.usual.eager)};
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
  ShotValuer(const State& state, const Objective& objective, Foresight foresight)
      : state_(state), objective_(objective), foresight_(foresight) {}

  AimedShot value(Command command) {
    AimedShot aimed{.command = command};
    int all = 0;
    for (const Slip& slip : kSlips) {
      Command slipped = command;
      slipped.arguments[0] =
          std::clamp(command.arguments[0] + slip.angle, -kWidestAngle, kWidestAngle);
      const Worths worths = worths_of(shot_of(state_, slipped));
      aimed.exact = slip.angle == 0 ? worths : aimed.exact;
      aimed.usual.patient += slip.odds * worths.patient;
      aimed.usual.eager += slip.odds * worths.eager;
      all += slip.odds;
    }
    aimed.usual = {aimed.usual.patient / all, aimed.usual.eager / all};
    return aimed;
  }

 private:
  Worths worths_of(const Shot& shot) {
    for (const auto& [known, worths] : known_) {
      if (known.target.cell == shot.target.cell && known.target.banked == shot.target.banked &&
          known.fired == shot.fired) {
        return worths;
      }
    }
    return known_.emplace_back(shot, work_out(shot)).second;
  }

  Worths work_out(const Shot& shot) const {
    const Aftermath after = aftermath_of(state_, objective_, shot.command);
    const bool is_level = !objective_.goals.empty();
    const std::int64_t shots_left = objective_.move_limit > 0
                                        ? objective_.move_limit - after.state.shots
                                        : std::numeric_limits<std::int64_t>::max();
    const auto alike = [](std::int64_t worth) { return Worths{worth, worth}; };
    if (!is_level && shots_left == 0) {
      return alike(after.state.score - state_.score);
    }
    if (after.verdict != Verdict::Going) {
      return alike(after.verdict == Verdict::Won ? kLevelWon : -3 * kGameLost);
    }
    // The bots' worth of a loss on the next shot would swamp any average.
    const auto by = [&](const auto& weights) {
      return std::max(worth_of_shot(state_, shot, weights, foresight_), -2 * kGameLost);
    };
    if (is_level) {
      return alike(by(weights_for(objective_)));
    }
    const std::int64_t eager = state_.is_combo() ? by(kComboHintWeights) : by(kHintWeights);
    if (shots_left < kShotsToLoad) {
      return alike(eager);
    }
    return {.patient = state_.is_combo() ? by(ComboWeights{}) : by(Weights{}), .eager = eager};
  }

  const State& state_;
  const Objective& objective_;
  Foresight foresight_;
  std::vector<std::pair<Shot, Worths>> known_;
};

/// With either bubble, the most promising first.
std::vector<AimedShot> open_shots(const State& state, ShotValuer& valuer, Angle step) {
  std::vector<AimedShot> shots;
  for (const Target& target : fair_targets(state, step)) {
    shots.push_back(valuer.value(shoot(target.angle)));
    if (state.next != state.current) {
      shots.push_back(valuer.value(shoot(target.angle, true)));
    }
  }
  std::ranges::stable_sort(shots, {}, [](const AimedShot& shot) {
    return std::pair(-shot.usual.patient - shot.usual.eager, shot.command.arguments);
  });
  return shots;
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
  const bool is_full = depth == Depth::Full;
  ShotValuer at_once(state, objective, Foresight::OneShot);
  ShotValuer with_replies(state, objective, Foresight::TwoShots);
  ShotValuer& valuer = is_full ? with_replies : at_once;

  std::vector<AimedShot> shots = open_shots(state, at_once, is_full ? kSearchStep : kSkimStep);
  const Worths margin = at_once.value(played).lead_over(shots[shots.size() / 2]);
  Comparison found{.margin = std::max<std::int64_t>(std::min(margin.patient, margin.eager), 0)};
  // Many places for a bubble that is thrown away are worth the same, and one stands for them all.
  shots.erase(std::ranges::unique(shots, {}, &AimedShot::usual).begin(), shots.end());
  shots.resize(std::min(shots.size(), state.is_combo() ? kComboContenders : kContenders));
  const AimedShot own = valuer.value(played);
  Worths widest;
  Command wisest = played;
  std::int64_t most_eager = 0;
  for (const AimedShot& shot : shots) {
    Worths lead = valuer.value(shot.command).lead_over(own);
    if (!is_full) {
      // With no reply in view it is less sure, and counts only a lead that both players would see.
      lead.patient = lead.eager = std::min(lead.patient, lead.eager);
    }
    most_eager = std::max(most_eager, lead.eager);
    if (lead > widest) {
      widest = lead;
      wisest = shot.command;
    }
  }
  found.cost = std::min(widest.patient, std::max(most_eager, widest.patient / kShareForHaste));
  found.better = found.cost > 0 ? wisest : played;
  return found;
}

}  // namespace quintet::bubbles
