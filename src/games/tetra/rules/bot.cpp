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
  if (skill_ == Skill::LookAhead && rules.state().versus()) {
    return champion_.choose(rules);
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
    return as_command(hint(rules, true));
  }
  // The one piece in sight is about to enter, unless it is bound for an empty hold.
  const bool in_sight = !state.waiting.hold || state.held;
  Rules soon = rules;
  Rules::Events unseen;
  while (!soon.has_piece() && !soon.over()) {
    soon.tick(unseen);
  }
  return in_sight && soon.has_piece() ? as_command(hint(soon, false)) : Command{};
}

/// Points reward the same clears as attack does. Under heavy gravity there is no time to set up a
/// spin, and the search for attack would pick places that are out of reach.
Advice Bot::hint(const Rules& rules, bool sees_next) const {
  constexpr int kHintBreadth = 32;
  const Rules::State& state = rules.state();
  if (state.digging() || state.mode == Mode::Sprint || state.level >= kFirstHeavyLevel) {
    return think(rules, sees_next);
  }
  const int previews = (state.versus() ? Rules::kVersusPreviews : 1) - (sees_next ? 0 : 1);
  Random unused(0);
  return best_attack(rules, {.previews = previews, .breadth = kHintBreadth}, {}, unused);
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
    route_ = routes.steps_to(simple_choice(state.well, routes));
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
  route_ = routes.steps_to(static_cast<int>(target - routes.stops().begin()));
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

}  // namespace quintet::tetra
