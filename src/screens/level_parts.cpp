#include "screens/level_parts.hpp"

#include "play/level_hud.hpp"

namespace quintet {

Json write_level(const GameInfo& info, const Terms& terms, const Game& game, int stars) {
  Json goals = Json::array();
  for (const HudGoal& goal : level_hud(info.journey, terms, game).goals) {
    if (!goal.text.empty()) {
      goals.push(goal.write());
    }
  }
  const int limit = terms.objective.move_limit;
  return Json::object(
      {{"goals", goals},
       {"moves", Json::array(terms.objective.stars, [&](int spare) { return limit - spare; })},
       {"stars", stars}});
}

void add_help_rows(Context& context, std::vector<Row>& rows) {
  Journey& journey = *context.visit().journey();
  const LevelStars stars = journey.stars();
  const int level = journey.level();
  const bool stuck = stars.is_stuck_at(level);
  const bool was_skipped = level <= stars.passed() && stars.of(level) == 0;
  if (const std::optional<Levels>& levels = journey.levels(); levels && (stuck || was_skipped)) {
    rows.push_back(
        button(Row::Kind::Tile, "win", "level.watch", "bot",
               [&context, &all = *levels, level] { context.navigation.watch(all.win(level)); }));
  }
  if (stuck && level < kLevels) {
    rows.push_back(
        button(Row::Kind::Tile, "skip", "level.skip", "skip", [&context, &journey, level] {
          journey.skip();
          MapScreen::show_card(context, level + 1);
        }));
  }
}

}  // namespace quintet
