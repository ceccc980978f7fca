#include "games/tetra/rules/bot.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "games/tetra/rules/puzzle.hpp"
#include "games/tetra/rules/tidiness.hpp"
#include "games/tetra/rules/tuning.hpp"

namespace quintet::tetra {
namespace {

/// Random prices each place by lot, below this.
constexpr int kLots = 1'000'000;

}  // namespace

std::optional<Command> Bot::choose(const Rules& rules) {
  if (skill_ == Skill::Casual && !is_a_puzzle(rules.state(), objective_)) {
    return casual_.choose(rules, whim_);
  }
  if (std::exchange(just_moved_, false) || !rules.has_piece()) {
    return std::nullopt;
  }
  just_moved_ = true;
  // A route that was planned as if for instant gravity goes on from where the piece lands.
  const bool heavy = skill_ == Skill::LookAhead && rules.state().level >= kFirstHeavyLevel;
  const Piece from = heavy ? rules.state().well.landing(rules.piece()) : rules.piece();
  if (route_.empty() || route_.back().from != from) {
    plan(rules);
  }
  const Verb verb = route_.back().verb;
  if (from != rules.piece() && verb != Verb::Hard && verb != Verb::Hold) {
    return command(Verb::Down);
  }
  route_.pop_back();
  return command(verb);
}

Command Bot::advise(const Rules& rules) const {
  const Rules::State& state = rules.state();
  if (rules.has_piece()) {
    return as_command(think(rules, true));
  }
  // The one piece in sight is about to enter, unless it is bound for an empty hold.
  const bool in_sight = !state.waiting.hold || state.held;
  Rules soon = rules;
  Rules::Events unseen;
  while (!soon.has_piece() && !soon.over()) {
    soon.tick(unseen);
  }
  return in_sight && soon.has_piece() ? as_command(think(soon, false)) : Command{};
}

/// Without `sees_next`, the piece is one that has yet to enter, so one fewer is in sight after it.
Advice Bot::think(const Rules& rules, bool sees_next) const {
  if (is_a_puzzle(rules.state(), objective_)) {
    return solve_puzzle(rules, objective_, Setup::kPreviews - (sees_next ? 0 : 1));
  }
  const std::optional<Kind> next =
      sees_next ? std::optional(rules.state().queue.front()) : std::nullopt;
  return best_move(rules, next, weights_, breadth_);
}

void Bot::plan(const Rules& rules) {
  const Rules::State& state = rules.state();
  if (skill_ == Skill::Random || skill_ == Skill::Greedy) {
    const Routes routes(state.well, rules.piece(), rules.tuning().falls_instantly(state.level));
    follow(routes, simple_choice(state.well, routes));
    return;
  }
  const Advice advice =
      skill_ == Skill::Casual ? glance_at_puzzle(rules, objective_, whim_) : think(rules, true);
  if (advice.hold_first) {
    route_ = {{.from = rules.piece(), .verb = Verb::Hold}};
    return;
  }
  const Routes routes(state.well, rules.piece(), state.level >= kFirstHeavyLevel);
  auto target = std::ranges::find(routes.stops(), advice.target, &Routes::Stop::piece);
  if (target == routes.stops().end()) {
    // An I, an S or a Z fills the same cells in two facings, of which only one may be in reach.
    target = std::ranges::find_if(routes.stops(), [&](const Routes::Stop& stop) {
      return std::ranges::is_permutation(stop.piece.cells(), advice.target.cells());
    });
  }
  follow(routes, static_cast<int>(target - routes.stops().begin()));
}

/// The stop at which Random or Greedy would lock the piece.
int Bot::simple_choice(const Well& well, const Routes& routes) {
  const std::vector<Routes::Stop>& stops = routes.stops();
  int best = 0;
  int best_cost = std::numeric_limits<int>::max();
  for (int index = 0; index < std::ssize(stops); ++index) {
    if (const Piece& piece = stops[index].piece; piece == well.landing(piece)) {
      const int cost = skill_ == Skill::Random ? whim_.below(kLots) : tidy_cost(well, piece);
      if (cost < best_cost) {
        best = index;
        best_cost = cost;
      }
    }
  }
  return best;
}

void Bot::follow(const Routes& routes, int stop) {
  const std::vector<Routes::Stop>& stops = routes.stops();
  // The hard drop stands in for the last run of steps down.
  while (stops[stop].previous >= 0 && stops[stop].verb == Verb::Down) {
    stop = stops[stop].previous;
  }
  route_ = {{.from = stops[stop].piece, .verb = Verb::Hard}};
  for (; stops[stop].previous >= 0; stop = stops[stop].previous) {
    route_.push_back({.from = stops[stops[stop].previous].piece, .verb = stops[stop].verb});
  }
}

}  // namespace quintet::tetra
