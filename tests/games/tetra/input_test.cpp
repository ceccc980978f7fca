#include <gtest/gtest.h>

#include "games/tetra/player.hpp"
#include "games/tetra/rules/tuning.hpp"
#include "games/tetra/view/view.hpp"
#include "games/tetra/view/words.hpp"
#include "support/english.hpp"

namespace quintet::tetra {
namespace {

using Step = Gesture::Phase;

/// A hard drop clears a line, and a T comes 24 ticks later.
constexpr const char* kClearThenT = R"({"rows":["####..####"],"queue":"OTL","level":-1})";

}  // namespace

TEST(TetraKeys, AHeldKeyShiftsAtOnceThenAfterTenTicksThenEveryTwo) {
  Player player;
  player.key("left");
  for (const auto& [ticks, x] : {std::pair{9, 3}, {1, 2}, {1, 2}, {1, 1}}) {
    player.tick(ticks);
    EXPECT_EQ(player.x(), x);
  }
}

TEST(TetraKeys, ARepeatRateOfZeroGoesStraightToTheWall) {
  Player player;
  player.set(RepeatRate, 0);
  player.key("right");
  player.tick(10);
  EXPECT_EQ(player.x(), 8);
}

TEST(TetraKeys, RightResumesAfterLeftIsTapped) {
  Player player;
  player.key("right");
  player.key("left");
  player.key("left", false);
  player.tick(10);
  EXPECT_EQ(player.x(), 5);
}

TEST(TetraKeys, APressShorterThanATickCountsEvenBetweenPieces) {
  Player player;
  player.key("down");
  player.key("down", false);
  EXPECT_EQ(player.y(), 18);
  player.key("hard");
  player.key("left");
  player.key("left", false);
  player.tick(20);
  EXPECT_EQ(player.x(), 2);
}

TEST(TetraKeys, EveryTurnAndShiftDuringAClearCounts) {
  Player player(kClearThenT);
  player.strike({"hard", "cw", "cw", "left", "left"});
  player.tick(25);
  EXPECT_EQ(player.rules.piece().facing, 2);
  EXPECT_EQ(player.x(), 1);

  Player undecided(kClearThenT);
  undecided.strike({"hard", "cw", "ccw", "left", "right", "right"});
  undecided.tick(25);
  EXPECT_EQ(undecided.rules.piece().facing, 0);
  EXPECT_EQ(undecided.x(), 4);
}

TEST(TetraKeys, WhatWaitedForAPieceComesBeforeADropInItsFirstTick) {
  Player player(kClearThenT);
  player.strike({"hard", "left", "left", "left"});
  player.tick(24);
  player.strike({"hard"});
  EXPECT_EQ(player.rules.state().paint[0][0], 'T');
}

TEST(TetraKeys, ADropDuringAClearIsNotKeptAndNorIsAnythingOverAPause) {
  Player player(kClearThenT);
  player.strike({"hard", "left"});
  player.view.interrupt();
  player.strike({"hard"});
  player.tick(25);
  EXPECT_EQ(player.rules.moves(), 1);
  EXPECT_EQ(player.x(), 3);
}

TEST(TetraThumb, ASlideAndTapsThatEndDuringAClearCount) {
  Player player(kClearThenT);
  player.strike({"hard"});
  player.drag({5, 10}, {-2, 0}, 0.1);
  player.drag({9, 5}, {0, 0}, 0.05);
  player.drag({9, 5}, {0, 0}, 0.05);
  player.tick(25);
  EXPECT_EQ(player.rules.piece().facing, 2);
  EXPECT_EQ(player.x(), 1);
}

TEST(TetraKeys, RepeatKeepsChargingBetweenPieces) {
  Player player(R"({"rows":["####..####"],"queue":"OT","level":-1})");
  player.key("hard");
  player.key("left");
  player.tick(24 + 5);
  EXPECT_EQ(player.x(), 0);
}

TEST(TetraKeys, TheFastDropIsTwentyRowsASecondInPractice) {
  Player player;
  player.key("down");
  player.tick(30);
  EXPECT_EQ(player.y(), 19 - 1 - 10);
  EXPECT_EQ(player.rules.score(), 11);
}

TEST(TetraKeys, AnInterruptionReleasesEveryKey) {
  Player player;
  player.key("GamepadLeft");
  player.key("down");
  player.view.interrupt();
  player.tick(60);
  EXPECT_EQ(player.x(), 3);
  EXPECT_EQ(player.y(), 18);
}

TEST(TetraThumb, ADragKeepsToItsAxis) {
  Player player;
  player.drag({5, 10}, {3, -2.5F}, 1);
  EXPECT_EQ(player.x(), 7);
  EXPECT_EQ(player.y(), 19);
  player.drag({5, 10}, {-3, -4.2F}, 1);
  EXPECT_EQ(player.x(), 7);
  EXPECT_EQ(player.y(), 14);
  EXPECT_EQ(player.rules.moves(), 0);
}

TEST(TetraThumb, ASlideCanTurnIntoAFlickWhichKeepsItsColumn) {
  for (const double rest_seconds : {0.0, 0.8}) {
    Player player;
    player.touch(Step::Press, {5, 12}, 0);
    player.touch(Step::Drag, {2.5F, 12}, 0.3);
    ASSERT_EQ(player.x(), 2);
    const double start = 0.3 + rest_seconds;
    for (int step = 1; step <= 3; ++step) {
      const auto way = static_cast<float>(step);
      player.touch(Step::Drag, {2.5F - 0.5F * way, 12 - 1.2F * way}, start + step / 62.0);
    }
    EXPECT_EQ(player.x(), 2);
    player.touch(Step::Release, {1, 8.4F}, start + 0.05);
    EXPECT_EQ(player.rules.moves(), 1) << rest_seconds;
  }
}

TEST(TetraThumb, AFlickThatComesAsItsPieceLocksLeavesTheNextAlone) {
  Player player;
  player.touch(Step::Press, {5, 12}, 0);
  player.touch(Step::Drag, {3, 12}, 0.3);
  player.touch(Step::Drag, {3, 11}, 0.32);
  player.key("hard");
  player.tick(10);
  player.touch(Step::Drag, {3, 7}, 0.36);
  player.touch(Step::Release, {3, 5}, 0.38);
  EXPECT_EQ(player.rules.moves(), 1);
  EXPECT_EQ(player.y(), 19);
}

TEST(TetraThumb, AFlickDropsHardUnlessItIsCancelledOrStopsFirst) {
  Player player;
  for (const auto& [ending, seconds] : {std::pair{Step::Cancel, 0.1}, {Step::Release, 0.5}}) {
    player.touch(Step::Press, {5, 10}, 0);
    player.touch(Step::Drag, {5, 6}, 0.1);
    player.touch(ending, {5, 6}, seconds);
  }
  EXPECT_EQ(player.rules.moves(), 0);
  player.drag({5, 10}, {1, -4}, 0.1);
  EXPECT_EQ(player.rules.moves(), 1);
}

TEST(TetraThumb, ATapTurnsItsWayAndASwipeUpHolds) {
  Player player;
  player.drag({5, 5}, {0, 3}, 0.2);
  EXPECT_EQ(player.rules.state().held, Kind::O);
  player.drag({9, 5}, {0.1F, 0}, 0.1);
  EXPECT_EQ(player.rules.piece().facing, 1);
  player.drag({1, 5}, {0, 0}, 0.1);
  EXPECT_EQ(player.rules.piece().facing, 0);
}

TEST(TetraHud, UltraWarnsOfItsLastTenSecondsAndSprintDoesNot) {
  Rules::State state = Rules(Terms{.mode = static_cast<int>(Mode::Ultra), .seed = 1}).state();
  const std::int64_t ten_left = tuning_of(1).ultra_ticks - 600;
  state.ticks = ten_left - 1;
  EXPECT_EQ(last_seconds(state), std::nullopt);
  state.ticks = ten_left;
  EXPECT_EQ(last_seconds(state), 10);
  EXPECT_TRUE(stats_of(state)[2].alarm);
  state.mode = Mode::Sprint;
  EXPECT_FALSE(stats_of(state)[2].alarm);
}

TEST(TetraCamera, PansAndResetsWithoutMovingTheWellOrThePiece) {
  Player player;
  const Framing usual = player.view.framing();
  player.drag(kWide.compass.centre(), {2, 0}, 0.3);
  player.key("pan-up");
  player.view.advance(5);
  EXPECT_LT(player.view.framing().eye.x, usual.eye.x);
  EXPECT_GT(player.view.framing().eye.y, usual.eye.y);
  EXPECT_EQ(player.view.framing().bounds, usual.bounds);
  EXPECT_EQ(player.x(), 4);
  player.drag(kWide.compass.centre(), {0, 0}, 0.1);
  player.view.advance(5);
  EXPECT_EQ(player.view.framing().eye, usual.eye);
}

TEST(TetraCamera, APieceThatSticksFarOutIsSeenWhole) {
  Rules::State state = position(R"({"queue":"I"})").state();
  state.falling.piece = {Kind::I, 1, {3, 21}};
  const Rules rules(state);
  Feedback feedback;
  EXPECT_GE(View(rules, feedback).framing().bounds.high.y, 25);
}

TEST(TetraWords, SpecialClearsAreNamed) {
  EXPECT_EQ(english(name_of({.lines = 4})), "Tetra!");
  EXPECT_EQ(english(name_of({.lines = 1, .spin = Spin::Mini})), "Mini T-spin single");
  EXPECT_EQ(english(streak_of({.back_to_back = true, .combo = 2})), "Back to back, combo 2");
}

TEST(TetraWords, AgainstTheClockTheTimeAndPaceAreShown) {
  const auto stats = stats_of({.mode = Mode::Ultra, .level = 1, .pieces = 45, .ticks = 1800});
  EXPECT_EQ(english(stats[1].value), "1.3/s");
  EXPECT_EQ(english(stats[2].value), "1:30");
  EXPECT_EQ(english(stats[3].value), "1.50");
}

}  // namespace quintet::tetra
