#include "arcade/menus.hpp"

#include "arcade/appearance.hpp"
#include "core/text.hpp"

namespace quintet {
namespace {

using Kind = Row::Kind;

Row button(Kind kind, std::string_view id, std::string_view label, std::string_view icon,
           std::function<void()> act) {
  return {.kind = kind,
          .id = id,
          .label = label,
          .icon = icon,
          .choose = [act = std::move(act)](int /*value*/) { act(); }};
}

class Menus {
 public:
  Menus(Navigation& navigation, Profile& profile) : navigation_(navigation), profile_(profile) {}

  Menu start() const {
    const Visit& visit = *navigation_.visit;
    Menu menu{.title = std::string(visit.info().title), .text = std::string(visit.info().tagline)};
    if (visit.info().modes.size() > 1) {
      menu.rows.push_back(mode_stepper());
    }
    if (const Game* saved = visit.run().game.get()) {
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
    return {.title = "Paused",
            .text = std::string(navigation_.visit->slot().mode_info().name) + " mode",
            .rows = {play("Resume"), open(Sheet::ConfirmRestart, "restart", "Restart"),
                     open(Sheet::Help, "help", "How to play"), home()}};
  }

  Menu results() const {
    const Visit& visit = *navigation_.visit;
    const bool new_best = visit.run().game->score() > visit.previous_best();
    return {.title = new_best ? "New best!" : "Game over",
            .text = visit.outcome().reason,
            .rows = {play("Play again"), back(Kind::Button, "Menu", "menu"), home()}};
  }

  Menu confirm_restart() const {
    const std::int64_t score = navigation_.visit->run().game->score();
    const std::string kept = " Its score of " + with_commas(score) + " still counts.";
    const auto restart = [&navigation = navigation_] {
      navigation.sheet = Sheet::None;
      navigation.visit->restart();
    };
    return {.title = "Start again?",
            .text = "This ends the game in progress." + (score > 0 ? kept : ""),
            .rows = {back(Kind::Primary, "Keep it", ""),
                     button(Kind::Button, "confirm", "Restart", "restart", restart)}};
  }

  Menu settings() const {
    const GameInfo* game = navigation_.visit ? &navigation_.visit->info() : nullptr;
    const Settings& now = profile_.settings();
    return {.title = "Settings",
            .rows = {toggle("music", "Music", &Settings::music),
                     toggle("effects", "Effects", &Settings::effects),
                     toggle("vibration", "Vibration", &Settings::vibration),
                     stepper("theme", "Theme", {"Dark", "Light"}, theme_for(game, now).dark ? 0 : 1,
                             [](Settings& settings, int value) { settings.dark = value == 0; }),
                     stepper("quality", "Quality", {"Auto", "Low", "Medium", "High"},
                             static_cast<int>(now.quality),
                             [](Settings& settings, int value) {
                               settings.quality = static_cast<Quality>(value);
                             }),
                     back(Kind::Primary, "Done", "")}};
  }

  /// A sheet with nothing to choose.
  Menu reading(std::string title, std::string_view text) const {
    return {.title = std::move(title),
            .text = std::string(text),
            .rows = {back(Kind::Primary, "Done", "")}};
  }

 private:
  Row play(std::string_view label) const {
    return button(Kind::Primary, "play", label, "play",
                  [&visit = *navigation_.visit] { visit.play(); });
  }

  Row open(Sheet sheet, std::string_view id, std::string_view label) const {
    return button(Kind::Button, id, label, id,
                  [&navigation = navigation_, sheet] { navigation.sheet = sheet; });
  }

  Row back(Kind kind, std::string_view label, std::string_view icon) const {
    return button(kind, "back", label, icon, [&navigation = navigation_] { navigation.back(); });
  }

  Row home() const {
    return button(Kind::Button, "home", "Home", "home",
                  [&navigation = navigation_] { navigation.wants_home = true; });
  }

  Row mode_stepper() const {
    Visit& visit = *navigation_.visit;
    Row row{.kind = Kind::Stepper,
            .id = "mode",
            .label = "Mode",
            .detail = std::string(visit.slot().mode_info().summary),
            .value = visit.slot().mode,
            .choose = [&visit](int mode) { visit.choose_mode(mode); }};
    for (const ModeInfo& mode : visit.info().modes) {
      row.options.push_back(mode.name);
    }
    return row;
  }

  Row stepper(std::string_view id, std::string_view label, std::vector<std::string_view> options,
              int value, const std::function<void(Settings&, int)>& set) const {
    return {.kind = Kind::Stepper,
            .id = id,
            .label = label,
            .icon = id,
            .options = std::move(options),
            .value = value,
            .choose = [&profile = profile_, set](int chosen) {
              profile.change_settings([&](Settings& settings) { set(settings, chosen); });
            }};
  }

  Row toggle(std::string_view id, std::string_view label, bool Settings::* setting) const {
    Row row = stepper(id, label, {}, profile_.settings().*setting ? 1 : 0,
                      [setting](Settings& settings, int value) { settings.*setting = value != 0; });
    row.kind = Kind::Toggle;
    return row;
  }

  Navigation& navigation_;
  Profile& profile_;
};

}  // namespace

std::optional<Menu> current_menu(Navigation& navigation, Profile& profile) {
  const Menus menus(navigation, profile);
  switch (navigation.sheet) {
    case Sheet::Settings:
      return menus.settings();
    case Sheet::ConfirmRestart:
      return menus.confirm_restart();
    case Sheet::Standings:
      return menus.reading("Standings", navigation.visit->slot().mode_info().name);
    case Sheet::Help:
      return menus.reading("How to play", "");
    case Sheet::None:
      break;
  }
  if (!navigation.visit) {
    return std::nullopt;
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
