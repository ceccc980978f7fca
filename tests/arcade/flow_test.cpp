#include <gtest/gtest.h>

#include "game/headless.hpp"
#include "support/drizzle.hpp"
#include "support/helpers.hpp"
#include "support/memory_browser.hpp"
#include "support/tab.hpp"

namespace quintet {
namespace {

using Labels = std::vector<std::string>;

class Flow : public testing::Test {
 public:
  static void start(Tab& some_tab, std::string_view game = "blocks") {
    some_tab.open(game);
    some_tab.choose("play");
  }

  /// Drops along the row until something has merged.
  static void score_something(Tab& some_tab) {
    for (int drop = 0; some_tab.score() == 0; ++drop) {
      some_tab.tap_key("Digit" + std::to_string(1 + drop % 5));
    }
  }

  /// Stacks one column until it blocks, and gives up.
  static void lose(Tab& some_tab) {
    while (some_tab.screen() == "playing") {
      some_tab.tap_key("Digit1");
      some_tab.tap_key("KeyG");
    }
  }

  std::vector<Field> top_ten() {
    tab.choose("standings");
    return tab.latest("screen")["standings"]["top"].items(0, 10);
  }

  void store_best(int score) {
    browser.stored["scores/blocks/classic"] =
        R"({"format":1,"finished":1,"recent":[],"top":[{"run":"1","date":0,"note":"",)"
        R"("milliseconds":0,"score":)" +
        std::to_string(score) + "}]}";
  }

  /// Returns how many times the tab has been cheered for its best, once it has scored this much.
  static std::ptrdiff_t cheers_by(Tab& some_tab, int score) {
    for (int drop = 0; some_tab.score() < score; ++drop) {
      some_tab.tap_key("Digit" + std::to_string(1 + drop % 5));
      some_tab.settle();
    }
    return std::ranges::count(some_tab.cheers, "New best!");
  }

  std::string& saved_run() { return browser.stored["run/blocks/classic"]; }

