#include "core/standing.hpp"

#include <algorithm>

namespace quintet {

constexpr std::int64_t kLargestShortfall = std::int64_t{1} << 62;

std::optional<std::int64_t> Standing::tally(std::string_view name) const {
  const auto* found = std::ranges::find(tallies, name, &Tally::name);
  return found == tallies.end() || name.empty() ? std::nullopt : std::optional(found->count);
}

std::int64_t Standing::shortfall(const Goal& goal) const {
  const std::int64_t count = tally(goal.tally).value_or(0);
  const auto [low, high] = goal.bound == Goal::Bound::AtLeast ? std::pair(count, goal.amount)
                                                              : std::pair(goal.amount, count);
  // Neither a file's amount nor a count is ever so far below 0 that this could overflow.
  return high > low ? std::min(high, kLargestShortfall) - std::min(low, kLargestShortfall - 1) : 0;
}

int stars_for(const Objective& objective, std::int64_t moves) {
  return static_cast<int>(std::ranges::count_if(
      objective.stars, [&](int spare) { return moves <= objective.move_limit - spare; }));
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
