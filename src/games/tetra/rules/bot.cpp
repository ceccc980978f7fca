#include "games/tetra/rules/bot.hpp"

#include <bit>
#include <limits>
#include <utility>

#include "games/tetra/rules/placements.hpp"
#include "games/tetra/rules/tuning.hpp"

namespace quintet::tetra {
namespace {

/// What each flaw costs. The features are Pierre Dellacherie's.
constexpr int kHeightCost = 45;
constexpr int kLineBonus = 34;
constexpr int kRowEdgeCost = 32;
constexpr int kColumnEdgeCost = 93;
constexpr int kHoleCost = 79;
constexpr int kShaftCost = 34;
constexpr int kLosingCost = 1'000'000;

int untidiness(const Well& well) {
  constexpr RowSet kWall = (RowSet{1} << (kWellRows + 4)) - 1;
  int cost = kRowEdgeCost * std::popcount(well.column(kColumns - 1) ^ kWall);
  for (int x = 0; x < kColumns; ++x) {
    const RowSet column = well.column(x);
    const RowSet left = x == 0 ? kWall : well.column(x - 1);
    const RowSet right = x == kColumns - 1 ? kWall : well.column(x + 1);
    cost += kRowEdgeCost * std::popcount(column ^ left);
    cost += kColumnEdgeCost * std::popcount(column ^ (column << 1U | 1U));
    cost += kHoleCost * (std::bit_width(column) - std::popcount(column));
    // A shaft one cell wide costs 1 + 2 + ... + its depth.
    for (RowSet shaft = left & right & ~column; shaft != 0; shaft &= shaft >> 1U) {
      cost += kShaftCost * std::popcount(shaft);
    }
  }
  return cost;
}

/// Locks the piece, and returns the cost of the act itself.
int place(Well& well, const Piece& piece) {
  const int lines = std::popcount(well.lock(piece));
  return kHeightCost * (piece.bottom() + piece.top()) / 2 - kLineBonus * lines +
         (piece.bottom() >= kWellRows ? kLosingCost : 0);
}

}  // namespace

std::optional<Command> Bot::choose(const Rules& rules) {
  if (std::exchange(just_moved_, false) || !rules.has_piece()) {
    return std::nullopt;
  }
  if (route_.empty() || route_.back().from != rules.piece()) {
    plan(rules);
  }
  const Verb verb = route_.back().verb;
  route_.pop_back();
  just_moved_ = true;
  return command(verb);
}

void Bot::plan(const Rules& rules) {
  const Well& well = rules.state().well;
  const Routes routes(well, rules.piece(), falls_instantly(rules.state().level));
  const std::vector<Routes::Stop>& stops = routes.stops();

  int best = 0;
  int best_cost = std::numeric_limits<int>::max();
  for (int index = 0; index < std::ssize(stops); ++index) {
    if (const Piece& piece = stops[index].piece; piece == well.landing(piece)) {
      if (const int cost = cost_of(rules, piece); cost < best_cost) {
        best = index;
        best_cost = cost;
      }
    }
  }

  // The hard drop stands in for the last run of steps down.
  while (stops[best].previous >= 0 && stops[best].verb == Verb::Down) {
    best = stops[best].previous;
  }
  route_ = {{.from = stops[best].piece, .verb = Verb::Hard}};
  for (; stops[best].previous >= 0; best = stops[best].previous) {
    route_.push_back({.from = stops[stops[best].previous].piece, .verb = stops[best].verb});
  }
}

int Bot::cost_of(const Rules& rules, const Piece& resting) {
  if (skill_ == Skill::Random) {
    return whim_.below(kLosingCost);
  }
  Well well = rules.state().well;
  const int first = place(well, resting);
  if (skill_ == Skill::Greedy) {
    return first + untidiness(well);
  }
  int second = kLosingCost;
  Placements(well, rules.state().queue.front()).each([&](const Piece& next) {
    Well later = well;
    const int act = place(later, next);
    second = std::min(second, act + untidiness(later));
  });
  return first + second;
}

}  // namespace quintet::tetra
