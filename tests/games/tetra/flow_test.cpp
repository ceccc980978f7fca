// Tetra is what exercises the arcade's options, key bindings, initials and tables by time.

#include <gtest/gtest.h>

#include "game/headless.hpp"
#include "games/registry.hpp"
#include "support/memory_browser.hpp"
#include "support/played.hpp"
#include "support/tab.hpp"

namespace quintet {
namespace {

using Labels = std::vector<std::string>;

class TetraFlow : public testing::Test {
 public:
  TetraFlow() { tab.open("tetra"); }

  void play() {
    tab.choose("play");
    tab.run_frames(61);
  }

  void lose() {
    while (tab.screen() == "playing") {
      tab.tap_key("ArrowUp");
      tab.run_frames(1, 8);
    }
    tab.settle();
  }

  void press(std::string_view code, std::string_view label) {
    tab.request(Json::object({{"type", "key"}, {"code", code}, {"label", label}, {"down", true}}));
  }

  Field menu() const { return tab.latest("screen")["menu"]; }

  std::string keys_of(std::string_view action) const {
    for (const Field& row : menu()["rows"].items(0, 100)) {
      if (english(row["label"]) == action) {
        return english(row["detail"]);
      }
    }
    return "no such row";
  }

  /// Pauses, to have the run saved.
  int facing() {
    tab.send("pause");
    const Json run = Json::parse(browser.stored.at("run/tetra/marathon"));
    return Field(run)["state"]["falling"]["facing"].integer();
  }

  std::vector<Field> top_ten() const {
    return tab.latest("screen")["standings"]["top"].items(0, 10);
  }

