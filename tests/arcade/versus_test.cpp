// The ladder and its matches, as a player meets them.

#include <gtest/gtest.h>

#include "support/device.hpp"
#include "support/helpers.hpp"
#include "support/matches.hpp"

namespace quintet {
namespace {

constexpr int kTwoPeople = kRivals;

/// Plays at four frames a second, with a worker that answers between them.
void play_on(Tab& tab, double seconds) {
  for (int frame = 0; frame < 4 * seconds; ++frame) {
    tab.run_frames(1, 4);
    tab.answer();
  }
}

void play_until(Tab& tab, std::string_view screen) {
  for (int frame = 0; frame < 2000 && tab.screen() != screen; ++frame) {
    play_on(tab, 0.25);
  }
  ASSERT_EQ(tab.screen(), screen);
}

struct Duellist : Device {
  explicit Duellist(std::string_view id = "tetra", std::uint64_t seed = 1)
      : Device(seed), game(id) {}

  void go_on_with(const Match& saved) {
    profile.save_match(saved);
    tab.open(game, "versus");
    tab.choose("play");
  }

  void begin(int place) {
    tab.open(game, "versus");
    tab.choose("rival", place);
    tab.choose("play");
    play_until(tab, "playing");
  }

  Match match() { return Profile(browser).match(slot_of(game, "versus").game()).value_or(Match()); }
  std::int64_t coins() { return Profile(browser).wallet().coins(); }
  Field side(int index) const { return tab.latest("hud")["match"]["sides"].items(2, 2)[index]; }

