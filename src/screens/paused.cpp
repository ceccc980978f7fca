#include "play/key_actions.hpp"
#include "screens/level_parts.hpp"
#include "screens/prizes.hpp"
#include "screens/rows.hpp"

namespace quintet {
namespace {

Text what_is_played(const Visit& visit) {
  if (const int level = visit.run().terms().level; level > 0) {
    return visit.info().journey.line_for(level);
  }
  const TextId mode = visit.slot().mode_info().name;
  if (visit.is_practice()) {
    return {visit.run().assisted ? "paused.assisted-practice" : "paused.practice", mode};
  }
  return {visit.run().assisted ? "paused.assisted-mode" : "paused.mode", mode};
}

}  // namespace

std::optional<Menu> PausedScreen::menu(Context& context) {
  const Visit& visit = context.visit();
  Menu menu{
      .title = visit.journey() != nullptr ? Text("level.title", visit.run().terms().level)
                                          : "paused.title",
      .text = what_is_played(visit)
                  .then(explain_twist(visit))
                  .then(visit.hides_board() ? "paused.board-hidden" : ""),
      .rows = {play_row(context, "paused.resume"),
               sheet_row<RestartSheet>(context, Row::Kind::Button, "restart", "menu.restart")}};
  if (!visit.info().options.actions.empty()) {
    menu.rows.push_back(
        sheet_row<ControlsSheet>(context, Row::Kind::Button, "controls", "controls.title"));
  }
  menu.rows.push_back(sheet_row<HelpSheet>(context, Row::Kind::Tile, "help", "menu.help"));
  menu.rows.push_back(
      sheet_row<SettingsSheet>(context, Row::Kind::Tile, "settings", "settings.title"));
  menu.rows.push_back(visit.journey() != nullptr
                          ? back_row(context, Row::Kind::Tile, "journey.map", "map")
                          : back_row(context, Row::Kind::Tile, "menu.menu", "menu"));
  menu.rows.push_back(home_row(context, Row::Kind::Tile, "menu.home"));
  return menu;
}

void PausedScreen::describe(Context& context, Json& message) {
  PlayingScreen::describe(context, message);
  const Visit& visit = context.visit();
  if (visit.journey() != nullptr && context.navigation.showing<PausedScreen>() != nullptr) {
    const Run& run = visit.run();
    message.set("level", write_level(visit.info(), run.terms(), *run.game,
                                     visit.journey()->stars().of(std::max(run.terms().level, 1))));
  }
  if (visit.hides_board()) {
    message.set("hidesBoard", true);
  }
  if (context.navigation.showing<PausedScreen>() != nullptr) {
    describe_medals(visit, context.profile, message);
  }
  // The menu would take these for its own, though one that has paused must also resume.
  for (const std::string_view code : {"ArrowUp", "ArrowDown"}) {
    if (context.navigation.showing<PausedScreen>() != nullptr &&
        action_for({.code = code}, visit.info(), visit.seat().options()) == kPauseAction) {
      message.set("takesKey", code);
    }
  }
}

void PausedScreen::obey(Context& context, Shortcut shortcut) {
  if (shortcut == Shortcut::Back) {
    context.visit().show_start();
  } else if (shortcut == Shortcut::Pause) {
    context.visit().play();
  } else if (shortcut == Shortcut::Retry) {
    context.navigation.open(RestartSheet{});
  }
}

}  // namespace quintet
