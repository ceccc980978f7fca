#include "profile/appearance.hpp"
#include "screens/rows.hpp"

namespace quintet {

std::optional<Menu> ShopSheet::menu(Context& context) {
  Profile& profile = context.profile;
  const GameInfo& game = context.visit().info();
  const int shown = context.navigation.theme();
  const Theme& theme = game.themes[shown];
  const Wallet wallet = profile.wallet();

  Row gallery{.kind = Row::Kind::Gallery,
              .id = "look",
              .label = "settings.theme",
              .value = shown,
              .choose = [this](int index) { tried_on = index; }};
  for (const Theme& each : game.themes) {
    gallery.options.emplace_back(each.name);
  }

  Menu menu{.title = theme.name,
            .text = theme.chapter > 0 ? Text("shop.prize", theme.chapter * kLevelsInAChapter)
                                      : theme.summary,
            .starts_at_top = true};
  Row take = button(Row::Kind::Primary, "take", "shop.use", "",
                    [&] { profile.buy_and_wear(game, theme); });
  if (shown == theme_index(&game, profile.settings())) {
    take = done_row(context);
  } else if (!wallet.owns(game, theme) && theme.chapter > 0) {
    take.enabled = false;
  } else if (!wallet.owns(game, theme)) {
    const std::int64_t short_by = theme.price - wallet.coins();
    if (short_by > 0) {
      menu.text = menu.text.then({"shop.short", short_by});
    }
    take.label = "shop.buy";
    take.icon = "coins";
    take.detail = theme.price;
    take.enabled = short_by <= 0;
  }
  menu.rows = {gallery, take};
  return menu;
}

void ShopSheet::describe(Context& context, Json& message) {
  const GameInfo& game = context.visit().info();
  const Wallet wallet = context.profile.wallet();
  const Theme* worn = &theme_for(&game, context.profile.settings());
  const auto write_ware = [&](const Theme& theme) {
    return Json::object({{"theme", theme.write_colours()},
                         {"price", theme.price},
                         {"level", theme.chapter * kLevelsInAChapter},
                         {"owned", wallet.owns(game, theme)},
                         {"worn", &theme == worn}});
  };
  message.set("shop", Json::array(game.themes, write_ware));
}

}  // namespace quintet
