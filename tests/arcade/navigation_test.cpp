#include <gtest/gtest.h>

#include "support/english.hpp"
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
    tab.tap_key("Escape");
  }
  EXPECT_EQ(tab.screen(), "home");
}

TEST_F(Screens, EachStepBackIsOneLessOfTheDepthThatThePageIsTold) {
  tab.open("tetra");
  tab.choose("play");
  for (const char* next : {"ready", "paused", "start", "home"}) {
    const int depth = tab.latest("screen")["depth"].integer();
    ASSERT_EQ(tab.screen(), next);
    tab.send("back");
    EXPECT_EQ(tab.latest("screen")["depth"].integer(), std::max(depth - 1, 0));
  }
}

TEST_F(Screens, LookingAtAnotherModesTabChangesNothing) {
  Profile profile(browser);
  finish(profile, slot_of("blocks", "relaxed"), 1);
  const auto stored = browser.stored;
  tab.open("blocks");
  tab.choose("standings");
  tab.choose("mode", 1);
  EXPECT_EQ(tab.latest("screen")["standings"]["top"].items(0, 10).size(), 1U);
  tab.choose("back");
  tab.choose("replays");
  EXPECT_FALSE(tab.row("best")["enabled"].boolean());
  tab.choose("mode", 1);
  tab.choose("best");
  tab.send("back");
  EXPECT_EQ(tab.row("mode")["value"].integer(), 0);
  EXPECT_EQ(browser.stored, stored);
}

TEST_F(Screens, APauseLeadsToTheStartScreenAndHidesABoardThatRacesAClock) {
  for (const bool is_sprint : {false, true}) {
    tab.open("tetra");
    tab.choose("mode", is_sprint ? 1 : 0);
    tab.choose("play");
    EXPECT_FALSE(tab.latest("screen").find("hidesBoard"));
    tab.send("settings");
    EXPECT_EQ(tab.latest("screen").find("hidesBoard").has_value(), is_sprint);
    tab.choose("back");
    tab.choose("back");
    EXPECT_EQ(tab.screen(), "start");
  }
}

TEST_F(Screens, SettingsOfferOnlyWhatTheDeviceHas) {
  tab.send("settings");
  EXPECT_EQ(std::ranges::count(tab.row_labels(), "Vibration"), 1);
  EXPECT_FALSE(tab.menu_text().contains("Silent mode"));
  tab.request(Json::object({{"type", "hardware"}, {"vibrates", false}, {"silentSwitch", true}}));
  EXPECT_EQ(std::ranges::count(tab.row_labels(), "Vibration"), 0);
  EXPECT_TRUE(tab.menu_text().contains("Silent mode"));
}

TEST_F(Screens, ShortcutsWorkOnAnotherAlphabet) {
  tab.open("blocks");
  for (const auto& [code, label, screen] :
       {std::tuple("KeyP", "з", "paused"), {"KeyT", "е", "assist"}}) {
    tab.choose("play");
    tab.request(Json::object({{"type", "key"}, {"code", code}, {"label", label}, {"down", true}}));
    EXPECT_EQ(tab.screen(), screen);
  }
}

class TetrasScreens : public Screens {
 public:
  TetrasScreens() { tab.open("tetra"); }

  void play_and_drop(int pieces) {
    tab.choose("play");
    tab.run_frames(61);
    for (int piece = 0; piece < pieces && tab.screen() == "playing"; ++piece) {
      tab.tap_key("ArrowUp");
      tab.run_frames(1, 4);
    }
  }

  void bind(std::string_view action, std::string_view code) {
    tab.choose(action);
    tab.tap_key(code);
  }
};

TEST_F(TetrasScreens, RetryAsksUnlessLittleIsLostAndSignsNothing) {
  const Slot slot = slot_of("tetra", "marathon");
  Profile profile(browser);
  profile.change_settings([](Settings& settings) { settings.initials = "ABC"; });
  quintet::Run run(slot, slot.terms(1));
  play_out(run, *run.game, run.game->make_bot(Skill::Greedy, 1), 30);
  profile.save_run(run);
  play_and_drop(0);
  tab.tap_key("KeyR");
  tab.choose("confirm");
  EXPECT_EQ(profile.scores(slot).top.at(0).note, "");

  tab.send("pause");
  play_and_drop(100);
  ASSERT_EQ(tab.screen(), "ending");
  tab.tap_key("KeyR");
  EXPECT_EQ(tab.screen(), "initials");
}

TEST_F(TetrasScreens, ALayoutAsksBeforeItReplacesThePlayersOwnKeys) {
  tab.choose("controls");
  bind("tetra.hold", "KeyQ");
  tab.choose("layout", 1);
  tab.choose("keep");
  EXPECT_EQ(english(tab.row("tetra.hold")["detail"]), "Q");
  tab.choose("layout", 1);
  tab.choose("confirm");
  EXPECT_EQ(english(tab.row("tetra.hold")["detail"]), "C or Shift");
}

TEST_F(TetrasScreens, TakingTheKeyOfAnAidIsSaidAndAnArrowThatPausesResumes) {
  tab.choose("controls");
  bind("tetra.hold", "KeyT");
  EXPECT_TRUE(tab.menu_text().contains("the key for Hint"));
  bind("tetra.hold", "Backspace");
  EXPECT_TRUE(tab.menu_text().contains("the key for Undo"));
  bind("action.pause", "ArrowUp");
  tab.choose("back");
  tab.choose("play");
  tab.tap_key("ArrowUp");
  EXPECT_EQ(tab.latest("screen")["takesKey"].text(), "ArrowUp");
}

TEST_F(TetrasScreens, TheLevelSaysThatItIsNotTheSavedGames) {
  tab.choose("level", 4);
  EXPECT_EQ(english(tab.row("level")["detail"]), "");
  play_and_drop(1);
  tab.open("tetra");
  tab.choose("level", 6);
  EXPECT_EQ(english(tab.row("level")["detail"]), "For a new game. Yours is at 3.");
}

TEST_F(Screens, ASheetTakesThePlaceOfAnotherAndForgetsWhatThatOneHeld) {
  tab.open("tetra");
  tab.choose("controls");
  tab.choose("tetra.hold");
  EXPECT_TRUE(tab.latest("screen").find("takesKeys"));
  tab.send("settings");
  EXPECT_EQ(showing(), "settings over start");
  tab.tap_key("KeyQ");
  tab.choose("back");
  EXPECT_EQ(showing(), "start over start");
  tab.choose("controls");
  EXPECT_EQ(english(tab.row("tetra.hold")["detail"]), "C or Shift");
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
