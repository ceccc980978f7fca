#include "games/tetra/rules/search.hpp"

#include <algorithm>
#include <vector>

#include "games/tetra/rules/placements.hpp"
#include "games/tetra/rules/routes.hpp"

namespace quintet::tetra {
namespace {

/// A first move, and what it leaves.
struct Opening {
  Advice advice;
  Stack stack;
  std::optional<Kind> held;
  std::optional<Kind> next;

  /// The cost of the lock alone, and with that of all that it leaves.
  int locking_cost = 0;
  int cost = 0;
};

/// Calls `visit(piece)` for each place where `start` can be steered to lock.
template <class Visit>
void each_lock(const Well& well, const Piece& start, bool instant, Visit visit) {
  const Routes routes(well, start, instant);
  for (const Routes::Stop& stop : routes.stops()) {
    if (instant || stop.piece == well.landing(stop.piece)) {
      visit(stop.piece);
    }
  }
}

/// Adds the ways to lock `start` to `openings`, which stay cheapest first and have no two alike.
/// `base` has the stack, and the pieces that would be left.
void add_openings(const Opening& base, const Piece& start, bool instant, const Judgement& judgement,
                  std::vector<Opening>& openings) {
  each_lock(base.stack.well, start, instant, [&](const Piece& piece) {
    Opening opening = base;
    opening.advice.target = piece;
    opening.locking_cost = judgement.lock(opening.stack, piece);
    opening.cost = opening.locking_cost + judgement.cost(opening.stack, base.held);
    const auto equals = std::ranges::equal_range(openings, opening.cost, {}, &Opening::cost);
    if (!std::ranges::contains(equals, opening.stack, &Opening::stack)) {
      openings.insert(equals.end(), opening);
    }
  });
}

/// The cost of an opening, once the better of the two pieces that it leaves is placed as well.
int cost_followed_up(const Opening& opening, const Judgement& judgement) {
  if ((!opening.next && !opening.held) || judgement.wins(opening.stack)) {
    return opening.cost;
  }
  const Well& well = opening.stack.well;
  int least = kFatalCost;
  const auto follow_with = [&](std::optional<Kind> kind, std::optional<Kind> spare) {
    const auto try_at = [&](const Piece& piece) {
      Stack stack = opening.stack;
      const int locking_cost = judgement.lock(stack, piece);
      least = std::min(least, locking_cost + judgement.cost(stack, spare));
    };
    if (kind && judgement.digging()) {
      // Dig's gravity stays gentle, so every place is in reach.
      Placements(well, *kind).each(try_at);
    } else if (kind) {
      // Instant gravity is the harder case, and has far fewer routes to try.
      each_lock(well, entering(*kind), true, try_at);
    }
  };
  if (!opening.next || well.fits(entering(*opening.next))) {
    follow_with(opening.next, opening.held);
    follow_with(opening.held, opening.next);
  }
  return opening.locking_cost + least;
}

}  // namespace

Advice best_move(const Rules& rules, std::optional<Kind> next, const Weights& weights,
                 int breadth) {
  const Rules::State& state = rules.state();
  const bool instant = state.level >= kFirstHeavyLevel;
  const Judgement judgement(state, weights);
  Opening base{.advice = {.move = static_cast<std::int32_t>(rules.moves())},
               .stack = stack_of(state),
               .held = state.held,
               .next = next};
  std::vector<Opening> openings;
  add_openings(base, rules.piece(), instant, judgement, openings);

  // An empty hold brings the next piece, and what comes after that is not seen.
  if (const std::optional<Kind> brought = state.held ? state.held : next;
      brought && !state.hold_used) {
    base.advice.hold_first = true;
    base.held = rules.piece().kind;
    base.next = state.held ? next : std::nullopt;
    add_openings(base, entering(*brought), instant, judgement, openings);
  }

  openings.resize(std::min<std::size_t>(openings.size(), breadth));
  for (Opening& opening : openings) {
    opening.cost = cost_followed_up(opening, judgement);
  }
  return std::ranges::min_element(openings, {}, &Opening::cost)->advice;
}

}  // namespace quintet::tetra
