#include "games/tenten/rules/bot.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

#include "core/tick_clock.hpp"

namespace quintet::tenten {
namespace {

constexpr int kTicksPerPiece = 3 * TickClock::kTicksPerSecond / 2;

/// The width of each beam. It bounds a search at 36,300 grids, where trying all would be millions.
constexpr int kBreadth = 40;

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

Commands every_move(const Rules& rules) {
  Commands moves;
  for (int slot = 0; slot < kSlots; ++slot) {
    for (const Cell corner : rules.places(slot)) {
      moves.push_back(place(slot, corner));
    }
  }
  return moves;
}

Cells left_by(Command move, const Dock& dock, Cells filled) {
  const auto [slot, x, y] = move.arguments;
  const std::optional<Piece>& piece = dock[slot];
  return piece ? try_placing(*piece, {x, y}, filled).left : filled;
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

std::optional<Command> Bot::choose(const Rules& rules) {
  if (rules.ticking() && ticks_waited_ < kTicksPerPiece) {
    ++ticks_waited_;
    return std::nullopt;
  }
  ticks_waited_ = 0;
  return advise(rules);
}

Command Bot::advise(const Rules& rules) {
  const Cells filled = rules.board().filled();
  if (skill_ == Skill::Random) {
    const Commands moves = every_move(rules);
    return moves[whim_.below(static_cast<int>(moves.size()))];
  }
  if (skill_ == Skill::Greedy) {
    const Commands moves = every_move(rules);
    return *std::ranges::max_element(
        moves, {}, [&](Command move) { return roominess(left_by(move, rules.dock(), filled)); });
  }
  if (steps_.empty() || steps_.back().filled != filled || steps_.back().dock != rules.dock()) {
    plan(rules);
  }
  const Command move = steps_.back().move;
  steps_.pop_back();
  return move;
}

void Bot::plan(const Rules& rules) {
  Dock dock = rules.dock();
  Cells filled = rules.board().filled();
  const std::vector<Plan> plans = plans_for(dock, filled, weights_, kBreadth);
  const Plan& best =
      safest(plans, chances_for(rules.tuning(), rules.state().mode, rules.score()), weights_);
  steps_.clear();
  for (const Command move : std::span(best.moves).first(best.length)) {
    steps_.insert(steps_.begin(), {.filled = filled, .dock = dock, .move = move});
    filled = left_by(move, dock, filled);
    dock[move.arguments[0]].reset();
  }
}

}  // namespace quintet::tenten
