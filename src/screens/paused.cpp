#include "play/key_actions.hpp"
#include "screens/rows.hpp"

namespace quintet {

std::optional<Menu> PausedScreen::menu(Context& context) {
  const Visit& visit = context.visit();
  Menu menu{.title = "Paused",
            .text = std::string(visit.slot().mode_info().name) +
                    (visit.is_practice() ? " practice" : " mode") +
                    (visit.run().assisted ? ", assisted" : "") +
                    (visit.hides_board() ? ". The board hides while the clock is stopped." : ""),
            .rows = {play_row(context, "Resume"),
                     sheet_row<RestartSheet>(context, Row::Kind::Button, "restart", "Restart")}};
  if (!visit.info().options.actions.empty()) {
    menu.rows.push_back(
        sheet_row<ControlsSheet>(context, Row::Kind::Button, "controls", "Controls"));
  }
  menu.rows.push_back(sheet_row<HelpSheet>(context, Row::Kind::Tile, "help", "How to play"));
  menu.rows.push_back(back_row(context, Row::Kind::Tile, "Menu", "menu"));
  menu.rows.push_back(home_row(context, Row::Kind::Tile, "Home"));
  return menu;
}

void PausedScreen::describe(Context& context, Json& message) {
  PlayingScreen::describe(context, message);
  const Visit& visit = context.visit();
  if (visit.hides_board()) {
    message.set("hidesBoard", true);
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
