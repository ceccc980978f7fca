#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/standing.hpp"
#include "core/terms.hpp"
#include "games/balls/rules/rules.hpp"

namespace quintet::balls {

/// A drop is followed until the pile is calm, or for this long. Only one that may yet end the game
/// is followed further.
constexpr int kFollowedTicks = 150;

/// What comes of a drop, if the player then keeps still.
struct Outcome {
  /// Its `next` ball and its deal were out of sight at the drop, and must sway no judgement.
  Rules rules;
  Verdict verdict = Verdict::Going;
  std::vector<Event> events;

  /// The `Ball::id` of the ball that was dropped.
  std::optional<std::int64_t> dropped;

  const Box& box() const { return rules.box(); }
};

/// Of a drop at `x`, after a shake if `shakes`.
Outcome outcome_of(const Rules& rules, const Objective& objective, float x, bool shakes = false);

/// The same by `kRoughPhysics`, for a skim.
Outcome rough_outcome_of(const Rules& rules, const Objective& objective, float x, bool shakes);

/// What would have happened with no drop at all, as when an earlier ball is still falling.
Outcome outcome_of_waiting(const Rules& rules, const Objective& objective);

}  // namespace quintet::balls
