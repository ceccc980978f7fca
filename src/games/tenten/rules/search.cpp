#include "games/tenten/rules/search.hpp"

#include <algorithm>
#include <span>

#include "games/tenten/rules/prospects.hpp"

namespace quintet::tenten {
namespace {

using Beam = std::vector<Plan>;

/// Adds `plan` and then `move` to `longer`, if that is among the cheapest. Of equals the earlier
/// stays ahead, on every platform.
void offer(const Plan& plan, Command move, Cells left, int cost, int breadth, Beam& longer) {
  if (std::ssize(longer) == breadth && cost >= longer.back().cost) {
    return;
  }
  const auto equals = std::ranges::equal_range(longer, cost, {}, &Plan::cost);
  if (std::ranges::contains(equals, left, &Plan::filled)) {
    return;
  }
  Plan next{.moves = plan.moves, .length = plan.length + 1, .filled = left, .cost = cost};
  next.moves[plan.length] = move;
  longer.insert(equals.end(), next);
  if (std::ssize(longer) > breadth) {
    longer.pop_back();
  }
}

/// `extend(plan, slot, piece, longer)` offers each way to follow a plan with the piece in a slot.
template <class Extend>
Beam beam_search(const Dock& dock, Cells filled, Extend extend) {
  // Bit n of an index says that slot n is placed, so each beam comes after all that feed it.
  std::array<Beam, 1U << kSlots> beams;
  beams[0] = {{.filled = filled}};
  std::size_t longest = 0;
  for (std::size_t placed = 0; placed < beams.size(); ++placed) {
    for (const Plan& plan : beams[placed]) {
      longest = plan.length > beams[longest].front().length ? placed : longest;
      for (int slot = 0; slot < kSlots; ++slot) {
        const std::size_t with_it = placed | (1U << slot);
        if (const std::optional<Piece>& piece = dock[slot]; piece && with_it != placed) {
          extend(plan, slot, *piece, beams[with_it]);
        }
      }
    }
  }
  return std::move(beams[longest]);
}

}  // namespace

Commands every_move(const Dock& dock, Cells filled) {
  Commands moves;
  for (int slot = 0; slot < kSlots; ++slot) {
    const std::optional<Piece>& piece = dock[slot];
    for (int turns = 0, ways = piece ? orientations_of(*piece) : 0; piece && turns < ways;
         ++turns) {
      for (const Cell corner : places_for(turned(*piece, turns), filled)) {
        moves.push_back(place(slot, corner, turns));
      }
    }
  }
  return moves;
}

std::vector<Plan> plans_for(const Dock& dock, Cells filled, const Weights& weights, int breadth) {
  return beam_search(
      dock, filled, [&](const Plan& plan, int slot, const Piece& piece, Beam& longer) {
        for (const Cell corner : places_for(piece, plan.filled)) {
          const Cells left = try_placing(piece, corner, plan.filled).left;
          offer(plan, place(slot, corner), left, cost_of(left, weights), breadth, longer);
        }
      });
}

std::vector<Plan> combo_plans_for(const Rules& rules, const Weights& weights, int breadth) {
  const ComboTuning& tuning = rules.combo_tuning();
  const auto extend = [&](const Plan& plan, int slot, const Piece& dealt, Beam& longer) {
    // Playing a plan's two moves again costs less than carrying a situation in every plan.
    Situation now = rules.situation();
    int points = 0;
    for (const Command move : std::span(plan.moves).first(plan.length)) {
      const Outcome outcome = rules.foresee(move, now);
      now = outcome.after;
      points += outcome.points;
    }
    for (int turns = 0, ways = orientations_of(dealt); turns < ways; ++turns) {
      const Piece piece = turned(dealt, turns);
      for (const Cell corner : places_for(piece, now.filled)) {
        const Outcome outcome = outcome_of(now, piece, corner, tuning);
        const Situation& after = outcome.after;
        offer(plan, place(slot, corner, turns), after.filled | after.marks,
              combo_cost_of(after, points + outcome.points, tuning, weights), breadth, longer);
      }
    }
  };
  return beam_search(rules.dock(), rules.board().filled(), extend);
}

}  // namespace quintet::tenten
