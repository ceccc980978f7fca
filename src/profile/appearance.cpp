#include "profile/appearance.hpp"

#include <algorithm>
#include <array>

namespace quintet {
namespace {

constexpr std::array kHomeThemes{
    Theme{.dark = true,
          .sky_top = rgb(0x2a1660),
          .sky_bottom = rgb(0x0b1238),
          .glow = rgb(0x6a3de0),
          .panel = rgb(0x322378),
          .accent = rgb(0xffc53d)},
    Theme{.dark = false,
          .sky_top = rgb(0xfff1e6),
          .sky_bottom = rgb(0xe3e4ff),
          .glow = rgb(0xffffff),
          .panel = rgb(0xffffff),
          .accent = rgb(0xffc53d)},
};

}  // namespace

std::span<const Theme> themes_of(const GameInfo* game) {
  return game != nullptr ? game->themes : kHomeThemes;
}

int theme_index(const GameInfo* game, const Settings& settings) {
  const std::span<const Theme> themes = themes_of(game);
  const std::string_view chosen = settings.of(game != nullptr ? game->id : "").theme;
  auto found = std::ranges::find(themes, chosen, &Theme::id);
  if (chosen.empty() || found == themes.end()) {
    found = std::ranges::find_if(themes, [&](const Theme& theme) {
      return theme.price == 0 && theme.dark == settings.dark.value_or(themes[0].dark);
    });
  }
  return found == themes.end() ? 0 : static_cast<int>(found - themes.begin());
}

const Theme& theme_for(const GameInfo* game, const Settings& settings) {
  return themes_of(game)[theme_index(game, settings)];
}

Scenery scenery_for(const GameInfo& game, int theme) {
  Scenery scenery = game.scenery;
  if (!game.themes[theme].batches.empty()) {
    scenery.batches = game.themes[theme].batches;
  }
  return scenery;
}

}  // namespace quintet
