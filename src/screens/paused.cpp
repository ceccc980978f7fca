#include "screens/rows.hpp"

namespace quintet {

std::optional<Menu> PausedScreen::menu(Context& context) {
  const Visit& visit = context.visit();
  Menu menu{.title = "Paused",
            .text = std::string(visit.slot().mode_info().name) +
                    (visit.run().assisted ? " mode, assisted" : " mode"),
            .rows = {play_row(context, "Resume"),
                     sheet_row<RestartSheet>(context, Row::Kind::Button, "restart", "Restart")}};
  if (!visit.info().options.actions.empty()) {
    menu.rows.push_back(
        sheet_row<ControlsSheet>(context, Row::Kind::Button, "controls", "Controls"));
  }
  menu.rows.push_back(sheet_row<HelpSheet>(context, Row::Kind::Button, "help", "How to play"));
  menu.rows.push_back(home_row(context, Row::Kind::Button, "Home"));
  return menu;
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
