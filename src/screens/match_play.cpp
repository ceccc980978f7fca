// A match from its countdown to its last round's ending.

#include "screens/context.hpp"
#include "screens/match_parts.hpp"
#include "screens/rows.hpp"

namespace quintet {

bool MatchScreen::key(Context& context, const Key& key) {
  return context.versus().key(key);
}

void MatchScreen::obey(Context& context, Shortcut shortcut) {
  if (shortcut == Shortcut::Back || shortcut == Shortcut::Pause) {
    context.navigation.pause();
  }
}

void RoundEndingScreen::obey(Context& context, Shortcut shortcut) {
  if (shortcut == Shortcut::Back) {
    context.versus().move_on();
    context.navigation.pause();
  }
}

std::optional<Menu> MatchPausedScreen::menu(Context& context) {
  Versus& versus = context.versus();
  Menu menu{
      .title = "paused.title",
      .text = "paused.board-hidden",
      .rows = {button(Row::Kind::Primary, "play", "paused.resume", "play", [&] { versus.play(); }),
               sheet_row<GiveUpSheet>(context, Row::Kind::Button, "restart", "menu.restart")}};
  if (!versus.chosen().rival || !versus.info().options.actions.empty()) {
    menu.rows.push_back(match_controls_row(context, Row::Kind::Button));
  }
  menu.rows.push_back(sheet_row<HelpSheet>(context, Row::Kind::Tile, "help", "menu.help"));
  menu.rows.push_back(
      sheet_row<SettingsSheet>(context, Row::Kind::Tile, "settings", "settings.title"));
  menu.rows.push_back(back_row(context, Row::Kind::Tile, "versus.rivals", "versus"));
  return menu;
}

void MatchPausedScreen::describe(Context& /*context*/, Json& message) {
  message.set("hidesBoard", true);
}

void MatchPausedScreen::obey(Context& context, Shortcut shortcut) {
  if (shortcut == Shortcut::Back) {
    context.versus().show_ladder();
  } else if (shortcut == Shortcut::Pause) {
    context.versus().play();
  }
}

std::optional<Menu> GiveUpSheet::menu(Context& context) {
  const auto give_up = [&context] {
    context.navigation.close();
    context.versus().start_match();
  };
  return Menu{.title = "restart.title",
              .text = "versus.gives-up",
              .rows = {back_row(context, Row::Kind::Primary, "restart.keep"),
                       button(Row::Kind::Button, "confirm", "start.new", "restart", give_up)}};
}

}  // namespace quintet
