#include "games/tenten/rules/bot.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <utility>

#include "core/casual.hpp"
#include "core/tick_clock.hpp"
#include "games/tenten/rules/prospects.hpp"

namespace quintet::tenten {
namespace {

constexpr int kTicksPerPiece = 3 * TickClock::kTicksPerSecond / 2;

/// The width of each beam. It bounds a search at 36,300 grids, where trying all would be millions.
constexpr int kBreadth = 40;

/// Narrower, since a piece that turns has up to four times the places.
constexpr int kComboBreadth = 24;

/// The casual player. Of a hundred moves they notice this many, but more of those that fill a line;
/// and of a hundred pieces they let this many go up to a cell from where they meant.
constexpr int kNoticedIn100 = 50;
constexpr int kClearsNoticedIn100 = 85;
constexpr int kSlipsIn100 = 4;

/// Where each piece has its one place, anyone looks for it with care.
constexpr int kNoticedInAPuzzle = 98;
constexpr int kCasualTicksPerPiece = 3 * TickClock::kTicksPerSecond;

/// The pieces that end most games. Room for each is worth keeping.
constexpr std::array kAwkward{piece(Family::BigSquare, "###/###/###"), piece(Family::Bar5, "#####"),
                              piece(Family::Bar5, "#/#/#/#/#")};

/// A grid is roomy when its free cells are many and lie together, which keeps their border short.
int roominess(Cells filled) {
  constexpr int kPerFilledCell = -1;
  constexpr int kPerBorderPair = -4;
  constexpr int kPerAwkwardFit = 14;

  // Each run of free cells along a line begins once and ends once.
  const Cells free = kGrid - filled;
  const int runs = (free - free.moved({1, 0})).count() + (free - free.moved({0, 1})).count();
  const auto fits = std::ranges::count_if(
      kAwkward, [&](const Piece& awkward) { return !places_for(awkward, filled).empty(); });
  return kPerFilledCell * filled.count() + kPerBorderPair * runs +
         kPerAwkwardFit * static_cast<int>(fits);
}

Cells left_by(Command move, const Dock& dock, Cells filled) {
  const auto [slot, x, y] = move.arguments;
  const std::optional<Piece>& piece = dock[slot];
  return piece ? try_placing(*piece, {x, y}, filled).left : filled;
}

Command greediest(const Rules& rules) {
  const Commands moves = every_move(rules);
  return *std::ranges::max_element(moves, {}, [&](Command move) {
    if (!rules.is_combo()) {
      return std::pair(0, roominess(left_by(move, rules.dock(), rules.board().filled())));
    }
    const Outcome outcome = rules.foresee(move);
    return std::pair(outcome.points, roominess(outcome.after.filled | outcome.after.marks));
  });
}

/// `plans` come cheapest first, and peril only adds to a cost, so few need theirs worked out.
const Plan& safest(std::span<const Plan> plans, const Chances& chances, const Weights& weights) {
  const Plan* best = &plans.front();
  double least = std::numeric_limits<double>::max();
  for (const Plan& plan : plans) {
    if (plan.cost >= least) {
      break;
    }
    // By its root, since a grid that is in any peril now is likely to stay so for a while.
    const double cost = plan.cost + weights.peril * std::sqrt(peril_of(plan.filled, chances));
    if (cost < least) {
      least = cost;
      best = &plan;
    }
  }
  return *best;
}

}  // namespace

void Bot::aim_for(const Objective& objective) {
  weights_ = weights_for(objective, weights_);
}

std::optional<Command> Bot::choose(const Rules& rules) {
  if (rules.ticking()) {
    if (!ticks_left_) {
      ticks_left_ = skill_ == Skill::Casual ? casual::ticks_to_think(whim_, kCasualTicksPerPiece)
                                            : kTicksPerPiece;
    }
    if ((*ticks_left_)-- > 0) {
      return std::nullopt;
    }
  }
  ticks_left_.reset();
  return advise(rules);
}

Command Bot::advise(const Rules& rules) {
  if (skill_ == Skill::Random) {
    const Commands moves = every_move(rules);
    return moves[whim_.below(static_cast<int>(moves.size()))];
  }
  if (skill_ == Skill::Greedy) {
    return greediest(rules);
  }
  if (skill_ == Skill::Casual) {
    return at_a_glance(rules);
  }
  const Cells filled = rules.board().filled();
  if (steps_.empty() || steps_.back().filled != filled || steps_.back().dock != rules.dock()) {
    plan(rules);
  }
  const Command move = steps_.back().move;
  steps_.pop_back();
  return move;
}

Command Bot::at_a_glance(const Rules& rules) {
  // One who has noticed nothing looks on until they find a move.
  const Commands moves = every_move(rules);
  Command best = moves[whim_.below(static_cast<int>(moves.size()))];
  int least = std::numeric_limits<int>::max();
  for (const Command move : moves) {
    const Outcome outcome = rules.foresee(move);
    const int usual = outcome.cleared.count() > 0 ? kClearsNoticedIn100 : kNoticedIn100;
    if (!casual::notices(whim_, weights_.unwanted_line > 0 ? kNoticedInAPuzzle : usual)) {
      continue;
    }
    const int cost = rules.is_combo() ? combo_cost_of(outcome.after, outcome.points,
                                                      rules.combo_tuning(), weights_)
                                      : cost_of(outcome.after.filled, weights_);
    if (cost < least) {
      least = cost;
      best = move;
    }
  }
  Command slipped = best;
  if (whim_.below(100) < kSlipsIn100) {
    slipped.arguments[1] += casual::slip(whim_, 1);
    slipped.arguments[2] += casual::slip(whim_, 1);
  }
  return rules.allows(slipped) ? slipped : best;
}

void Bot::plan(const Rules& rules) {
  Dock dock = rules.dock();
  Situation now = rules.situation();
  const std::vector<Plan> plans = rules.is_combo()
                                      ? combo_plans_for(rules, weights_, kComboBreadth)
                                      : plans_for(dock, now.filled, weights_, kBreadth);
  const Plan& best =
      safest(plans, chances_for(rules.tuning(), rules.state().mode, rules.hardness()), weights_);
  steps_.clear();
  for (const Command move : std::span(best.moves).first(best.length)) {
    steps_.insert(steps_.begin(), {.filled = now.filled, .dock = dock, .move = move});
    now = rules.foresee(move, now).after;
    dock[move.arguments[0]].reset();
  }
}

}  // namespace quintet::tenten