  MemoryBrowser browser;
  Tab tab{registered_games(), browser};
};

}  // namespace

TEST_F(TetraFlow, AnUndoKeepsTheLevelThatTheRunBeganAt) {
  for (const int level : {0, 5}) {
    browser.stored.clear();
    tab.open("tetra");
    tab.choose("level", level + 1);
    play();
    tab.tap_key("ArrowUp");
    tab.open("tetra");
    tab.choose("level", 9);
    play();
    tab.send("undo");
    tab.choose("confirm");
    EXPECT_EQ(tab.score(), 0);
    EXPECT_TRUE(
        english(tab.latest("hud")["description"]).starts_with("Level " + std::to_string(level)));
  }
}

TEST_F(TetraFlow, ANewcomerIsTaughtEachMoveInTheirOwnKeysUntilTheyHaveMadeIt) {
  const auto taught = [&] { return english(tab.latest("hud")["lesson"]["atDesk"]); };
  tab.choose("controls");
  tab.choose("layout", 1);
  tab.choose("back");
  play();
  EXPECT_EQ(taught(), "← and → move");
  tab.tap_key("ArrowLeft");
  EXPECT_EQ(taught(), "↑ or X and Z turn");
  tab.tap_key("ArrowUp");
  EXPECT_EQ(taught(), "Space drops");
  tab.tap_key("Space");
  EXPECT_FALSE(tab.latest("hud").find("lesson"));
}

TEST_F(TetraFlow, OnlyMarathonOffersALevel) {
  tab.choose("level", 6);
  tab.choose("mode", 1);
  EXPECT_FALSE(tab.row("level")["enabled"].boolean());
  EXPECT_EQ(tab.row("level")["value"].integer(), 1);
  tab.choose("mode", 0);
  EXPECT_EQ(tab.row("level")["value"].integer(), 6);
}

TEST_F(TetraFlow, TheListOfKeysLeavesOutAHintKeyThatAnActionHasTaken) {
  const auto lists_hint = [&] {
    return tab.latest("preferences")["keys"].copy().dump().contains("hint");
  };
  EXPECT_TRUE(lists_hint());
  tab.choose("controls");
  tab.choose("tetra.hold");
  press("KeyT", "t");
  EXPECT_FALSE(lists_hint());
}

TEST_F(TetraFlow, TheStartScreenListsItsRowsInOrder) {
  EXPECT_EQ(tab.row_labels(),
            (Labels{"Level", "Controls", "Show Projection", "Mode", "Next pieces", "Quit", "Play",
                    "Versus", "Standings", "Statistics", "Replays", "Watch", "How to play"}));
  tab.choose("level", 6);
  play();
  EXPECT_TRUE(english(tab.latest("hud")["description"]).starts_with("Level 5,"));
}

TEST_F(TetraFlow, SpacePausesAndASecondEscapeLeavesWithTheRun) {
  play();
  tab.tap_key("Space");
  EXPECT_EQ(tab.screen(), "paused");
  play();
  tab.tap_key("Escape");
  tab.tap_key("Escape");
  EXPECT_EQ(tab.screen(), "start");
  EXPECT_EQ(tab.row_labels().at(6), "Continue");
}

TEST_F(TetraFlow, OneKeyRetriesAtOnceAndTheRunIsCountedOnce) {
  play();
  lose();
  tab.choose("back");
  tab.tap_key("KeyR");
  EXPECT_EQ(tab.screen(), "ready");
  tab.run_frames(61);
  tab.tap_key("KeyR");
  EXPECT_EQ(tab.screen(), "ready");
  tab.send("pause");
  tab.tap_key("KeyR");
  EXPECT_EQ(tab.screen(), "confirm");
  const Json scores = Json::parse(browser.stored.at("scores/tetra/marathon"));
  EXPECT_EQ(Field(scores)["top"].items(0, 10).size(), 1U);
}

TEST_F(TetraFlow, ATopTenScoreIsSignedInAnyAlphabet) {
  play();
  lose();
  EXPECT_EQ(tab.screen(), "initials");
  tab.request(Json::object({{"type", "choose"}, {"row", "initials"}, {"value", "Å\n<🎲"}}));
  tab.tap_key("KeyR");
  tab.choose("back");
  EXPECT_EQ(tab.screen(), "results");
  EXPECT_EQ(top_ten().at(0)["note"].text(), "Å<🎲");
  play();
  lose();
  EXPECT_EQ(tab.row("initials")["letters"].text(), "Å<🎲");
}

TEST_F(TetraFlow, PracticeIsUnranked) {
  tab.choose("level", 0);
  play();
  lose();
  EXPECT_EQ(tab.screen(), "results");
  EXPECT_TRUE(top_ten().empty());
  EXPECT_EQ(tab.latest("hud")["best"].integer(), 0);
  EXPECT_FALSE(browser.stored.contains("wallet"));
}

TEST_F(TetraFlow, SprintRanksOnlyWhatWasFinishedAndTheQuickestFirst) {
  const Slot sprint = slot_of("tetra", "sprint");
  Profile profile(browser);
  const auto close = [&](std::uint64_t seed, const char* phase, int seconds) {
    Json snapshot = played(sprint, seed, 1).game->snapshot();
    snapshot.set("phase", phase);
    snapshot.set("ticks", 60 * seconds);
    Terms terms = sprint.terms(seed);
    terms.start = snapshot.dump();
    return close_in_its_contest(profile, {sprint, terms}).place;
  };
  EXPECT_EQ(close(1, "finished", 90), 0);
  EXPECT_EQ(close(2, "lockedOut", 5), std::nullopt);
  EXPECT_EQ(close(3, "finished", 80), 0);
  EXPECT_EQ(close(4, "finished", 85), 1);
  EXPECT_EQ(profile.scores(sprint).top.front().milliseconds, 80'000);
}

TEST_F(TetraFlow, RepeatsAreShownInMillisecondsAndStoredInTicks) {
  const auto shown = [&](std::string_view id) {
    return english(tab.row(id)["options"].items(1, 20)[tab.row(id)["value"].integer()]);
  };
  tab.choose("controls");
  EXPECT_EQ(shown("delay"), "167 ms");
  tab.choose("rate", 3);
  EXPECT_EQ(shown("rate"), "50 ms");
  EXPECT_TRUE(browser.stored.at("settings").contains(R"("rate":3)"));
}

TEST_F(TetraFlow, AClashSwapsTheTwoKeysAndIsExplained) {
  tab.choose("controls");
  tab.choose("tetra.rotate-right");
  tab.tap_key("KeyX");
  EXPECT_EQ(english(menu()["text"]), "X belonged to Rotate left, which now uses Z.");
  tab.choose("tetra.hard-drop");
  press("ShiftRight", "shift");
  EXPECT_EQ(keys_of("Hold"), "C");
  tab.choose("back");
  play();
  tab.tap_key("KeyX");
  EXPECT_EQ(facing(), 1);
}

TEST_F(TetraFlow, EscapeAndTheBrowsersOwnKeysRebindNothing) {
  tab.choose("controls");
  for (const char* code : {"Escape", "ControlLeft", "GamepadStart"}) {
    tab.choose("tetra.hold");
    tab.tap_key(code);
    EXPECT_EQ(keys_of("Hold"), "C or Shift");
  }
}

TEST_F(TetraFlow, OneChoiceSwitchesToTheUsualLayout) {
  tab.choose("controls");
  tab.choose("layout", 1);
  EXPECT_EQ(keys_of("Hard drop"), "Space");
  EXPECT_EQ(keys_of("Rotate right"), "↑ or X");
  EXPECT_EQ(keys_of("Rotate left"), "Z");
}

TEST_F(TetraFlow, KeysGoByTheirCapsOnAnyKeyboard) {
  tab.choose("controls");
  tab.choose("tetra.hold");
  press("Semicolon", "ö");
  EXPECT_EQ(keys_of("Hold"), "ö");
  tab.choose("back");
  play();
  press("KeyY", "z");  // QWERTZ: the cap says Z.
  EXPECT_EQ(facing(), 1);
  play();
  press("KeyZ", "y");
  press("KeyZ", "я");  // No cap says Z, so its place counts.
  EXPECT_EQ(facing(), 2);
}

}  // namespace quintet
