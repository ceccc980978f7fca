#include "games/bubbles/rules/rival.hpp"

#include <algorithm>
#include <limits>

#include "core/casual.hpp"
#include "games/bubbles/rules/survey.hpp"

namespace quintet::bubbles {
namespace {

/// How finely a second shot is aimed, in thought.
constexpr Angle kForesightStep = 12;

/// A board is thought low once it has fewer rows than this to spare.
constexpr int kComfortableRows = 7;

/// Nobody hopes for a larger pop than this, and so a hoard is spent in the end.
constexpr int kFullHoard = 9;
constexpr int kWorthwhileAttack = 2;

/// A rival with this long to aim first swings roughly, by up to this much, and then corrects.
constexpr int kTicksForTwoSwings = 50;
constexpr Angle kRoughSwing = 90;

/// A shot in thought: the board that it leaves, and what the shot itself is worth.
struct Idea {
  Board board;
  int gain = 0;
  bool pops_few = false;
};

Idea imagine(const Board& board, const Target& target, Hue hue, const VersusTuning& tuning,
             const Taste& taste) {
  Idea idea{.board = board};
  const Match match = idea.board.land(target.cell, hue);
  if (match.made()) {
    const int attack =
        tuning.attack_for(match.popped.count(), match.fallen.count(), idea.board.filled().empty());
    idea.gain = taste.match + taste.attack * attack + taste.fallen * match.fallen.count() +
                (target.banked ? taste.bank : 0);
    idea.pops_few = attack < kWorthwhileAttack;
  }
  return idea;
}

/// The most bubbles of one colour that a single shot could pop.
int ripest_pop(const Board& board) {
  const Cells exposed = board.berths().neighbours();
  int most = 0;
  for (const Hue hue : kHues) {
    for (Cells left = board.of(hue) & exposed; !left.empty();) {
      const Cells group = board.of(hue).joined_to(Cells(*left.begin()));
      most = std::max(most, group.count());
      left -= group;
    }
  }
  return most;
}

/// `waiting` bubbles are as good as landed, and hopes count for less as room runs out.
std::int64_t worth_of(const Idea& idea, int waiting, const Taste& taste) {
  const Board& board = idea.board;
  if (board.rows_to_spare() < 0) {
    return kLost;
  }
  const Survey survey = survey_of(board, taste.ripe_fall != 0);
  const int room = std::clamp(board.rows_to_spare() - waiting / kColumns, 0, kComfortableRows);
  const int shortfall = kComfortableRows - room;
  const int hopes =
      (idea.pops_few ? taste.small_pop : 0) + taste.ripe_fall * survey.ripest_fall +
      (taste.ripe_pop == 0 ? 0 : taste.ripe_pop * std::min(ripest_pop(board), kFullHoard));
  return idea.gain + taste.bubble * board.filled().count() + taste.loner * survey.loners +
         taste.group * survey.groups + taste.danger * shortfall * shortfall +
         hopes * room / kComfortableRows;
}

/// A first shot, weighed.
struct Candidate {
  Shot shot;
  Idea idea;
  std::int64_t worth = 0;
};

/// With the best second shot by the bubble that is kept, which is all of the deal that can be seen.
std::int64_t worth_with_follow_up(const Candidate& first, const State& state, const Style& style) {
  const Board& board = first.idea.board;
  if (board.rows_to_spare() < 0) {
    return kLost;
  }
  std::int64_t best = first.worth;
  if (board.has(first.shot.kept)) {
    for (const Target& target : find_targets(board, kForesightStep)) {
      if (target.leeway >= style.eye.narrowest_gap) {
        Idea second = imagine(board, target, first.shot.kept, state.tuning().versus, style.taste);
        second.gain += first.idea.gain;
        best = std::max(best, worth_of(second, state.versus.inbox.waiting(), style.taste));
      }
    }
  }
  // Half of a plan's worth, since the board may change before the second shot.
  return (first.worth + best) / 2;
}

}  // namespace

Command shot_in_style(const State& state, const Style& style, Random& whim) {
  std::vector<Candidate> candidates;
  for (const Shot& shot : shots_noticed(state, style.eye, whim)) {
    const Idea idea =
        imagine(state.board, shot.target, shot.fired, state.tuning().versus, style.taste);
    candidates.push_back({shot, idea, worth_of(idea, state.versus.inbox.waiting(), style.taste)});
  }
  Command best = std::ranges::max_element(candidates, {}, &Candidate::worth)->shot.command;
  std::int64_t most = std::numeric_limits<std::int64_t>::min();
  for (int followed = 0; followed < style.shots_followed && !candidates.empty(); ++followed) {
    const auto first = std::ranges::max_element(candidates, {}, &Candidate::worth);
    if (const std::int64_t worth = worth_with_follow_up(*first, state, style); worth > most) {
      most = worth;
      best = first->shot.command;
    }
    candidates.erase(first);
  }
  return best;
}

std::optional<Command> Rival::choose(const Rules& rules) {
  if (steps_.empty()) {
    plan(rules.state());
  }
  if (--steps_.back().wait_ticks >= 0) {
    return std::nullopt;
  }
  const Command command = steps_.back().command;
  steps_.pop_back();
  return command;
}

void Rival::plan(const State& state) {
  const Command meant = shot_in_style(state, *style_, whim_);
  const Angle angle = with_a_slip(meant, style_->widest_slip, whim_).arguments[0];
  const int ticks = casual::ticks_to_think(whim_, style_->ticks_per_shot - kLeadTicks);

  // The first third goes on looking, and the rest on aiming.
  const int looking = ticks / 3;
  const int aiming = ticks - looking;
  if (aiming >= kTicksForTwoSwings) {
    const Angle rough = with_a_slip(meant, kRoughSwing, whim_).arguments[0];
    steps_ = {{aiming / 2, shoot(angle)}, {aiming - aiming / 2, aim(angle)}, {looking, aim(rough)}};
  } else {
    steps_ = {{aiming, shoot(angle)}, {looking, aim(angle)}};
  }
  if (meant.arguments[1] != 0) {
    steps_.back().wait_ticks -= looking / 2;
    steps_.push_back({looking / 2, kSwap});
  }
}

}  // namespace quintet::bubbles
