#include "play/level_hud.hpp"

namespace quintet {

LevelHud level_hud(const JourneyInfo& journey, const Terms& terms, const Game& game) {
  constexpr int kFewMoves = 3;
  const Objective& objective = terms.objective;
  const Standing standing = game.standing();
  LevelHud hud{.number = terms.level,
               .stars = stars_for(objective, game.moves() + (standing.won() ? 0 : 1)),
               .short_of_moves = !standing.won() && game.moves() > 0 &&
                                 objective.move_limit - game.moves() <= kFewMoves};
  for (std::size_t index = 0; index < std::min(objective.goals.size(), hud.goals.size()); ++index) {
    const Goal& goal = objective.goals[index];
    const std::int64_t shortfall = standing.shortfall(goal);
    const GoalInfo about = journey.about(goal);
    hud.goals[index] = {.tally = about.tally,
                        .text = journey.word(goal),
                        .figure = about.is_a_mark ? goal.amount : shortfall,
                        .met = shortfall == 0};
    hud.headway -= shortfall;
  }
  return hud;
}

}  // namespace quintet
