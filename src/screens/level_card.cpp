#include "screens/level_parts.hpp"

namespace quintet {

std::optional<Menu> LevelSheet::menu(Context& context) {
  Visit& visit = context.visit();
  const Journey& journey = *visit.journey();
  const Run& saved = visit.run();
  const bool under_way = saved.game && !saved.is_untouched();
  const bool goes_on = saved.game && !journey.is_stale(saved);

  Menu menu{
      .title = {"level.title", journey.level()},
      .text = Text(visit.info().journey.line_for(journey.level()))
                  .then(under_way && !goes_on ? Text("level.replaces", saved.terms().level) : "")};
  const auto begin = [&context, &visit](bool afresh) {
    context.navigation.close();
    afresh ? visit.restart() : visit.play();
  };
  Row play =
      button(Row::Kind::Primary, "play", under_way && goes_on ? "level.play-on" : "start.play",
             "play", [begin, goes_on] { begin(!goes_on); });
  play.enabled = journey.levels().has_value();
  menu.rows = {play};
  if (under_way && goes_on && play.enabled) {
    menu.rows.push_back(
        button(Row::Kind::Tile, "restart", "menu.restart", "restart", [begin] { begin(true); }));
  }
  add_help_rows(context, menu.rows);
  const Row::Kind kind = menu.rows.size() > 1 ? Row::Kind::Tile : Row::Kind::Beside;
  menu.rows.push_back(back_row(context, kind, "journey.map", "map"));
  return menu;
}

void LevelSheet::describe(Context& context, Json& message) {
  const Visit& visit = context.visit();
  const Journey& journey = *visit.journey();
  if (const std::optional<Levels>& levels = journey.levels()) {
    const Recording proof = levels->proof(journey.level());
    message.set("level", write_level(visit.info(), proof.terms, *proof.begin(),
                                     journey.stars().of(journey.level())));
  }
}

}  // namespace quintet
