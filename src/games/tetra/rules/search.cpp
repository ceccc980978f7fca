#include "games/tetra/rules/search.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#include "games/tetra/rules/routes.hpp"

namespace quintet::tetra {
namespace {

/// A first move, and what it leaves.
struct Opening {
  Advice advice;
  Well well;
  std::optional<Kind> held;
  std::optional<Kind> next;

  /// The cost of the lock alone, and with that of all that it leaves.
  int locking_cost = 0;
  int cost = 0;
};

/// Calls `visit(piece, well, cost)` for each place where `start` can be steered to lock, with the
/// well that it leaves and the cost of locking there.
template <class Visit>
void each_lock(const Well& well, const Piece& start, bool instant, const Weights& weights,
               Visit visit) {
  const Routes routes(well, start, instant);
  for (const Routes::Stop& stop : routes.stops()) {
    if (instant || stop.piece == well.landing(stop.piece)) {
      Well after = well;
      const int lines = std::popcount(after.lock(stop.piece));
      visit(stop.piece, after, cost_of_locking(stop.piece, lines, weights));
    }
  }
}

int cost_of_spare(std::optional<Kind> spare, const Weights& weights) {
  return spare == Kind::I ? weights.spare_bar : 0;
}

/// Adds the ways to lock `start` to `openings`, which stay cheapest first and have no two alike.
/// `base` has the well, and the pieces that would be left.
void add_openings(const Opening& base, const Piece& start, bool instant, const Weights& weights,
                  std::vector<Opening>& openings) {
  each_lock(
      base.well, start, instant, weights, [&](const Piece& piece, const Well& well, int cost) {
        Opening opening = base;
        opening.advice.target = piece;
        opening.well = well;
        opening.locking_cost = cost;
        opening.cost = cost + cost_of(well, weights) + cost_of_spare(base.held, weights);
        const auto equals = std::ranges::equal_range(openings, opening.cost, {}, &Opening::cost);
        if (!std::ranges::contains(equals, well, &Opening::well)) {
          openings.insert(equals.end(), opening);
        }
      });
}

/// The cost of an opening, once the better of the two pieces that it leaves is placed as well.
int cost_followed_up(const Opening& opening, const Weights& weights) {
  if (!opening.next && !opening.held) {
    return opening.cost;
  }
  int least = kFatalCost;
  const auto follow_with = [&](std::optional<Kind> kind, std::optional<Kind> spare) {
    if (kind) {
      // Instant gravity is the harder case, and has far fewer routes to try.
      each_lock(opening.well, entering(*kind), true, weights,
                [&](const Piece& /*piece*/, const Well& well, int cost) {
                  least = std::min(least,
                                   cost + cost_of(well, weights) + cost_of_spare(spare, weights));
                });
    }
  };
  if (!opening.next || opening.well.fits(entering(*opening.next))) {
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
  Opening base{.advice = {.move = static_cast<std::int32_t>(rules.moves())},
               .well = state.well,
               .held = state.held,
               .next = next};
  std::vector<Opening> openings;
  add_openings(base, rules.piece(), instant, weights, openings);

  // An empty hold brings the next piece, and what comes after that is not seen.
  if (const std::optional<Kind> brought = state.held ? state.held : next;
      brought && !state.hold_used) {
    base.advice.hold_first = true;
    base.held = rules.piece().kind;
    base.next = state.held ? next : std::nullopt;
    add_openings(base, entering(*brought), instant, weights, openings);
  }

  openings.resize(std::min<std::size_t>(openings.size(), breadth));
  for (Opening& opening : openings) {
    opening.cost = cost_followed_up(opening, weights);
  }
  return std::ranges::min_element(openings, {}, &Opening::cost)->advice;
}

}  // namespace quintet::tetra
