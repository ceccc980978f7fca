// What practised players ask for.

#include <gtest/gtest.h>

#include "game/keys.hpp"
#include "games/tetra/player.hpp"
#include "profile/chosen_options.hpp"
#include "support/english.hpp"
#include "support/played.hpp"

namespace quintet::tetra {
namespace {

constexpr const char* kTwoTs = R"({"queue":"TTLJ","level":-1})";

int facing_of(const Player& player) {
  return static_cast<int>(player.rules.piece().facing);
}

}  // namespace

TEST(TetraPractised, AHalfTurnHasAKeyAndAGamepadButton) {
  Player player(kTwoTs);
  player.strike({"half"});
  EXPECT_EQ(facing_of(player), 2);
  player.strike({"GamepadY"});
  EXPECT_EQ(facing_of(player), 0);
}

TEST(TetraPractised, AHalfTurnBetweenPiecesWaitsBehindAnotherTurn) {
  Player player(kTwoTs);
  player.strike({"hard", "cw", "half"});
  player.tick(player.rules.tuning().entry_ticks + 1);
  EXPECT_EQ(facing_of(player), 3);
}

TEST(TetraPractised, TheHalfTurnTakesASpareKeyIfItsOwnWasGivenAwayBeforeItCame) {
  const GameInfo& game = slot_of("tetra", "marathon").info();
  const auto half = std::ranges::find(kActions, "half", &ActionInfo::id) - kActions.begin();
  Settings settings;
  EXPECT_EQ(english(name_keys(options_for(game, settings).keys[half])), "A");

  use_layout(game, settings, 0);
  settings.change("tetra").keys.erase("half");
  settings.change("tetra").keys["left"] = {{"KeyA", "a"}};
  const Options options = options_for(game, settings);
  EXPECT_EQ(english(name_keys(options.keys[half])), "Q");
  EXPECT_EQ(action_of({.code = "KeyA", .label = "a"}, options), 0);
}

TEST(TetraPractised, AnInstantFastDropReachesTheFloorAtOnceAndDoesNotLock) {
  Player player(kTwoTs);
  player.set(InstantDrop, 1);
  player.strike({"down"});
  EXPECT_EQ(player.y(), 0);
  EXPECT_EQ(player.rules.moves(), 0);
}

TEST(TetraPractised, AHeldInstantFastDropFollowsAPieceOffALedge) {
  Player player(R"({"rows":["....##....","....##....","....##...."],"queue":"OT","level":-1})");
  player.set(InstantDrop, 1);
  player.key("down");
  EXPECT_EQ(player.y(), 3);
  player.strike({"left", "left"});
  player.tick(1);
  EXPECT_EQ(player.y(), 0);
}

TEST(TetraPractised, KeysThatAreHeldThroughAnEntryActOnlyIfThePlayerHasAskedForThat) {
  for (const int asked : {0, 1}) {
    Player player(kTwoTs);
    player.set(HeldKeys, asked);
    player.key("cw");
    player.strike({"hard"});
    player.tick(20);
    EXPECT_EQ(facing_of(player), asked);
  }
  Player player(kTwoTs);
  player.set(HeldKeys, 1);
  player.key("hold");
  player.strike({"hard"});
  player.tick(20);
  EXPECT_EQ(player.rules.state().held, Kind::L);
}

TEST(TetraPractised, AHeldTurnCountsOnceAndNotAtAllIfItIsLetGoInTime) {
  Player early(kTwoTs);
  early.set(HeldKeys, 1);
  early.key("cw");
  early.strike({"hard"});
  early.tick(early.rules.tuning().entry_ticks - 1);
  early.key("cw", false);
  early.tick(20);
  EXPECT_EQ(facing_of(early), 0);

  Player late(kTwoTs);
  late.set(HeldKeys, 1);
  late.strike({"hard"});
  late.key("cw");
  late.tick(20);
  EXPECT_EQ(facing_of(late), 1);
}

TEST(TetraPractised, OnlyMarathonsResultsHaveFigures) {
  Player player(R"({"rows":["#.........","#########.","#########.","#########.","#########."],
                    "queue":"IO","level":-1})");
  player.tick(120);
  player.strike({"cw", "right", "right", "right", "right", "hard"});
  const Figures figures = player.view.figures();
  EXPECT_EQ(english(figures[0].value), "0.50");
  EXPECT_EQ(english(figures[1].value), "1");
  EXPECT_EQ(english(figures[2].value), "0");
  EXPECT_EQ(Player("{}", Mode::Sprint).view.figures(), Figures{});
}

}  // namespace quintet::tetra
