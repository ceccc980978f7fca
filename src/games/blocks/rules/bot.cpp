#include "games/blocks/rules/bot.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "games/blocks/rules/rescue.hpp"

namespace quintet::blocks {
namespace {

constexpr int kStuckCost = 100'000;

/// The drops that are allowed; when there are none, the power-ups.
Commands choices(const Rules& rules) {
  Commands allowed;
  const auto offer = [&](Command choice) {
    if (rules.allows(choice)) {
      allowed.push_back(choice);
    }
  };
  for (int column = 0; column < kColumns; ++column) {
    offer(command(Verb::Drop, {.column = column}));
  }
  if (allowed.empty()) {
    offer(command(Verb::Swap));
    rules.position().board.each_block([&](Cell cell, Exponent /*exponent*/) {
      offer(command(Verb::Hammer, cell));
      offer(command(Verb::Upgrade, cell));
    });
  }
  if (allowed.empty()) {
    offer(command(Verb::GiveUp));
  }
  return allowed;
}

int untidiness(const Board& board, const Weights& weights) {
  int cost = 0;
  board.each_block([&](Cell cell, Exponent exponent) {
    cost += weights.block;
    if (const Exponent above = board.at({cell.column, cell.row + 1}); above != kEmpty) {
      cost += above > exponent ? (above - exponent) * weights.buried
                               : (exponent - above) * weights.step;
    }
  });
  for (int column = 0; column < kColumns; ++column) {
    const int height = board.height(column);
    cost += height * height * weights.height_squared + (height == kRows ? weights.full_column : 0);
  }
  return cost;
}

/// Plays moves on copies of the rules.
class Imagination {
 public:
  /// The copy gets a deal of its own, so that no bot can learn the real one from it.
  Rules after(const Rules& rules, Command move) {
    Rules::State state = rules.state();
    state.deal = Random(0);
    Rules copy(state);
    events_.clear();
    copy.apply(move, events_);
    return copy;
  }

 private:
  std::vector<Event> events_;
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
    return std::tuple(after.stuck(), -after.score, after.board.height(after.played_column));
  });
}

Command look_ahead(const Rules& rules, const Commands& moves, const Weights& weights) {
  Imagination imagination;
  return cheapest(moves, [&](Command move) {
    const Rules first = imagination.after(rules, move);
    int best = kStuckCost + untidiness(first.position().board, weights);
    for (int column = 0; column < kColumns; ++column) {
      if (const Command drop = command(Verb::Drop, {.column = column}); first.allows(drop)) {
        best = std::min(best, untidiness(imagination.after(first, drop).position().board, weights));
      }
    }
    return best;
  });
}

}  // namespace

Command Bot::choose(const Rules& rules) {
  switch (skill_) {
    case Skill::Greedy:
      return greedy(rules);
    case Skill::Casual:
    case Skill::LookAhead:
      return look_ahead(rules, choices(rules), weights_);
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
  return moves.empty() ? command(Verb::GiveUp) : look_ahead(rules, moves, weights_);
}

}  // namespace quintet::blocks
