#include "arcade/appearance.hpp"
#include "arcade/menus/menus.hpp"
#include "core/text.hpp"

namespace quintet {

Menu shop_menu(Navigation& navigation, Profile& profile) {
  const GameInfo& game = *navigation.game();
  const int shown = navigation.theme(profile.settings());
  const Theme& theme = game.themes[shown];
  const Wallet wallet = profile.wallet();

  Row gallery{.kind = Row::Kind::Gallery,
              .id = "look",
              .label = "Theme",
              .value = shown,
              .choose = [&navigation](int index) { navigation.tried_on = index; }};
  for (const Theme& each : game.themes) {
    gallery.options.emplace_back(each.name);
  }

  Menu menu{
      .title = std::string(theme.name), .text = std::string(theme.summary), .starts_at_top = true};
  Row take =
      button(Row::Kind::Primary, "take", "Use", "", [&] { profile.buy_and_wear(game, theme); });
  if (shown == theme_index(&game, profile.settings())) {
    take = back_row(navigation, Row::Kind::Primary, "Done");
  } else if (!wallet.owns(game, theme)) {
    const std::int64_t short_by = theme.price - wallet.coins();
    if (short_by > 0) {
      menu.text += " Earn " + with_commas(short_by) + " more by playing any game.";
    }
    take.label = "Buy";
    take.icon = "coins";
    take.detail = with_commas(theme.price);
    take.enabled = short_by <= 0;
  }
  menu.rows = {gallery, take};
  return menu;
}

}  // namespace quintet
