#include "arcade/menus.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace quintet {
namespace {

using Kind = Row::Kind;

/// The menus of the flow itself. Each needs a visit.
class FlowMenus {
 public:
  FlowMenus(Navigation& navigation, Profile& profile)
      : navigation_(navigation), visit_(*navigation.visit), profile_(profile) {}

  Menu start() const {
    const GameInfo& game = visit_.info();
    Menu menu{.title = std::string(game.title),
              .text = std::string(game.tagline),
              .starts_at_top = !game.options.start_rows.empty()};
    for (const std::string_view id : game.options.start_rows) {
      menu.rows.push_back(listed_row(id));
    }
    if (menu.rows.empty() && game.modes.size() > 1) {
      menu.rows.push_back(modes(Kind::Segments));
    }
    if (const Game* saved = visit_.run().game.get()) {
      menu.rows.push_back(play("Continue"));
      menu.rows.back().detail = with_commas(saved->score());
      menu.rows.push_back(open(Sheet::ConfirmRestart, "restart", "New game"));
    } else {
      menu.rows.push_back(play("Play"));
    }
    menu.rows.push_back(open(Sheet::Standings, "standings", "Standings"));
    menu.rows.push_back(open(Sheet::Help, "help", "How to play"));
    return menu;
  }

  Menu paused() const {
    Menu menu{.title = "Paused",
              .text = std::string(visit_.slot().mode_info().name) + " mode",
              .rows = {play("Resume"), open(Sheet::ConfirmRestart, "restart", "Restart")}};
    if (!visit_.info().options.actions.empty()) {
      menu.rows.push_back(open(Sheet::Controls, "controls", "Controls"));
    }
    menu.rows.push_back(open(Sheet::Help, "help", "How to play"));
    menu.rows.push_back(home(Kind::Button, "Home"));
    return menu;
  }

  Menu results() const {
    return {.title = verdict(),
            .text = visit_.outcome().reason,
            .rows = {play("Play again"), back_row(navigation_, Kind::Button, "Menu", "menu"),
                     home(Kind::Button, "Home")}};
  }

  Menu initials() const {
    const Row letters{.kind = Kind::Text,
                      .id = "initials",
                      .label = "Your initials",
                      .detail = profile_.settings().initials,
                      .type = [&profile = profile_, &visit = visit_](std::string_view text) {
                        profile.sign(visit.slot(), visit.run().seed, text);
                      }};
    const int place = visit_.receipt().place.value_or(0) + 1;
    return {.title = verdict(),
            .text = "Number " + std::to_string(place) + " in the top ten",
            .rows = {letters, back_row(navigation_, Kind::Primary, "Done")},
            .starts_at_top = true};
  }

  Menu confirm_restart() const {
    const std::int64_t score = visit_.run().game->score();
    const bool counts = score > 0 && visit_.outcome().ranked && !visit_.slot().mode_info().by_time;
    const std::string kept = " Its score of " + with_commas(score) + " still counts.";
    const auto restart = [&navigation = navigation_] {
      navigation.open(Sheet::None);
      navigation.visit->restart();
    };
    return {.title = "Start again?",
            .text = "This ends the game in progress." + (counts ? kept : ""),
            .rows = {back_row(navigation_, Kind::Primary, "Keep it"),
                     button(Kind::Button, "confirm", "Restart", "restart", restart)}};
  }

  /// A sheet with nothing to choose.
  Menu reading(std::string title, std::string_view text) const {
    return {.title = std::move(title),
            .text = std::string(text),
            .rows = {back_row(navigation_, Kind::Primary, "Done")}};
  }

 private:
  std::string verdict() const {
    if (visit_.made_new_best()) {
      return "New best!";
    }
    return visit_.outcome().won ? "Finished!" : "Game over";
  }

  Row listed_row(std::string_view id) const {
    if (id == "mode") {
      return modes(Kind::Stepper);
    }
    if (id == "quit") {
      return home(Kind::Item, "Quit");
    }
    if (id == "controls") {
      return open(Sheet::Controls, id, "Controls", Kind::Item);
    }
    const std::span<const OptionInfo> options = visit_.info().options.options;
    const auto option = std::ranges::find(options, id, &OptionInfo::id);
    return option_row(visit_.info(), static_cast<int>(option - options.begin()), profile_);
  }

  Row play(std::string_view label) const {
    return button(Kind::Primary, "play", label, "play", [&visit = visit_] { visit.play(); });
  }

  Row open(Sheet sheet, std::string_view id, std::string_view label,
           Kind kind = Kind::Button) const {
    return button(kind, id, label, id,
                  [&navigation = navigation_, sheet] { navigation.open(sheet); });
  }

  Row home(Kind kind, std::string_view label) const {
    return button(kind, "home", label, "home",
                  [&navigation = navigation_] { navigation.wants_home = true; });
  }

  Row modes(Kind kind) const {
    Row row{.kind = kind,
            .id = "mode",
            .label = "Mode",
            .detail = std::string(visit_.slot().mode_info().summary),
            .value = visit_.slot().mode,
            .choose = [&visit = visit_](int mode) { visit.choose_mode(mode); }};
    for (const ModeInfo& mode : visit_.info().modes) {
      row.options.emplace_back(mode.name);
    }
    return row;
  }

  Navigation& navigation_;
  Visit& visit_;
  Profile& profile_;
};

}  // namespace

Row back_row(Navigation& navigation, Row::Kind kind, std::string_view label,
             std::string_view icon) {
  return button(kind, "back", label, icon, [&navigation] { navigation.back(); });
}

std::optional<Menu> current_menu(Navigation& navigation, Profile& profile) {
  if (navigation.sheet == Sheet::Settings) {
    return settings_menu(navigation, profile);
  }
  if (!navigation.visit) {
    return std::nullopt;
  }
  const FlowMenus menus(navigation, profile);
  switch (navigation.sheet) {
    case Sheet::Controls:
      return controls_menu(navigation, profile);
    case Sheet::Shop:
      return shop_menu(navigation, profile);
    case Sheet::Initials:
      return menus.initials();
    case Sheet::ConfirmRestart:
      return menus.confirm_restart();
    case Sheet::Standings:
      return menus.reading("Standings", navigation.visit->slot().mode_info().name);
    case Sheet::Help:
      return menus.reading("How to play", "");
    default:
      break;
  }
  switch (navigation.visit->phase()) {
    case Phase::Start:
      return menus.start();
    case Phase::Paused:
      return menus.paused();
    case Phase::Results:
      return menus.results();
    default:
      return std::nullopt;
  }
}

}  // namespace quintet
