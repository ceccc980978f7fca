#include <utility>

#include "profile/appearance.hpp"
#include "profile/export.hpp"
#include "screens/rows.hpp"

namespace quintet {
namespace {

Row choice(Profile& profile, std::string_view id, std::string label,
           std::vector<std::string> options, int value, void (*set)(Settings&, int)) {
  return {.kind = Row::Kind::Segments,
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
  return {.kind = Row::Kind::Toggle,
          .id = id,
          .label = std::move(label),
          .icon = id,
          .value = profile.settings().*setting ? 1 : 0,
          .choose = [&profile, setting](int on) {
            profile.change_settings([&](Settings& settings) { settings.*setting = on != 0; });
          }};
}

Row volume(Profile& profile, std::string_view id, std::string label, bool on,
           int Settings::* setting) {
  Row row{.kind = Row::Kind::Slider,
          .id = id,
          .label = std::move(label),
          .value = profile.settings().*setting,
          .enabled = on,
          .choose = [&profile, setting](int level) {
            profile.change_settings([&](Settings& settings) { settings.*setting = level; });
          }};
  for (int level = 0; level <= Settings::kFullVolume; ++level) {
    row.options.push_back(std::to_string(100 * level / Settings::kFullVolume) + "%");
  }
  return row;
}

Row calm_toggle(Profile& profile) {
  return {.kind = Row::Kind::Toggle,
          .id = "calm",
          .label = "Reduce motion",
          .icon = "calm",
          .value = profile.calm() ? 1 : 0,
          .choose = [&profile](int on) {
            profile.change_settings([&](Settings& settings) { settings.calm = on != 0; });
          }};
}

Row export_row(Context& context) {
  return button(Row::Kind::Button, "export", "Export", "export", [&] {
    const Json file = export_profile(context.games, context.profile, context.seeds.next());
    context.errands.emplace_back(errand::SaveFile{"quintet-export.json", file.dump()});
  });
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

std::optional<Menu> SettingsSheet::menu(Context& context) {
  Profile& profile = context.profile;
  const Settings& now = profile.settings();
  const bool dark = theme_for(context.navigation.game(), now).dark;
  return Menu{
      .title = "Settings",
      .rows = {toggle(profile, "music", "Music", &Settings::music),
               volume(profile, "music-volume", "Music volume", now.music, &Settings::music_volume),
               toggle(profile, "effects", "Effects", &Settings::effects),
               volume(profile, "effects-volume", "Effects volume", now.effects,
                      &Settings::effects_volume),
               toggle(profile, "vibration", "Vibration", &Settings::vibration),
               calm_toggle(profile),
               toggle(profile, "symbols", "Colour-blind mode", &Settings::symbols),
               choice(profile, "theme", "Theme", {"Dark", "Light"}, dark ? 0 : 1, set_darkness),
               choice(profile, "quality", "Quality", {"Auto", "Low", "Medium", "High"},
                      static_cast<int>(now.quality), set_quality),
               export_row(context), file_row(context, "Import"), done_row(context)}};
}

}  // namespace quintet
