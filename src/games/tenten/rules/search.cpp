#include "games/tenten/rules/search.hpp"

#include <algorithm>

namespace quintet::tenten {
namespace {

using Beam = std::vector<Plan>;

/// Adds to `longer` the cheapest ways to follow `plan` with the piece in `slot`. Of equals the
/// earlier stays ahead, on every platform.
void extend(const Plan& plan, int slot, const Piece& piece, const Weights& weights, int breadth,
            Beam& longer) {
  for (const Cell corner : places_for(piece, plan.filled)) {
    const Cells left = try_placing(piece, corner, plan.filled).left;
    const int cost = cost_of(left, weights);
    if (std::ssize(longer) == breadth && cost >= longer.back().cost) {
      continue;
    }
    const auto equals = std::ranges::equal_range(longer, cost, {}, &Plan::cost);
    if (std::ranges::contains(equals, left, &Plan::filled)) {
      continue;
    }
    Plan next{.moves = plan.moves, .length = plan.length + 1, .filled = left, .cost = cost};
    next.moves[plan.length] = place(slot, corner);
    longer.insert(equals.end(), next);
    if (std::ssize(longer) > breadth) {
      longer.pop_back();
    }
  }
}

}  // namespace

std::vector<Plan> plans_for(const Dock& dock, Cells filled, const Weights& weights, int breadth) {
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
          extend(plan, slot, *piece, weights, breadth, beams[with_it]);
        }
      }
    }
  }
  return std::move(beams[longest]);
}

}  // namespace quintet::tenten