  MemoryBrowser browser;
  Tab tab{games_and_drizzle(), browser};
};

}  // namespace

TEST_F(Flow, RunsFromHomeToTheResultsAndRoundAgain) {
  EXPECT_EQ(tab.screen(), "home");
  tab.open("blocks");
  EXPECT_EQ(tab.row_labels(),
            (Labels{"Mode", "Play", "Standings", "Statistics", "Replays", "Watch", "How to play"}));
  tab.choose("play");
  score_something(tab);
  lose(tab);
  EXPECT_EQ(tab.screen(), "ending");
  tab.settle();
  EXPECT_EQ(tab.screen(), "results");
  EXPECT_EQ(english(tab.latest("screen")["menu"]["title"]), "Your first score!");
  EXPECT_FALSE(tab.latest("screen")["result"]["triumph"].boolean());
  EXPECT_TRUE(english(tab.latest("screen")["menu"]["text"]).contains(" is full"));
  const Field first = top_ten().at(0);
  EXPECT_EQ(first["score"].integer64(), tab.score());
  EXPECT_TRUE(first["latest"].boolean());
  tab.choose("back");

  const std::int64_t best = tab.score();
  tab.choose("play");
  EXPECT_EQ(tab.screen(), "playing");
  EXPECT_EQ(tab.score(), 0);
  EXPECT_EQ(tab.latest("hud")["best"].integer64(), best);
}

TEST_F(Flow, TheBoardGetsItsColoursBackForTheResults) {
  const auto redness = [&] {
    float sum = 0;
    for (const Instance& block : tab.arcade.frame().instances(0)) {
      sum += block.colour.red;
    }
    return sum;
  };
  start(tab);
  score_something(tab);
  lose(tab);
  float in_gloom = 0;
  while (tab.screen() == "ending") {
    in_gloom = redness();
    tab.run_frames(1);
  }
  ASSERT_GT(in_gloom, 0);
  EXPECT_GT(redness(), 1.1F * in_gloom);
}

TEST_F(Flow, PassingTheBestIsCheeredOnceAndEndsInTriumph) {
  store_best(1);
  start(tab);
  EXPECT_EQ(cheers_by(tab, 2), 1);
  EXPECT_EQ(english(tab.latest("hud")["bestLabel"]), "New best!");
  EXPECT_EQ(cheers_by(tab, 30), 1);

  Tab later(games_and_drizzle(), browser);
  start(later);
  EXPECT_EQ(cheers_by(later, 60), 0);
  lose(later);
  later.settle();
  EXPECT_TRUE(later.latest("screen")["result"]["triumph"].boolean());
}

TEST_F(Flow, AFirstGameHasNoBestToPass) {
  start(tab);
  EXPECT_EQ(cheers_by(tab, 30), 0);
}

TEST_F(Flow, AnUndoDoesNotBringTheCheerAgain) {
  store_best(1);
  start(tab);
  ASSERT_EQ(cheers_by(tab, 2), 1);
  tab.send("undo");
  tab.choose("confirm");
  ASSERT_EQ(tab.score(), 0);
  EXPECT_EQ(cheers_by(tab, 30), 1);
}

TEST_F(Flow, AScoreIsStoredBeforeTheEndingIsShown) {
  start(tab);
  lose(tab);
  EXPECT_TRUE(browser.stored.contains("scores/blocks/classic"));
  EXPECT_FALSE(browser.stored.contains("run/blocks/classic"));
}

TEST_F(Flow, ANewTabOffersToContinueAndShowsTheBest) {
  start(tab);
  score_something(tab);
  Tab later(games_and_drizzle(), browser, 2);
  const Field card = later.latest("screen")["cards"].items(1, 10)[0];
  EXPECT_TRUE(card["saved"].boolean());
  EXPECT_EQ(card["best"].integer64(), tab.score());
  later.open("blocks");
  EXPECT_EQ(later.row_labels().at(1), "Continue");
  later.choose("play");
  EXPECT_EQ(english(later.latest("hud")["description"]), english(tab.latest("hud")["description"]));
}

TEST_F(Flow, EachModeKeepsItsOwnRun) {
  start(tab);
  score_something(tab);
  const std::string classic = saved_run();
  tab.open("blocks");
  tab.choose("mode", 1);
  EXPECT_EQ(tab.row_labels().at(1), "Play");
  tab.choose("play");
  tab.tap_key("Digit1");
  EXPECT_EQ(saved_run(), classic);

  // The start screen opens on the mode that was chosen last.
  tab.open("blocks");
  tab.choose("play");
  EXPECT_EQ(tab.score(), 0);
}

TEST_F(Flow, RestartAsksFirstAndKeepsTheScore) {
  start(tab);
  score_something(tab);
  const std::int64_t score = tab.score();
  const std::string before = saved_run();
  tab.send("pause");
  tab.choose("restart");
  EXPECT_EQ(tab.screen(), "confirm");
  tab.choose("back");
  EXPECT_EQ(tab.screen(), "paused");
  EXPECT_EQ(saved_run(), before);

  tab.choose("restart");
  tab.choose("confirm");
  EXPECT_EQ(tab.screen(), "playing");
  EXPECT_EQ(tab.score(), 0);
  EXPECT_EQ(tab.latest("hud")["best"].integer64(), score);
}

TEST_F(Flow, EscapeStepsOutOneScreenAtATimeAndKeepsTheRun) {
  start(tab);
  tab.send("settings");
  for (const char* screen : {"paused", "start"}) {
    tab.tap_key("Escape");
    EXPECT_EQ(tab.screen(), screen);
  }
  EXPECT_EQ(tab.row_labels().at(1), "Continue");
  tab.tap_key("Escape");
  EXPECT_EQ(tab.screen(), "home");
}

TEST_F(Flow, APausedGameTakesNoMoves) {
  start(tab);
  tab.send("pause");
  const std::string before = saved_run();
  Random random(1);
  for (int step = 0; step < 50; ++step) {
    tab.fumble(random);
  }
  EXPECT_EQ(saved_run(), before);
}

TEST_F(Flow, APauseOrAResizeInMidDragDropsNothing) {
  start(tab);
  const std::string before = saved_run();
  tab.pointer(Pointer::Action::Down, {100, 400});
  tab.resize(844, 390);
  tab.pointer(Pointer::Action::Up, {400, 200});
  tab.pointer(Pointer::Action::Down, {400, 200});
  tab.send("pause");
  tab.choose("play");
  tab.pointer(Pointer::Action::Up, {400, 200});
  EXPECT_EQ(saved_run(), before);
}

TEST_F(Flow, AStaleTabFollowsTheNewerRunInsteadOfOverwritingIt) {
  start(tab);
  Tab newer(games_and_drizzle(), browser, 2);
  start(newer);
  score_something(newer);
  const std::string newest = saved_run();
  tab.tap_key("Digit5");
  EXPECT_EQ(saved_run(), newest);
  EXPECT_EQ(tab.screen(), "paused");
  EXPECT_EQ(tab.score(), newer.score());
  EXPECT_EQ(tab.notices, Labels{"This game went on in another tab."});
}

TEST_F(Flow, AStaleTabCannotReviveOrRestartAFinishedRun) {
  start(tab);
  tab.send("pause");
  tab.choose("restart");
  Tab newer(games_and_drizzle(), browser, 2);
  start(newer);
  lose(newer);
  const auto stored = browser.stored;
  tab.choose("confirm");
  EXPECT_EQ(tab.screen(), "start");
  EXPECT_EQ(browser.stored, stored);
}

TEST_F(Flow, WithFullStorageAWholeGameStillReachesTheTopTen) {
  browser.full = true;
  start(tab);
  lose(tab);
  tab.settle();
  EXPECT_EQ(top_ten().size(), 1U);
  EXPECT_EQ(tab.notices.size(), 1U);
  tab.open("");
  EXPECT_TRUE(tab.latest("screen")["unsaved"].boolean());
}

TEST_F(Flow, SettingsSilenceEffectsAndVibration) {
  start(tab);
  score_something(tab);
  tab.settle();
  EXPECT_GT(tab.count("vibrate"), 0);
  tab.send("settings");
  tab.choose("effects", 0);
  tab.choose("vibration", 0);
  const int heard = tab.count("cue") + tab.count("vibrate");
  tab.choose("back");
  tab.choose("play");
  lose(tab);
  tab.settle();
  EXPECT_EQ(tab.count("cue") + tab.count("vibrate"), heard);
}

TEST_F(Flow, AGamepadReachesTheHudsButtonsAndSoTheEndOfAGame) {
  start(tab);
  tab.tap_key("GamepadA");
  tab.tap_key("GamepadX");
  EXPECT_TRUE(tab.latest("hud")["buttons"].items(4, 4)[0]["pressed"].boolean());
  tab.tap_key("GamepadB");
  for (int drop = 0; drop < 200; ++drop) {
    tab.tap_key("GamepadA");
    tab.tap_key("GamepadSelect");
  }
  EXPECT_EQ(tab.screen(), "ending");
}

TEST_F(Flow, AMalformedRequestIsNamed) {
  EXPECT_EQ(complaint([&] { tab.send("dance"); }),
            R"(type: expected a kind of request, found "dance")");
}

TEST_F(Flow, ARealTimeGameGetsReadyThenTicksUntilItIsPaused) {
  start(tab, "drizzle");
  const std::string fresh = browser.stored["run/drizzle/classic"];
  tab.run_frames(29);
  EXPECT_EQ(tab.screen(), "ready");
  EXPECT_TRUE(tab.run_frames(12));
  EXPECT_EQ(tab.screen(), "playing");
  tab.send("pause");
  const std::string paused = browser.stored["run/drizzle/classic"];
  EXPECT_NE(paused, fresh);
  EXPECT_FALSE(tab.run_frames(600));
  tab.choose("play");
  EXPECT_EQ(tab.screen(), "ready");
  EXPECT_EQ(browser.stored["run/drizzle/classic"], paused);
}

TEST_F(Flow, ARealTimeGameIsSavedEverySecondAndCanEndByItself) {
  start(tab, "drizzle");
  const std::string fresh = browser.stored["run/drizzle/classic"];
  tab.run_frames(30 + 60);
  EXPECT_NE(browser.stored["run/drizzle/classic"], fresh);
  tab.settle();
  EXPECT_EQ(tab.screen(), "results");
}

TEST(Cases, WaitLetsTimePassWithinALimit) {
  const auto answer = [](const std::string& moves) {
    return answer_case(Registry<Drizzle>::for_command_line(),
                       R"({"game":"drizzle","moves":[)" + moves + "]}");
  };
  const Json caught = answer(R"("catch","wait 20","catch")");
  EXPECT_EQ(Field(caught)["score"].integer(), 1);
  EXPECT_EQ(Field(caught)["refused"].copy().dump(), "[0]");
  EXPECT_TRUE(complaint([&] { answer(R"("wait 1000000000")"); }).contains("from 0 to 36000"));
  EXPECT_TRUE(complaint([&] { answer(R"("wait 36000","wait 1")"); }).contains("in all"));
}

}  // namespace quintet
