#include "games/bubbles/rules/bot.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "core/casual.hpp"
#include "games/bubbles/rules/rival.hpp"
#include "games/bubbles/rules/survey.hpp"

namespace quintet::bubbles {
namespace {

constexpr int kTicksPerShot = 90;
constexpr int kCasualTicksPerShot = 150;

/// What a player can see of a game, some shots on. The deal is not here, so no search can peek.
struct Prospect {
  const Tuning* tuning = nullptr;
  Board board;
  int misses = 0;
  int points = 0;

  bool lost() const { return board.rows_to_spare() < 0; }
  bool cleared() const { return board.filled().empty(); }
};

/// Against the clock a miss lowers nothing, but the time that it wastes does much the same.
Prospect after_shot(Prospect prospect, Cell cell, Hue hue) {
  const Tuning& tuning = *prospect.tuning;
  const Match match = prospect.board.land(cell, hue);
  prospect.points += match.points(tuning) + (prospect.cleared() ? tuning.clear_points : 0);
  if (!match.made() && ++prospect.misses == tuning.misses_per_drop) {
    prospect.misses = 0;
    prospect.board.lower();
  }
  return prospect;
}

/// A first shot, and where it leads.
struct Option {
  Command command;
  Cell cell = 0;
  Hue fired = Hue::Red;
  Hue kept = Hue::Red;
  Prospect prospect;
  std::int64_t worth = 0;
};

std::vector<Option> find_options(const Rules::State& state, const std::vector<Shot>& shots) {
  const Prospect now{.tuning = &state.tuning(), .board = state.board, .misses = state.misses};
  std::vector<Option> options;
  options.reserve(shots.size());
  for (const Shot& shot : shots) {
    options.push_back({.command = shot.command,
                       .cell = shot.target.cell,
                       .fired = shot.fired,
                       .kept = shot.kept,
                       .prospect = after_shot(now, shot.target.cell, shot.fired)});
  }
  return options;
}

Command greediest(const std::vector<Option>& options) {
  const auto merit = [](const Option& option) {
    const Prospect& prospect = option.prospect;
    const Cells group = prospect.board.of(option.fired).joined_to(Cells(option.cell));
    return std::tuple(prospect.points, !prospect.lost(), group.count(), -row_of(option.cell));
  };
  return std::ranges::max_element(options, {}, merit)->command;
}

std::int64_t weigh(const Prospect& prospect, const Weights& weights) {
  if (prospect.lost()) {
    return kLost + prospect.points;
  }
  if (prospect.cleared()) {
    return std::int64_t{prospect.points} + weights.clear;
  }
  const Tuning& tuning = *prospect.tuning;
  const Board& board = prospect.board;
  const Survey survey = survey_of(board, weights.ripe_fall != 0);
  const int bubbles = board.filled().count();
  const int misses_made = board.drops() * tuning.misses_per_drop + prospect.misses;
  const int misses_to_spare =
      (board.rows_to_spare() + 1) * tuning.misses_per_drop - prospect.misses;
  const auto times = [](std::int64_t weight, int amount) { return weight * amount; };
  const std::int64_t hope = times(weights.ripe_fall, tuning.points_for_fall(survey.ripest_fall));
  const int safe_misses = std::max(weights.safe_misses, 1);
  const int safety = std::min(misses_to_spare, safe_misses);
  return prospect.points + times(weights.bubble, bubbles) + times(weights.loner, survey.loners) +
         times(weights.group, survey.groups) + times(weights.buried_group, survey.buried_groups) +
         times(weights.hue, survey.hues) + times(weights.hold, survey.holds) +
         times(weights.miss, misses_made) + weights.danger / misses_to_spare +
         hope / 100 * safety / safe_misses;
}

/// The mean, over the colours that may be dealt, of the best second shot with that colour or with
/// the one that was kept.
std::int64_t weigh_replies(const Option& option, const Weights& weights) {
  const Prospect& prospect = option.prospect;
  if (prospect.lost() || prospect.cleared()) {
    return option.worth;
  }
  const std::vector<Target> targets = find_targets(prospect.board, kReplyStep);
  const auto best_with = [&](Hue hue) {
    std::int64_t best = kLost;
    for (const Target& target : targets) {
      best = std::max(best, weigh(after_shot(prospect, target.cell, hue), weights));
    }
    return best;
  };

  const std::int64_t with_kept = prospect.board.has(option.kept) ? best_with(option.kept) : kLost;
  std::int64_t total = 0;
  int hues = 0;
  for (const Hue hue : kHues) {
    if (prospect.board.has(hue)) {
      total += hue == option.kept ? with_kept : std::max(with_kept, best_with(hue));
      ++hues;
    }
  }
  return total / std::max(hues, 1);
}

std::int64_t weigh_in_full(const Option& option, const Weights& weights) {
  return weigh_replies(option, weights) +
         std::int64_t{weights.haste} * option.prospect.points / 100;
}

Command wisest(std::vector<Option> options, const Weights& weights) {
  for (Option& option : options) {
    option.worth = weigh(option.prospect, weights);
  }
  Command best;
  std::int64_t most = std::numeric_limits<std::int64_t>::min();
  for (int followed = 0; followed < kShotsFollowed && !options.empty(); ++followed) {
    const auto option = std::ranges::max_element(options, {}, &Option::worth);
    const std::int64_t worth = weigh_in_full(*option, weights);
    if (worth > most) {
      most = worth;
      best = option->command;
    }
    options.erase(option);
  }
  return best;
}

/// With no thought for the shot after it.
Command soundest(const std::vector<Option>& options) {
  const auto worth = [](const Option& option) { return weigh(option.prospect, kHintWeights); };
  return std::ranges::max_element(options, {}, worth)->command;
}

}  // namespace

std::int64_t worth_of_shot(const State& state, const Shot& shot, const Weights& weights,
                           Foresight foresight) {
  Option option = find_options(state, {shot}).front();
  option.worth = weigh(option.prospect, weights);
  return foresight == Foresight::OneShot ? option.worth : weigh_in_full(option, weights);
}

void Bot::aim_for(const Objective& objective) {
  if (!objective.goals.empty()) {
    for_goals_ = weights_for(objective);
  }
}

std::optional<Command> Bot::choose(const Rules& rules) {
  if (rules.ticking()) {
    if (!ticks_to_wait_) {
      ticks_to_wait_ = skill_ == Skill::Casual ? casual::ticks_to_think(whim_, kCasualTicksPerShot)
                                               : kTicksPerShot;
    }
    if (--*ticks_to_wait_ >= 0) {
      return std::nullopt;
    }
  }
  ticks_to_wait_.reset();
  return decide(rules.state(), weights_, {});
}

Command Bot::advise(const Rules& rules) {
  return decide(rules.state(), kHintWeights, kComboHintWeights);
}

Command Bot::decide(const State& state, const Weights& weights, const ComboWeights& in_combo) {
  if (skill_ == Skill::Random) {
    return shoot(whim_.below(2 * kWidestAngle + 1) - kWidestAngle);
  }
  if (skill_ == Skill::Casual) {
    const std::vector<Shot> seen = shots_noticed(state, Eye{}, whim_);
    return with_a_slip(state.is_combo()
                           ? soundest_in_combo(state, seen, for_goals_.value_or(kComboHintWeights))
                           : soundest(find_options(state, seen)),
                       kCasualSlip, whim_);
  }
  if (skill_ == Skill::LookAhead && state.is_versus()) {
    return shot_in_style(state, kStyles.back(), whim_);
  }
  const std::vector<Shot> shots = every_shot(state);
  if (skill_ == Skill::Greedy) {
    return state.is_combo() ? greediest_in_combo(state, shots)
                            : greediest(find_options(state, shots));
  }
  return state.is_combo() ? wisest_in_combo(state, shots, for_goals_.value_or(in_combo))
                          : wisest(find_options(state, shots), weights);
}

}  // namespace quintet::bubbles
