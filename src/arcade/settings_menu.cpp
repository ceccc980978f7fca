#include "arcade/appearance.hpp"
#include "arcade/menus.hpp"

namespace quintet {
namespace {

using Kind = Row::Kind;

Row choice(Profile& profile, std::string_view id, std::string label,
           std::vector<std::string> options, int value, void (*set)(Settings&, int)) {
  return {.kind = Kind::Segments,
          .id = id,
          .label = std::move(label),
          .icon = id,
          .options = std::move(options),
          .value = value,
          .choose = [&profile, set](int chosen) {
            profile.change_settings([&](Settings& settings) { set(settings, chosen); });
          }};
}

Row toggle(Profile& profile, std::string_view id, std::string label, bool Settings::* setting) {
  return {.kind = Kind::Toggle,
          .id = id,
          .label = std::move(label),
          .icon = id,
          .value = profile.settings().*setting ? 1 : 0,
          .choose = [&profile, setting](int on) {
            profile.change_settings([&](Settings& settings) { settings.*setting = on != 0; });
          }};
}

/// It outranks what was chosen in the shops, or it would seem to do nothing.
void set_darkness(Settings& settings, int value) {
  settings.dark = value == 0;
  for (auto& [id, game] : settings.games) {
    game.theme.clear();
  }
}

void set_quality(Settings& settings, int value) {
  settings.quality = static_cast<Quality>(value);
}

}  // namespace

Menu settings_menu(Navigation& navigation, Profile& profile) {
  const bool dark = theme_for(navigation.game(), profile.settings()).dark;
  return {.title = "Settings",
          .rows = {toggle(profile, "music", "Music", &Settings::music),
                   toggle(profile, "effects", "Effects", &Settings::effects),
                   toggle(profile, "vibration", "Vibration", &Settings::vibration),
                   choice(profile, "theme", "Theme", {"Dark", "Light"}, dark ? 0 : 1, set_darkness),
                   choice(profile, "quality", "Quality", {"Auto", "Low", "Medium", "High"},
                          static_cast<int>(profile.settings().quality), set_quality),
                   back_row(navigation, Kind::Primary, "Done")}};
}

}  // namespace quintet
