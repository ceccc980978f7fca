#include "arcade/menus/menus.hpp"

#include "core/text.hpp"

namespace quintet {
namespace {

using Kind = Row::Kind;

std::string verdict(const Visit& visit) {
  if (visit.has_target()) {
    return visit.beat_target() ? "You beat it!" : "Not quite";
  }
  if (visit.made_new_best()) {
    return "New best!";
  }
  if (visit.slot().is_daily() && visit.ranked()) {
    return "Daily done!";
  }
  return visit.outcome().won ? "Finished!" : "Game over";
}

std::string how_it_counts(const Visit& visit) {
  if (visit.has_target()) {
    return " The score to beat was " + with_commas(visit.run().target) +
           (visit.run().assisted ? ", and you had help." : ".");
  }
  if (!visit.ranked()) {
    return visit.slot().is_daily() ? " This was practice." : "";
  }
  return visit.run().assisted ? " Assisted, so ranked apart." : "";
}

Menu paused_menu(Navigation& navigation) {
  const Visit& visit = *navigation.visit;
  Menu menu{
      .title = "Paused",
      .text = std::string(visit.slot().mode_info().name) +
              (visit.run().assisted ? " mode, assisted" : " mode"),
      .rows = {play_row(navigation, "Resume"),
               sheet_row(navigation, Kind::Button, Sheet::ConfirmRestart, "restart", "Restart")}};
  if (!visit.info().options.actions.empty()) {
    menu.rows.push_back(
        sheet_row(navigation, Kind::Button, Sheet::Controls, "controls", "Controls"));
  }
  menu.rows.push_back(sheet_row(navigation, Kind::Button, Sheet::Help, "help", "How to play"));
  menu.rows.push_back(home_row(navigation, Kind::Button, "Home"));
  return menu;
}

void add_daily_news(Menu& results, const Visit& visit, Profile& profile) {
  const Days days = profile.days(*visit.slot().game);
  if (const int streak = days.streak(profile.today()); streak > 1 && visit.ranked()) {
    results.text += " That is " + with_commas(streak) + " days in a row.";
  }
  results.rows.front().detail = days.contains(profile.today()) ? "practice" : "";
}

Menu results_menu(Lobby& lobby) {
  Navigation& navigation = lobby.navigation;
  const Visit& visit = *navigation.visit;
  Menu menu{.title = verdict(visit),
            .text = visit.outcome().reason + how_it_counts(visit),
            .rows = {play_row(navigation, "Play again")}};
  if (visit.slot().is_daily()) {
    add_daily_news(menu, visit, lobby.profile);
  }
  if (visit.slot().is_short()) {
    menu.rows.push_back(challenge_row(
        navigation, {.seed = visit.run().seed(), .target = visit.run().game->score()}));
  }
  menu.rows.push_back(button(Kind::Tile, "replay", "Replay", "replays", [&] {
    navigation.watch(visit.run().replay(lobby.profile.now_milliseconds()));
  }));
  menu.rows.push_back(back_row(navigation, Kind::Tile, "Menu", "menu"));
  menu.rows.push_back(home_row(navigation, Kind::Tile, "Home"));
  return menu;
}

Menu initials_menu(Navigation& navigation, Profile& profile) {
  const Visit& visit = *navigation.visit;
  const Row letters{
      .kind = Kind::Text,
      .id = "initials",
      .label = "Your initials",
      .detail = profile.settings().initials,
      .type = [&](std::string_view text) { sign(profile, visit.slot(), visit.run(), text); }};
  const int place = visit.receipt().place.value_or(0) + 1;
  return {.title = verdict(visit),
          .text = "Number " + std::to_string(place) +
                  (visit.run().assisted ? " in the assisted top ten" : " in the top ten"),
          .rows = {letters, back_row(navigation, Kind::Primary, "Done")},
          .starts_at_top = true};
}

Menu confirm_restart_menu(Navigation& navigation) {
  const Visit& visit = *navigation.visit;
  const std::int64_t score = visit.run().game->score();
  std::string text = "This ends the game in progress.";
  if (visit.ranked() && score > 0 && !visit.slot().mode_info().by_time) {
    text += " Its score of " + with_commas(score) + " still counts.";
  }
  if (visit.ranked() && visit.slot().is_daily() && visit.run().game->moves() > 0) {
    text += " It is its day's one ranked try.";
  }
  const auto restart = [&] {
    navigation.open(Sheet::None);
    navigation.link.clear();
    navigation.visit->restart();
  };
  return {.title = "Start again?",
          .text = text,
          .rows = {back_row(navigation, Kind::Primary, "Keep it"),
                   button(Kind::Button, "confirm", "Restart", "restart", restart)}};
}

Menu assist_menu(Navigation& navigation) {
  const bool hint = navigation.aid == Aid::Hint;
  const auto resume = [&] {
    navigation.open(Sheet::None);
    navigation.visit->play();
  };
  const auto agree = [&navigation, resume] {
    resume();
    navigation.visit->give(navigation.aid);
  };
  return {.title = "Play with help?",
          .text =
              "A hint or an undo marks this game as assisted. Its score is ranked apart, and "
              "cannot be your best.",
          .rows = {button(Kind::Primary, "confirm", hint ? "Show the hint" : "Undo the move",
                          hint ? "hint" : "undo", agree),
                   button(Kind::Button, "back", "Play on without", "", resume)}};
}

/// A sheet with nothing to choose.
Menu reading_menu(Navigation& navigation, std::string title, std::string_view text) {
  return {.title = std::move(title),
          .text = std::string(text),
          .rows = {back_row(navigation, Kind::Primary, "Done")}};
}

std::optional<Menu> flow_menu(Lobby& lobby) {
  const std::string_view screen = lobby.navigation.base_id();
  if (screen == "start") {
    return start_menu(lobby);
  }
  if (screen == "paused") {
    return paused_menu(lobby.navigation);
  }
  return screen == "results" ? std::optional(results_menu(lobby)) : std::nullopt;
}

}  // namespace

std::optional<Menu> current_menu(Lobby& lobby) {
  Navigation& navigation = lobby.navigation;
  switch (navigation.sheet) {
    case Sheet::None:
      break;
    case Sheet::Settings:
      return settings_menu(lobby);
    case Sheet::Import:
      return import_menu(lobby);
    case Sheet::Controls:
      return controls_menu(navigation, lobby.profile);
    case Sheet::Shop:
      return shop_menu(navigation, lobby.profile);
    case Sheet::Initials:
      return initials_menu(navigation, lobby.profile);
    case Sheet::ConfirmRestart:
      return confirm_restart_menu(navigation);
    case Sheet::Assist:
      return assist_menu(navigation);
    case Sheet::Replays:
      return replays_menu(lobby);
    case Sheet::ShareReplay:
      return share_replay_menu(lobby);
    case Sheet::ShareChallenge:
      return share_challenge_menu(navigation);
    case Sheet::Standings:
      return Menu{.title = "Standings",
                  .rows = {modes_row(navigation, Kind::Segments),
                           back_row(navigation, Kind::Primary, "Done")}};
    case Sheet::Statistics:
      return reading_menu(navigation, "Statistics", navigation.game()->title);
    case Sheet::Help:
      return reading_menu(navigation, "How to play", "");
  }
  return flow_menu(lobby);
}

Row play_row(Navigation& navigation, std::string_view label) {
  return button(Kind::Primary, "play", label, "play", [&] {
    navigation.link.clear();
    navigation.visit->play();
  });
}

Row modes_row(Navigation& navigation, Kind kind) {
  const Visit& visit = *navigation.visit;
  Row row{.kind = kind,
          .id = "mode",
          .label = "Mode",
          .value = visit.slot().mode,
          .choose = [&](int mode) {
            navigation.link.clear();
            navigation.visit->choose_mode(mode);
          }};
  for (const Slot slot : slots_of(*visit.slot().game)) {
    if (!slot.is_challenge() || visit.challenges().friends()) {
      row.options.emplace_back(slot.mode_info().name);
    }
  }
  return row;
}

Row home_row(Navigation& navigation, Kind kind, std::string_view label) {
  return button(kind, "home", label, "home", [&] { navigation.wants_home = true; });
}

Row sheet_row(Navigation& navigation, Kind kind, Sheet sheet, std::string_view id,
              std::string_view label) {
  return button(kind, id, label, id, [&navigation, sheet] { navigation.open(sheet); });
}

Row back_row(Navigation& navigation, Kind kind, std::string_view label, std::string_view icon) {
  return button(kind, "back", label, icon, [&] { navigation.back(); });
}

}  // namespace quintet
