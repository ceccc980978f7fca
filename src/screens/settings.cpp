
#include "core/strings.hpp"
#include "profile/appearance.hpp"
#include "profile/export.hpp"
#include "screens/rows.hpp"

namespace quintet {
namespace {

Row choice(Profile& profile, std::string_view id, TextId label,
           std::initializer_list<TextId> options, int value,
           const std::function<void(Settings&, int)>& set) {
  return {.kind = Row::Kind::Segments,
          .id = id,
          .label = label,
          .icon = id,
          .options = {options.begin(), options.end()},
          .value = value,
          .choose = [&profile, set](int chosen) {
            profile.change_settings([&](Settings& settings) { set(settings, chosen); });
          }};
}

Row toggle(Profile& profile, std::string_view id, TextId label, bool Settings::* setting) {
  return {.kind = Row::Kind::Toggle,
          .id = id,
          .label = label,
          .icon = id,
          .value = profile.settings().*setting ? 1 : 0,
          .choose = [&profile, setting](int on) {
            profile.change_settings([&](Settings& settings) { settings.*setting = on != 0; });
          }};
}

Row volume(Profile& profile, std::string_view id, TextId label, bool on, int Settings::* setting) {
  Row row{.kind = Row::Kind::Slider,
          .id = id,
          .label = label,
          .value = profile.settings().*setting,
          .enabled = on,
          .choose = [&profile, setting](int level) {
            profile.change_settings([&](Settings& settings) { settings.*setting = level; });
          }};
  for (int level = 0; level <= Settings::kFullVolume; ++level) {
    row.options.emplace_back("settings.percent",
                             Text::hundredths(100 * level / Settings::kFullVolume));
  }
  return row;
}

Row calm_toggle(Profile& profile) {
  return {.kind = Row::Kind::Toggle,
          .id = "calm",
          .label = "settings.calm",
          .icon = "calm",
          .value = profile.calm() ? 1 : 0,
          .choose = [&profile](int on) {
            profile.change_settings([&](Settings& settings) { settings.calm = on != 0; });
          }};
}

Row language_row(Profile& profile) {
  return {.kind = Row::Kind::Language,
          .id = "language",
          .label = "settings.language",
          .letters = profile.settings().language,
          .icon = "language",
          .type = [&profile](std::string_view tag) {
            profile.change_settings([&](Settings& settings) {
              settings.language = cut_to(tag, Settings::kLongestLanguage);
            });
          }};
}

Row export_row(Context& context) {
  return button(Row::Kind::Button, "export", "settings.export", "export", [&] {
    const Json file = export_profile(context.games, context.profile, context.seeds.next());
    context.errands.emplace_back(errand::SaveFile{"quintet-export.json", file.dump()});
  });
}

/// A free theme that was chosen in a shop gives way, or this would seem to do nothing. One that was
/// bought stays on.
void set_darkness(Games games, Settings& settings, bool dark) {
  settings.dark = dark;
  for (const GameEntry* game : games) {
    if (!settings.of(game->info.id).theme.empty() && theme_for(&game->info, settings).price == 0) {
      settings.change(game->info.id).theme.clear();
    }
  }
}

Row darkness_row(Context& context) {
  const Settings& now = context.profile.settings();
  const Theme& worn = theme_for(context.navigation.game(), now);
  const bool dark = worn.price == 0 ? worn.dark : now.dark.value_or(worn.dark);
  Row row = choice(context.profile, "theme", "settings.theme", {"settings.dark", "settings.light"},
                   dark ? 0 : 1, [games = context.games](Settings& settings, int value) {
                     set_darkness(games, settings, value == 0);
                   });
  row.detail = worn.price == 0 ? Text() : Text("settings.theme-stays", worn.name);
  return row;
}

void set_quality(Settings& settings, int value) {
  settings.quality = static_cast<Quality>(value);
}

}  // namespace

std::optional<Menu> SettingsSheet::menu(Context& context) {
  Profile& profile = context.profile;
  const Settings& now = profile.settings();
  Menu menu{
      .title = "settings.title",
      .text = context.hardware.has_silent_switch ? "settings.silent" : "",
      .rows = {language_row(profile), toggle(profile, "music", "settings.music", &Settings::music),
               volume(profile, "music-volume", "settings.music-volume", now.music,
                      &Settings::music_volume),
               toggle(profile, "effects", "settings.effects", &Settings::effects),
               volume(profile, "effects-volume", "settings.effects-volume", now.effects,
                      &Settings::effects_volume),
               toggle(profile, "vibration", "settings.vibration", &Settings::vibration),
               calm_toggle(profile),
               toggle(profile, "symbols", "settings.symbols", &Settings::symbols),
               darkness_row(context),
               choice(profile, "quality", "settings.quality",
                      {"settings.auto", "settings.low", "settings.medium", "settings.high"},
                      static_cast<int>(now.quality), set_quality),
               export_row(context), file_row(context, "settings.import"), done_row(context)}};
  std::erase_if(menu.rows, [&](const Row& row) {
    return row.id == "vibration" && !context.hardware.vibrates;
  });
  return menu;
}

}  // namespace quintet
