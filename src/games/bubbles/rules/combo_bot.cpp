#include "games/bubbles/rules/combo_bot.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "games/bubbles/rules/survey.hpp"

namespace quintet::bubbles {
namespace {

/// A game a shot or two on. Nothing here deals a bubble or lays out a board, so no search can peek.
struct Future {
  State state;

  /// Since the search began.
  std::int64_t points = 0;
  bool cleared = false;
  std::optional<Hue> prize;

  Future after(Hue hue, const Target& target) const {
    Future later = *this;
    const Outcome outcome = later.state.take_shot(hue, target.cell, target.banked);
    later.points += state.setup ? 0 : outcome.points + outcome.clear_points;
    later.cleared = outcome.cleared;
    later.prize = outcome.prize;
    return later;
  }

  bool lost() const { return !cleared && state.lost(); }
};

Future future_of(const State& state, const Shot& shot) {
  return Future{.state = state}.after(shot.fired, shot.target);
}

/// The worth of a fall that is left for later. It fades as the room and the shots of par run out.
std::int64_t hope_of(int fall, const State& state, int multiplier, int misses_to_spare,
                     const ComboWeights& weights) {
  const ComboTuning& tuning = state.tuning().combo;
  const std::int64_t points = std::int64_t{tuning.fall_points} * fall *
                              tuning.fall_multiplier(fall) *
                              std::max(multiplier, weights.hoped_multiplier);
  const int leisure = std::min({misses_to_spare, state.par, weights.leisure});
  return points * weights.ripe_fall / 100 * leisure / weights.leisure;
}

/// Each counts in full, and for more the deeper it lies among the bubbles.
int worth_of_targets(const Board& board, Cells targets, int weight) {
  constexpr int kLayers = 3;
  int worth = weight * targets.count();
  Cells reached = board.berths();
  for (int layer = 0; layer < kLayers && worth != 0; ++layer) {
    reached |= reached.neighbours();
    worth += weight * (targets - reached).count() / (2 * kLayers);
  }
  return worth;
}

std::int64_t worth_of_board(const State& state, int multiplier, const ComboWeights& weights) {
  const Survey survey = survey_of(state.board, weights.ripe_fall != 0);
  const int misses_to_spare = (state.board.rows_to_spare() + 1) * state.lamps() - state.misses;
  return hope_of(survey.ripest_fall, state, multiplier, misses_to_spare, weights) +
         (weights.bubble * state.board.filled().count() + weights.loner * survey.loners +
          weights.group * survey.groups + weights.hold * survey.holds + weights.hue * survey.hues +
          worth_of_targets(state.board, state.board.captives(), weights.captive) +
          worth_of_targets(state.board, state.board.anchors(), weights.anchor) +
          weights.danger / misses_to_spare);
}

/// `kept` is the bubble that stays in the queue.
std::int64_t worth_of(const Future& future, Hue kept, const ComboWeights& weights) {
  if (future.lost()) {
    return kLost + future.points;
  }
  const Combo& combo = future.state.combo;
  const int multiplier = combo.multiplier(future.state.combo_tuning().streak);
  const int specials = (future.prize ? 1 : 0) + (is_colour(kept) ? 0 : 1);
  const int in_hand =
      multiplier * (weights.multiple + (combo.grace > 1 ? weights.safe_multiple : 0)) +
      specials * weights.special;
  return future.points + in_hand +
         (future.cleared ? weights.clear : worth_of_board(future.state, multiplier, weights));
}

/// The mean, over the bubbles that may be dealt, of the best second shot with that one or with the
/// one that was kept.
std::int64_t worth_with_replies(const Future& future, Hue kept, const ComboWeights& weights) {
  if (future.lost() || future.cleared) {
    return worth_of(future, kept, weights);
  }
  const Board& board = future.state.board;
  const std::vector<Target> targets = find_targets(board, kReplyStep, Banks::Apart);
  const auto best_with = [&](Hue fired, Hue other) {
    std::int64_t best = kLost;
    for (const Target& target : targets) {
      best = std::max(best, worth_of(future.after(fired, target), other, weights));
    }
    return best;
  };

  // Which colour stays behind makes no difference to the worth, so red stands for any.
  const bool still_there = !is_colour(kept) || board.has(kept);
  const std::int64_t with_kept =
      still_there ? best_with(kept, future.prize.value_or(Hue::Red)) : kLost;
  if (future.prize) {
    return std::max(with_kept, best_with(*future.prize, kept));
  }
  std::int64_t total = 0;
  int hues = 0;
  for (const Hue hue : kHues) {
    if (board.has(hue)) {
      total += hue == kept ? with_kept : std::max(with_kept, best_with(hue, kept));
      ++hues;
    }
  }
  return total / std::max(hues, 1);
}

std::vector<std::int64_t> worth_of_each(const State& state, const std::vector<Shot>& shots,
                                        const ComboWeights& weights) {
  std::vector<std::int64_t> worths;
  worths.reserve(shots.size());
  for (const Shot& shot : shots) {
    worths.push_back(worth_of(future_of(state, shot), shot.kept, weights));
  }
  return worths;
}

}  // namespace

ComboWeights weights_for(const Objective& objective) {
  constexpr int kTarget = -4000;
  return {.bubble = -130,
          .loner = -260,
          .group = -120,
          .hold = -200,
          .special = 900,
          .clear = 3000,
          .danger = -10'000,
          .ripe_fall = 0,
          .captive = objective.has_goal(kCaptivesLeftTally) ? kTarget : 0,
          .anchor = objective.has_goal(kAnchorsTally) ? kTarget : 0,
          .hue = -250};
}

std::int64_t worth_of_shot(const State& state, const Shot& shot, const ComboWeights& weights,
                           Foresight foresight) {
  const Future future = future_of(state, shot);
  return foresight == Foresight::OneShot ? worth_of(future, shot.kept, weights)
                                         : worth_with_replies(future, shot.kept, weights);
}

Command greediest_in_combo(const State& state, const std::vector<Shot>& shots) {
  const auto merit = [&](const Shot& shot) {
    const Future future = future_of(state, shot);
    const Board& board = future.state.board;
    const Cells alike = is_colour(shot.fired) ? board.of(shot.fired) - board.ice() : Cells();
    return std::tuple(future.points, !future.lost(),
                      alike.joined_to(Cells(shot.target.cell)).count(), -row_of(shot.target.cell));
  };
  return std::ranges::max_element(shots, {}, merit)->command;
}

Command soundest_in_combo(const State& state, const std::vector<Shot>& shots,
                          const ComboWeights& weights) {
  const std::vector<std::int64_t> worths = worth_of_each(state, shots, weights);
  return shots[std::ranges::max_element(worths) - worths.begin()].command;
}

Command wisest_in_combo(const State& state, const std::vector<Shot>& shots,
                        const ComboWeights& weights) {
  constexpr std::int64_t kFollowed = std::numeric_limits<std::int64_t>::min();
  std::vector<std::int64_t> worths = worth_of_each(state, shots, weights);
  Command best;
  std::int64_t most = kFollowed;
  for (int followed = 0; followed < kShotsFollowed && followed < std::ssize(shots); ++followed) {
    const auto promising = std::ranges::max_element(worths);
    const Shot& shot = shots[promising - worths.begin()];
    const std::int64_t worth = worth_with_replies(future_of(state, shot), shot.kept, weights);
    if (worth > most) {
      most = worth;
      best = shot.command;
    }
    *promising = kFollowed;
  }
  return best;
}

}  // namespace quintet::bubbles
