// A round by its rules, with no screen, in each game that has matches.

#include <gtest/gtest.h>

#include "coach/questions.hpp"
#include "coach/thinker.hpp"
#include "match/script.hpp"
#include "play/pane_sharing.hpp"
#include "support/helpers.hpp"
#include "support/matches.hpp"

namespace quintet {
namespace {

class Rounds : public testing::TestWithParam<const char*> {
 protected:
  /// Nobody moves. Returns the winner.
  int wait_out(int handicap) {
    while (!referee.winner()) {
      tick(handicap);
    }
    return referee.winner().value_or(-1);
  }

  void tick(int handicap) {
    for (int side = 0; side < kSides; ++side) {
      runs[side].tick();
    }
    for (int side = 0; side < kSides; ++side) {
      runs[side].apply(referee.attack_on(side, handicap).value_or(incoming(0)));
    }
  }

  Slot slot = slot_of(GetParam(), "versus");
  const VersusInfo& versus = slot.info().versus;
  BothSides<quintet::Run> runs{Referee::deal(slot, slot.terms(3)),
                               Referee::deal(slot, slot.terms(3))};
  Referee referee{runs[0], runs[1]};
};

}  // namespace

INSTANTIATE_TEST_SUITE_P(Versus, Rounds, testing::Values("tetra", "bubbles"));

TEST_P(Rounds, OneEndsThoughNobodyMovesAndADeadHeatGoesByTheSeed) {
  EXPECT_EQ(wait_out(0), 1);
  EXPECT_LT(referee.ticks(), Referee::kMostTicks / 2);
  EXPECT_EQ(runs[0].game->snapshot(), runs[1].game->snapshot());
}

TEST_P(Rounds, WhatIsSentArrivesOnceAndScaledByTheHandicap) {
  const Game::Bot bot = runs[0].game->make_bot(Skill::LookAhead, 1);
  while (runs[0].game->exchange().sent < 4) {
    play_out(runs[0], *runs[0].game, bot, runs[0].game->moves() + 1);
    ASSERT_FALSE(runs[0].game->over());
  }
  const auto sent = static_cast<int>(runs[0].game->exchange().sent);
  EXPECT_EQ(referee.attack_on(1, 0), incoming(sent));
  EXPECT_EQ(referee.attack_on(1, 1), incoming(sent / 2));
  EXPECT_EQ(referee.attack_on(1, -3), incoming(sent * 5));
  EXPECT_EQ(referee.attack_on(0, 0), std::nullopt);
  runs[1].apply(incoming(sent));
  EXPECT_EQ(referee.attack_on(1, 0), std::nullopt);
}

TEST_P(Rounds, EachBoardOfTwoRivalsReplaysAlone) {
  const Round round = play_round(slot, slot.terms(5), {3, 0});
  ASSERT_GT(round.efforts[0].attack, 0);
  const Match match{.slot = slot, .seed = 5, .rounds = {round}};
  const Round again = Round::of(match.board(0, 0), match.board(0, 1));
  EXPECT_EQ(again.winner, round.winner);
  EXPECT_EQ(again.efforts[1].moves, round.efforts[1].moves);
  EXPECT_GT(match.board(0, 1).game->exchange().received, 0);
}

TEST_P(Rounds, ARivalPlaysTheSameHoweverLateItsPlansComeFromTheWorker) {
  constexpr int kRank = 2;
  const auto play = [&](int lateness) {
    quintet::Run run = Referee::deal(slot, slot.terms(3));
    Script script;
    std::optional<Log> plan;
    int due = 0;
    for (int tick = 0; tick < 600; ++tick) {
      if (plan && (tick >= due || !script.can_go_on(versus))) {
        script.follow(*std::exchange(plan, std::nullopt));
      }
      script.play_tick(run, [&] {
        due = tick + lateness;
        const Question question = ask_for_plan(run, kRank, whim_for(run, 1));
        plan = lateness == 0 ? plan_move(*run.game, versus, kRank, whim_for(run, 1))
                             : Answer::read(Thinker(registered_games()).think(question.text)).log;
      });
      run.apply(incoming(tick % 200 == 50 ? 2 : 0));
    }
    EXPECT_GE(run.game->moves(), 2);
    return run.log().letters();
  };
  const std::string prompt = play(0);
  EXPECT_EQ(play(3), prompt);
  EXPECT_EQ(play(1000), prompt);
}

TEST_P(Rounds, ARecordThatCannotBeTrueIsRefused) {
  const auto complaint_about = [&](const Match& match) {
    const Json record = match.write();
    return complaint([&] { Match::read(slot.game(), Field(record)); });
  };
  const Match sound = lopsided_match(GetParam(), {.rival = 0}, 1, 2);
  EXPECT_EQ(complaint_about(sound), "no complaint");

  Match out_of_order = sound;
  out_of_order.rounds[0] = sound.rounds[1];
  EXPECT_TRUE(complaint_about(out_of_order).contains("no round after an unfinished one"));
  EXPECT_TRUE(complaint_about(lopsided_match(GetParam(), {}, 1, 3)).contains("match is won"));

  Match played_on = sound;
  played_on.rounds[0].logs[1].add(std::nullopt);
  EXPECT_TRUE(complaint_about(played_on).contains("the rules refuse step"));
}

TEST(PaneSharing, OnAPhoneThePlayersBoardStaysLargeAndNothingOverlaps) {
  constexpr glm::vec2 kShape{12, 19};
  for (const glm::vec2 canvas : {glm::vec2(360, 640), glm::vec2(390, 664), glm::vec2(390, 844)}) {
    const Pane whole{.canvas_size = canvas, .board = {{8, 68}, canvas - 8.F}};
    ASSERT_FALSE(halves_suffice(whole, kShape));
    const auto [own, other] = with_a_strip(whole, kShape);
    const glm::vec2 alone = whole.board.size() / kShape;
    EXPECT_GT(own.board.size().x / kShape.x, 0.75F * std::min(alone.x, alone.y));
    EXPECT_TRUE(own.board.high.x <= other.board.low.x || other.board.high.y <= own.board.low.y);
    EXPECT_TRUE(whole.board.contains(own.board.low + 0.01F));
    EXPECT_TRUE(whole.board.contains(other.board.high - 0.01F));
  }
}

TEST(PaneSharing, OnAWideScreenTheyAreEqualsAndEachDrawsOnItsOwnSide) {
  const Pane whole{.canvas_size = {1440, 900}, .board = {{170, 30}, {1270, 870}}};
  ASSERT_TRUE(halves_suffice(whole, {12, 19}));
  const auto [left, right] = halves_of(whole, {12, 19});
  EXPECT_EQ(left.board.size(), right.board.size());
  EXPECT_EQ(left.window, (Rect{{0, 0}, {0.5F, 1}}));
  EXPECT_EQ(right.window, (Rect{{0.5F, 0}, {1, 1}}));
}

}  // namespace quintet
