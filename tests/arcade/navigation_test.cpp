#include <gtest/gtest.h>

#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet {
namespace {

class Screens : public testing::Test {
 public:
  /// The screen on top, and the one beneath it.
  std::string showing() const {
    return tab.screen() + " over " + std::string(tab.latest("screen")["base"].text());
  }

  MemoryBrowser browser;
  Tab tab{games_and_drizzle(), browser};
};

}  // namespace

TEST_F(Screens, BackClosesOneAtATimeInTheOrderThatTheyOpened) {
  tab.open("blocks");
  tab.choose("play");
  lose_at_blocks(tab);
  tab.choose("replay");
  tab.transport("share");
  for (const char* next : {"share over watching", "watching over watching", "results over results",
                           "start over start"}) {
    EXPECT_EQ(showing(), next);
    EXPECT_EQ(tab.count("home"), 0);
    tab.tap_key("Escape");
  }
  EXPECT_EQ(tab.count("home"), 1);
}

TEST_F(Screens, ASheetTakesThePlaceOfAnotherAndForgetsWhatThatOneHeld) {
  tab.open("tetra");
  tab.choose("controls");
  tab.choose("Hold");
  EXPECT_TRUE(tab.latest("screen").find("takesKeys"));
  tab.send("settings");
  EXPECT_EQ(showing(), "settings over start");
  tab.tap_key("KeyQ");
  tab.choose("back");
  EXPECT_EQ(showing(), "start over start");
  tab.choose("controls");
  EXPECT_EQ(tab.row("Hold")["detail"].text(), "C or Shift");
}

TEST_F(Screens, TheRunGoesOnEndingBeneathASheet) {
  tab.open("blocks");
  tab.choose("play");
  while (tab.screen() == "playing") {
    tab.tap_key("Digit1");
    tab.tap_key("KeyG");
  }
  tab.send("settings");
  EXPECT_EQ(showing(), "settings over ending");
  tab.settle();
  EXPECT_EQ(showing(), "settings over results");
  EXPECT_FALSE(tab.latest("screen").find("result"));
  tab.choose("back");
  EXPECT_TRUE(tab.latest("screen").find("result"));
}

TEST_F(Screens, OnlyTheScreenOnTopTakesInput) {
  tab.open("tetra");
  tab.choose("play");
  tab.run_frames(61);
  tab.send("settings");
  const auto stored = browser.stored;
  for (const char* row : {"play", "restart", "home"}) {
    tab.choose_blindly(row);
  }
  for (const char* code : {"Space", "KeyR", "KeyT", "ArrowUp"}) {
    tab.tap_key(code);
  }
  for (const char* request : {"hint", "undo", "restart", "shop"}) {
    tab.send(request);
  }
  EXPECT_EQ(showing(), "settings over paused");
  EXPECT_EQ(browser.stored, stored);
  EXPECT_EQ(tab.count("home"), 0);
}

TEST_F(Screens, AQuestionAboutARunClosesWhenAnotherTabTakesTheRun) {
  tab.open("blocks");
  tab.choose("play");
  tab.send("hint");
  EXPECT_EQ(showing(), "assist over paused");
  Tab other(games_and_drizzle(), browser, 2);
  other.open("blocks");
  other.choose("play");
  lose_at_blocks(other);
  tab.send("refresh");
  EXPECT_EQ(showing(), "start over start");
}

TEST_F(Screens, TheTestsOwnTabRefusesARowThatIsNotThere) {
  tab.open("blocks");
  EXPECT_THROW(tab.choose("confirm"), std::runtime_error);
  EXPECT_THROW(tab.transport("play"), std::runtime_error);
}

}  // namespace quintet
