#include <algorithm>

#include <gtest/gtest.h>

#include "games/registry.hpp"
#include "support/memory_browser.hpp"
#include "support/played.hpp"
#include "support/tab.hpp"

namespace quintet {
namespace {

/// In the shop of 2048 Blocks Merge, whose third theme costs 120.
class Shop : public testing::Test {
 public:
  void give(int coins) {
    browser.stored["wallet"] =
        R"({"format":1,"purchases":{},"earned":)" + std::to_string(coins) + "}";
  }

  static void try_on(Tab& some_tab) {
    some_tab.open("blocks");
    some_tab.send("shop");
    some_tab.choose("look", 2);
  }

  static std::string sky(const Tab& some_tab) {
    return std::string(some_tab.latest("preferences")["theme"]["skyTop"].text());
  }

  std::int64_t coins() { return Profile(browser).wallet().coins(); }

  MemoryBrowser browser;
  Tab tab{registered_games(), browser};
};

}  // namespace

TEST_F(Shop, APreviewCostsNothingAndEndsWithTheShop) {
  give(119);
  tab.open("blocks");
  const std::string usual = sky(tab);
  try_on(tab);
  EXPECT_NE(sky(tab), usual);
  EXPECT_EQ(english(tab.latest("screen")["menu"]["text"]),
            "Polished ingots on green baize. Earn 1 more with medals, missions, badges and "
            "records.");
  EXPECT_FALSE(tab.row("take")["enabled"].boolean());
  tab.choose_blindly("take");
  tab.tap_key("Escape");
  EXPECT_EQ(sky(tab), usual);
  EXPECT_EQ(coins(), 119);
}

TEST_F(Shop, APurchaseIsChargedOnceThoughTwoTabsMakeItAndIsWornAfterAReload) {
  give(300);
  Tab other(registered_games(), browser);
  try_on(tab);
  try_on(other);
  tab.choose("take");
  tab.choose_blindly("take");
  other.choose("take");
  EXPECT_EQ(coins(), 180);
  Tab later(registered_games(), browser);
  later.open("blocks");
  EXPECT_EQ(sky(later), sky(tab));
}

TEST_F(Shop, LightOrDarkChangesAFreeThemeAndLeavesABoughtOneOn) {
  give(120);
  tab.open("balls");
  const std::string usual = sky(tab);
  tab.send("shop");
  tab.choose("look", 1);
  tab.choose("take");
  try_on(tab);
  tab.choose("take");
  const std::string bought = sky(tab);

  tab.send("settings");
  for (const int value : {1, slot_of("balls").info().themes[0].dark ? 0 : 1}) {
    tab.choose("theme", value);
    EXPECT_EQ(tab.row("theme")["value"].integer(), value);
    EXPECT_EQ(sky(tab), bought);
  }
  EXPECT_TRUE(english(tab.row("theme")["detail"]).contains("stays on"));
  tab.open("balls");
  EXPECT_EQ(sky(tab), usual);
}

TEST_F(Shop, AStaleTabCannotSpendCoinsThatAreGone) {
  give(120);
  try_on(tab);
  give(0);
  tab.choose("take");
  EXPECT_FALSE(browser.stored.contains("settings"));
}

TEST_F(Shop, ARunPaysOnceHoweverItsResultsAreRevisited) {
  tab.open("blocks");
  tab.choose("play");
  for (int drop = 0; tab.screen() == "playing"; ++drop) {
    tab.tap_key("Digit" + std::to_string(1 + drop % 5));
    tab.tap_key("KeyG");
  }
  const std::int64_t paid = coins();
  EXPECT_GT(paid, 0);
  tab.settle();
  EXPECT_EQ(tab.latest("screen")["result"]["coins"].integer(), paid);
  tab.choose("replay");
  tab.transport("close");
  ASSERT_EQ(tab.screen(), "results");
  tab.send("refresh");
  tab.choose("play");
  tab.open("");
  EXPECT_EQ(coins(), paid);
}

TEST(Themes, EveryGameHasThreeWithAFreeDarkOneAndAFreeLightOne) {
  for (const GameEntry* game : registered_games()) {
    const std::span<const Theme> themes = game->info.themes;
    EXPECT_GE(themes.size(), 3U) << game->info.id;
    EXPECT_EQ(themes[0].price, 0);
    for (const bool dark : {true, false}) {
      EXPECT_TRUE(std::ranges::any_of(
          themes, [&](const Theme& theme) { return theme.dark == dark && theme.price == 0; }));
    }
  }
}

}  // namespace quintet