  std::string_view game;
};

}  // namespace

TEST(Versus, OnlyAGameWithRivalsHasALadderAndLookingAtItStoresNothing) {
  Duellist player;
  player.tab.open("blocks", "versus");
  EXPECT_EQ(player.tab.screen(), "start");
  EXPECT_EQ(player.tab.notices.size(), 1);

  player.tab.open("tetra", "Versus).");
  EXPECT_EQ(player.tab.screen(), "versus");
  EXPECT_EQ(player.tab.latest("screen")["route"].text(), "tetra/versus");
  player.tab.choose("rival", 1);
  EXPECT_EQ(player.tab.menu_text(), "Puddles Beat Dawdle first.");
  EXPECT_FALSE(player.tab.row("play")["enabled"].boolean());
  player.tab.send("back");
  EXPECT_EQ(player.tab.screen(), "home");
  EXPECT_TRUE(player.browser.stored.empty());
}

TEST(Versus, BackLeadsOutByTheWayIn) {
  Duellist player;
  player.tab.open("tetra");
  player.tab.choose("versus");
  player.tab.choose("play");
  for (const char* screen : {"paused", "versus", "start", "home"}) {
    const int depth = player.tab.latest("screen")["depth"].integer();
    player.tab.send("back");
    EXPECT_EQ(player.tab.screen(), screen);
    EXPECT_EQ(player.tab.latest("screen")["depth"].integer(), depth - 1);
  }
}

TEST(Versus, AWinPaysOnceAndOpensTheNextRival) {
  for (const char* game : {"tetra", "bubbles"}) {
    Duellist player(game);
    player.go_on_with(lopsided_match(game, {.rival = 0}, 1, 2));
    play_until(player.tab, "ending");
    EXPECT_EQ(player.coins(), 20);
    EXPECT_EQ(player.side(1)["mood"].text(), "sad");
    play_until(player.tab, "results");
    EXPECT_TRUE(player.tab.menu_text().starts_with("You win!"));
    EXPECT_EQ(player.tab.latest("screen")["matchResult"]["coins"].integer(), 20);
    player.tab.choose("next");
    EXPECT_EQ(player.tab.row("rival")["value"].integer(), 1);
    EXPECT_TRUE(player.tab.row("play")["enabled"].boolean());

    player.go_on_with(lopsided_match(game, {.rival = 0}, 1, 2));
    play_until(player.tab, "results");
    EXPECT_EQ(player.coins(), 20);
  }
}

TEST(Versus, ALostRoundLeadsToTheNextAndALostMatchOpensNothing) {
  Duellist player;
  player.go_on_with(lopsided_match("tetra", {.rival = 0}, 0, 1));
  for (const char* after : {"ready", "results"}) {
    play_until(player.tab, "playing");
    while (player.tab.screen() == "playing") {
      player.tab.tap_key("ArrowUp");
      play_on(player.tab, 0.25);
    }
    EXPECT_EQ(english(player.tab.latest("hud")["match"]["banner"]), "Dawdle takes the round");
    play_until(player.tab, after);
  }
  EXPECT_TRUE(player.tab.menu_text().starts_with("Dawdle wins!"));
  EXPECT_EQ(player.coins(), 0);
  EXPECT_EQ(player.tab.row_labels()[0], "Rematch");
}

TEST(Versus, APauseBetweenRoundsHoldsTheNext) {
  Duellist player;
  player.go_on_with(lopsided_match("tetra", {.rival = 0}, 1, 1));
  play_until(player.tab, "ending");
  player.tab.send("pause");
  play_on(player.tab, 10);
  EXPECT_EQ(player.tab.screen(), "paused");
  EXPECT_EQ(player.match().rounds.size(), 2);
  EXPECT_EQ(player.match().rounds[1].ticks, 0);
}

TEST(Versus, AMatchGoesOnAfterAReloadAsItWouldHave) {
  const auto play = [](bool reloads) {
    Duellist player;
    player.begin(0);
    player.tab.tap_key("ArrowUp");
    play_on(player.tab, 4);
    player.tab.send("pause");
    Tab reloaded(registered_games(), player.browser, 9);
    Tab& tab = reloads ? reloaded : player.tab;
    if (reloads) {
      tab.open("tetra", "versus");
      EXPECT_EQ(tab.row_labels()[1], "Continue");
    }
    tab.choose("play");
    play_on(tab, 7);
    tab.send("pause");
    EXPECT_GE(player.match().effort(1).moves, 3);
    return player.match().write();
  };
  EXPECT_EQ(play(true).dump(), play(false).dump());
}

TEST(Versus, BothClocksWaitForALateWorkerAndAFailedOnePausesTheMatch) {
  Duellist player;
  player.begin(0);
  player.tab.run_frames(120);
  player.tab.request(Json::object({{"type", "answer"}, {"text", ""}}));
  EXPECT_EQ(player.tab.screen(), "paused");
  EXPECT_EQ(player.match().ticks(), slot_of("tetra", "versus").info().versus.lead_ticks);

  player.tab.choose("play");
  EXPECT_EQ(player.tab.count("question"), 2);
  play_on(player.tab, 6);
  EXPECT_GT(player.match().effort(1).moves, 0);
}

TEST(Versus, AnotherMatchAsksBeforeItReplacesOneThatIsUnderWay) {
  Duellist player;
  player.profile.save_match(lopsided_match("tetra", {.rival = 0}, 1, 2));
  player.tab.open("tetra", "versus");
  player.tab.choose("rival", kTwoPeople);
  player.tab.choose("play");
  EXPECT_EQ(player.tab.screen(), "confirm");
  player.tab.choose("back");
  EXPECT_EQ(player.match().wins(0), 1);
  player.tab.choose("play");
  player.tab.choose("confirm");
  EXPECT_EQ(player.tab.screen(), "ready");
  EXPECT_EQ(player.match().pairing, Pairing());
}

TEST(Versus, ATabWhoseMatchWentOnElsewhereGivesWay) {
  Duellist player;
  player.begin(0);
  play_on(player.tab, 1);
  Tab other(registered_games(), player.browser, 9);
  other.open("tetra", "versus");
  other.choose("play");
  play_on(other, 4);
  const auto theirs = player.browser.stored;
  player.tab.tap_key("ArrowUp");
  EXPECT_EQ(player.browser.stored, theirs);
  EXPECT_EQ(player.tab.screen(), "versus");
  EXPECT_EQ(player.tab.notices.back(), "This game went on in another tab.");
}

TEST(Versus, TwoPeopleHaveTheirOwnKeysAndGamepads) {
  for (const char* game : {"tetra", "bubbles"}) {
    Duellist player(game);
    player.begin(kTwoPeople);
    const auto moves_after = [&](const char* code, int side) {
      for (const bool down : {true, false}) {
        player.tab.request(Json::object(
            {{"type", "key"}, {"code", code}, {"label", ""}, {"down", down}, {"side", side}}));
      }
      play_on(player.tab, 1);
      return std::pair<int, int>(player.match().effort(0).moves, player.match().effort(1).moves);
    };
    EXPECT_EQ(moves_after("KeyW", 0), std::pair(1, 0));
    EXPECT_EQ(moves_after("ArrowUp", 0), std::pair(1, 1));
    EXPECT_EQ(moves_after("GamepadUp", 1), std::pair(1, 2));
    EXPECT_EQ(moves_after("GamepadUp", 0), std::pair(2, 2));
    EXPECT_EQ(player.tab.count("question"), 0);
  }
}

TEST(Versus, AKeyThatOnePersonTakesFromTheOtherIsSwappedAndSoloKeysStay) {
  Duellist player;
  player.tab.open("tetra", "versus");
  player.tab.choose("rival", kTwoPeople);
  player.tab.choose("controls");
  player.tab.choose("side", 1);
  player.tab.choose("tetra.hard-drop");
  player.tab.tap_key("KeyW");
  player.tab.choose("back");
  player.begin(kTwoPeople);
  player.tab.tap_key("ArrowUp");
  EXPECT_EQ(player.match().effort(0).moves, 1);
  EXPECT_EQ(player.match().effort(1).moves, 0);
  EXPECT_FALSE(Profile(player.browser).settings().of("tetra").keys.contains("hard"));
}

TEST(Versus, EachOfTwoFingersKeepsTheHalfThatItLandedIn) {
  using Action = Pointer::Action;
  Duellist player("bubbles");
  player.tab.resize(1024, 768);
  player.begin(kTwoPeople);
  player.tab.pointer(Action::Down, {300, 300}, 1);
  player.tab.pointer(Action::Down, {700, 300}, 2);
  player.tab.pointer(Action::Move, {600, 200}, 1);
  player.tab.pointer(Action::Up, {600, 200}, 1);
  EXPECT_EQ(player.match().effort(0).moves, 1);
  EXPECT_EQ(player.match().effort(1).moves, 0);
  player.tab.pointer(Action::Up, {700, 300}, 2);
  EXPECT_EQ(player.match().effort(1).moves, 1);
}

TEST(Versus, AReplayShowsBothBoardsThroughEveryRoundAndStoresNothing) {
  Duellist player;
  player.go_on_with(lopsided_match("tetra", {.rival = 0}, 1, 2));
  play_until(player.tab, "results");
  const auto before = player.browser.stored;
  player.tab.choose("replay");
  player.tab.run_frames(1);
  EXPECT_EQ(player.tab.arcade.frame().header().pane_count, 2);
  EXPECT_EQ(player.side(0)["wins"].integer(), 0);
  player.tab.transport("speed");
  player.tab.settle();
  EXPECT_EQ(player.side(0)["wins"].integer(), 2);
  player.tab.transport("seek", player.match().rounds[0].ticks / 60 + 1);
  EXPECT_EQ(english(player.tab.latest("hud")["match"]["banner"]), "Your round!");
  EXPECT_EQ(player.side(0)["wins"].integer(), 1);
  player.tab.transport("close");
  EXPECT_EQ(player.tab.screen(), "results");
  EXPECT_EQ(player.browser.stored, before);
}

TEST(Versus, AMatchTravelsInAnExportAndItsWinPaysOnce) {
  Duellist phone;
  Duellist tablet("tetra", 2);
  phone.profile.save_match(lopsided_match("tetra", {.rival = 0}, 1, 2));
  const std::string midway = phone.exported();
  EXPECT_TRUE(tablet.import(midway).contains("Brings 1 game in progress."));
  for (Duellist* device : {&phone, &tablet}) {
    device->tab.open("tetra", "versus");
    device->tab.choose("play");
    play_until(device->tab, "results");
  }
  tablet.import(phone.exported());
  EXPECT_EQ(tablet.coins(), 20);
  EXPECT_TRUE(tablet.import(midway).starts_with("Nothing to import"));
}

TEST(Versus, AnImportLeavesAnotherMatchThatIsUnderWayAndSaysSo) {
  Duellist phone;
  Duellist tablet("tetra", 2);
  phone.profile.save_match(lopsided_match("tetra", {.rival = 0}, 1, 2));
  tablet.begin(0);
  play_on(tablet.tab, 1);
  tablet.tab.send("pause");
  const Json ours = tablet.match().write();
  EXPECT_TRUE(tablet.import(phone.exported()).contains("Keeps your match in Tetra 3D"));
  EXPECT_EQ(tablet.match().write(), ours);
}

}  // namespace quintet
