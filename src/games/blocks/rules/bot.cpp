#include "games/blocks/rules/bot.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "core/casual.hpp"
#include "games/blocks/rules/goals.hpp"
#include "games/blocks/rules/rescue.hpp"

namespace quintet::blocks {
namespace {

/// The casual player's chances in 100 of weighing any one move, and of a finger that lands on the
/// column beside the one that they meant.
constexpr int kNoticeChances = 80;
constexpr int kSlipChances = 2;

/// Prices where a move leads, by what the run is played for.
struct Judge {
  static constexpr int kWonCost = -kStuckCost / 2;

  const Position& from;
  const Weights& weights;
  const Objective& objective;

  int operator()(const Rules& after) const {
    const Position& to = after.position();
    const int cost = untidiness(to.board, weights);
    if (objective.goals.empty()) {
      return cost + (to.is_combo() ? combo_cost(from, to, weights) : 0);
    }
    const std::optional<int> goals = cost_of_goals(after, objective);
    return goals ? cost + *goals + (to.crushed() ? kStuckCost : 0) : kWonCost;
  }
};

/// The first of the moves with the lowest `cost(move)`.
template <class Cost>
Command cheapest(const Commands& moves, Cost cost) {
  Command best = moves.front();
  auto best_cost = cost(best);
  for (const Command move : std::span(moves).subspan(1)) {
    if (const auto move_cost = cost(move); move_cost < best_cost) {
      best = move;
      best_cost = move_cost;
    }
  }
  return best;
}

Command greedy(const Rules& rules) {
  Imagination imagination;
  return cheapest(choices(rules), [&](Command move) {
    const Position after = imagination.after(rules, move).position();
    return std::tuple(after.stuck() || after.crushed(), -after.score,
                      after.board.height(after.played_column));
  });
}

Command look_ahead(const Rules& rules, const Commands& moves, const Judge& judge) {
  Imagination imagination;
  return cheapest(moves, [&](Command move) {
    const Rules first = imagination.after(rules, move);
    const int at_once = judge(first);
    if (at_once == Judge::kWonCost) {
      return at_once - 1;
    }
    int best = kStuckCost + at_once;
    for (int column = 0; column < kColumns; ++column) {
      if (const Command drop = command(Verb::Drop, {.column = column}); first.allows(drop)) {
        best = std::min(best, judge(imagination.after(first, drop)));
      }
    }
    return best;
  });
}

Command play_casually(const Rules& rules, const Judge& judge, Random& whim) {
  Imagination imagination;
  const Command meant = cheapest(choices(rules), [&](Command move) {
    const Rules after = imagination.after(rules, move);
    const bool overlooked = !casual::notices(whim, kNoticeChances);
    // Anyone looks again before a move that would lose.
    return std::tuple(after.position().stuck() || after.position().crushed(), overlooked,
                      judge(after));
  });
  if (static_cast<Verb>(meant.verb) != Verb::Drop || whim.below(100) >= kSlipChances) {
    return meant;
  }
  const int side = whim.below(2) == 0 ? -1 : 1;
  const Command slipped = command(Verb::Drop, {.column = cell_of(meant).column + side});
  return rules.allows(slipped) ? slipped : meant;
}

}  // namespace

Command Bot::choose(const Rules& rules) {
  switch (skill_) {
    case Skill::Greedy:
      return greedy(rules);
    case Skill::Casual:
      return play_casually(rules, {rules.position(), weights_, objective_}, whim_);
    case Skill::LookAhead:
      return look_ahead(rules, choices(rules), {rules.position(), weights_, objective_});
    case Skill::Random:
      break;
  }
  const Commands moves = choices(rules);
  return moves[whim_.below(static_cast<int>(moves.size()))];
}

Command Bot::advise(const Rules& rules) const {
  Commands moves = choices(rules);
  if (swap_is_useless(rules.position())) {
    std::erase(moves, command(Verb::Swap));
  }
  return moves.empty() ? command(Verb::GiveUp)
                       : look_ahead(rules, moves, {rules.position(), weights_, objective_});
}

}  // namespace quintet::blocks
