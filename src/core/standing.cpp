#include "core/standing.hpp"

#include <algorithm>

namespace quintet {

std::optional<std::int64_t> Standing::tally(std::string_view name) const {
  const auto* found = std::ranges::find(tallies, name, &Tally::name);
  return found == tallies.end() || name.empty() ? std::nullopt : std::optional(found->count);
}

bool Standing::meets(const Goal& goal) const {
  const std::optional<std::int64_t> count = tally(goal.tally);
  return count &&
         (goal.bound == Goal::Bound::AtLeast ? *count >= goal.amount : *count <= goal.amount);
}

Standing judge(Standing standing, Progress progress, const Objective& objective) {
  // A game lists its own from the front, and the conformance tests see that it leaves this room.
  standing.tallies[Standing::kMostTallies - 2] = {kScoreTally, progress.score};
  standing.tallies[Standing::kMostTallies - 1] = {kMovesTally, progress.moves};

  const bool has_goals = !objective.goals.empty();
  const auto is_met = [&](const Goal& goal) { return standing.meets(goal); };
  if (has_goals && std::ranges::all_of(objective.goals, is_met)) {
    standing.verdict = Verdict::Won;
    standing.why = kGoalsMet;
  } else if (standing.over()) {
    // Reaching the mode's own end wins nothing while a goal is unmet.
    standing.verdict = has_goals ? Verdict::Lost : standing.verdict;
  } else if (is_at_limit(objective, progress.moves) && !progress.settling) {
    standing.verdict = has_goals ? Verdict::Lost : Verdict::Won;
    standing.why = has_goals ? kOutOfMoves : kLastedToTheLimit;
  }
  return standing;
}

}  // namespace quintet
