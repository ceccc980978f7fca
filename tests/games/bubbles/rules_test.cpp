#include <limits>

#include <gtest/gtest.h>

#include "core/hash.hpp"
#include "games/bubbles/play.hpp"
#include "games/bubbles/rules/bot.hpp"
#include "games/bubbles/rules/rounds.hpp"
#include "support/helpers.hpp"

namespace quintet::bubbles {
namespace {

using Kind = Event::Kind;

int hues_on(const Board& board) {
  return static_cast<int>(std::ranges::count_if(kHues, [&](Hue hue) { return board.has(hue); }));
}

void wait(Rules& rules, int ticks) {
  std::vector<Event> events;
  for (int tick = 0; tick < ticks; ++tick) {
    rules.tick(events);
  }
}

TEST(BubblesRules, ASwapIsNoMoveAndTwoOfAColourRefuseIt) {
  Rules rules = set_up({.rows = {"RG........."}});
  EXPECT_TRUE(includes(play(rules, kSwap), Kind::Swapped));
  EXPECT_EQ(rules.state().current, Hue::Green);
  EXPECT_EQ(rules.moves(), 0);
  Rules alike = set_up({.rows = {"RG........."}, .next = "R"});
  EXPECT_TRUE(play(alike, kSwap).empty());
}

TEST(BubblesRules, AShotThatSwapsFirstIsASwapAndAShot) {
  Rules in_two = set_up({.rows = {"R..GG......"}});
  Rules in_one = in_two;
  play(in_two, kSwap);
  play(in_two, shoot(0));
  play(in_one, shoot(0, true));
  EXPECT_EQ(in_one.score(), 30);
  EXPECT_EQ(Notation::write_snapshot(in_one).dump(), Notation::write_snapshot(in_two).dump());
}

TEST(BubblesRules, WildCommandsAreRefused) {
  constexpr int kLeast = std::numeric_limits<int>::min();
  Rules rules(Terms{.seed = 1});
  for (const Command command :
       {shoot(841), shoot(-841), shoot(kLeast), Command{Shoot, {0, 2, 0}},
        Command{Shoot, {0, 0, 1}}, Command{Swap, {1, 0, 0}}, Command{2}, Command{kLeast}}) {
    EXPECT_TRUE(play(rules, command).empty());
  }
  EXPECT_FALSE(play(rules, shoot(-840)).empty());
}

TEST(BubblesRules, AQueuedColourThatDiesOutIsDealtAgain) {
  Rules rules = set_up({.rows = {"Y..RR......"}, .next = "R"});
  const Event change = play(rules, shoot(0)).back();
  EXPECT_EQ(change.kind, Kind::Recoloured);
  EXPECT_EQ(change.hue, Hue::Red);
  EXPECT_EQ(rules.state().current, Hue::Yellow);
  EXPECT_EQ(rules.state().next, Hue::Yellow);
}

TEST(BubblesRules, OnlyColoursOnTheBoardAreEverQueued) {
  for (int seed = 0; seed < rounds(20); ++seed) {
    Rules rules(Terms{.seed = static_cast<std::uint64_t>(seed)});
    Bot bot(Skill::Random, Random(seed));
    while (!rules.over()) {
      ASSERT_TRUE(rules.board().has(rules.state().current));
      ASSERT_TRUE(rules.board().has(rules.state().next));
      play(rules, bot.advise(rules));
    }
  }
}

TEST(BubblesRules, AShotPastTheLineThatPopsIsSafe) {
  Rules rules = set_up({.rows = {"G...CCC...G", "....RR...."}, .drops = 13});
  EXPECT_EQ(row_of(play(rules, shoot(0)).front().flight.cell), 2);
  EXPECT_FALSE(rules.over());
}

TEST(BubblesRules, ADropCanEndTheGame) {
  Rules rules = set_up({.rows = {"G.........."}, .misses = 4, .drops = 14});
  EXPECT_EQ(play(rules, shoot(0)).back().kind, Kind::Ended);
  EXPECT_EQ(rules.board().drops(), 15);
}

TEST(BubblesRules, AClearedBoardBringsTheNextRoundWithTheCeilingUp) {
  Rules rules = set_up({.rows = {"...RR......"}, .misses = 3, .drops = 6});
  EXPECT_TRUE(includes(play(rules, shoot(0)), Kind::Cleared));
  EXPECT_EQ(rules.state().round, 2);
  EXPECT_EQ(rules.state().misses, 0);
  EXPECT_EQ(rules.board().drops(), 0);
}

TEST(BubblesRules, InTimedModeTheClockLowersTheCeilingAndMissesDoNot) {
  Rules rules = set_up({.rows = {"G.........."}, .misses = 4, .mode = Mode::Timed});
  play(rules, shoot(0));
  wait(rules, 899);
  EXPECT_EQ(rules.board().drops(), 0);
  EXPECT_EQ(rules.state().until_drop(), 1);
  wait(rules, 1);
  EXPECT_EQ(rules.board().drops(), 1);
  EXPECT_EQ(rules.state().until_drop(), 15);
  EXPECT_EQ(tuning_of(1).ticks_between_drops(2), 14 * 60);
  EXPECT_EQ(tuning_of(1).ticks_between_drops(kLastRound), 5 * 60);
}

TEST(BubblesRules, EvenABareCeilingEndsATimedGame) {
  Rules rules = set_up({.mode = Mode::Timed});
  wait(rules, 15 * 900);
  EXPECT_TRUE(rules.over());
}

TEST(BubblesRounds, EachHangsFromTheCeilingAboveTheLineAndTheyGrow) {
  Random deal(1);
  for (int round = 1; round <= 40; ++round) {
    const Board board = lay_out(tuning_of(1), round, deal);
    EXPECT_EQ(board.filled().joined_to(kTopRow), board.filled()) << round;
    EXPECT_EQ(board.filled() & kGrid, board.filled()) << round;
    EXPECT_GE(board.rows_to_spare(), 1) << round;
    EXPECT_EQ(hues_on(board), std::min(4 + (round >= 3 ? 1 : 0) + (round >= 6 ? 1 : 0), 6));
  }
  EXPECT_EQ(lay_out(tuning_of(1), 1, deal).filled().depth(), 5);
  EXPECT_GE(lay_out(tuning_of(1), kLastRound, deal).filled().depth(), 13);
}

TEST(BubblesRounds, TheLayoutsThatReplaysDependOnNeverChange) {
  Random deal(1);
  std::string all;
  for (int round = 1; round <= 40; ++round) {
    all += Notation::write_position(Rules({.board = lay_out(tuning_of(1), round, deal)})).dump();
  }
  EXPECT_EQ(hash_text(all), 17552985076108312045U);
}

TEST(BubblesNotation, AnAngleIsKeptToATenth) {
  const auto read = [](const char* text) {
    const Json move(text);
    return Notation::read_move(Field(move));
  };
  EXPECT_EQ(read("shoot -12.3"), shoot(-123));
  EXPECT_EQ(read(" shoot  83.96 "), shoot(840));
  EXPECT_EQ(read("swap"), kSwap);
  for (const char* text :
       {"shoot", "shoot 84.1", "shoot 1e300", "shoot up", "shoot 1 2", "swap 1"}) {
    EXPECT_TRUE(complaint([&] { read(text); }).contains("from -84 to 84")) << text;
  }
}

TEST(BubblesNotation, AMalformedPositionIsRefusedByName) {
  const auto refusal = [](const Position& position) {
    return complaint([&] { set_up(position); });
  };
  EXPECT_TRUE(refusal({.rows = {"RRRRRRRRRRR", "RRRRRRRRRRR"}}).starts_with("rows[1]"));
  EXPECT_TRUE(refusal({.rows = {"RRRRRRRRRRB"}}).starts_with("rows[0]"));
  EXPECT_TRUE(refusal({.current = "B"}).starts_with("current"));
  EXPECT_TRUE(refusal({.misses = 5}).starts_with("misses"));
  EXPECT_TRUE(refusal({.drops = 16}).starts_with("drops"));
}

TEST(BubblesNotation, TheLargestCountersStillSaveAfterAMove) {
  Rules::State state = set_up({.rows = {"...RR......"}}).state();
  state.round = kLastRound;
  state.score = state.shots = kLargestCount;
  Rules rules(state);
  play(rules, shoot(0));
  const Json saved = Notation::write_snapshot(rules);
  EXPECT_EQ(Notation::read_snapshot(Field(saved), {}).score(), kLargestCount);
}

TEST(BubblesNotation, AFormatTwoSaveOpensWhole) {
  const Json saved = Json::parse(read_file("tests/games/bubbles/fixtures/format-2/snapshot.json"));
  const Rules rules =
      Notation::read_snapshot(Field(saved), {.mode = static_cast<int>(Mode::Timed)});
  EXPECT_EQ(Notation::write_snapshot(rules).dump(), saved.dump());
  EXPECT_EQ(rules.moves(), 40);
  EXPECT_FALSE(rules.over());
}

TEST(BubblesBot, GreedyScoresAsMuchAsAnyShotCould) {
  Random random(2);
  for (int round = 0; round < rounds(5); ++round) {
    const Rules rules = strewn(random);
    const auto points = [&](Command command) {
      Rules after = rules;
      play(after, command);
      return after.score();
    };
    std::int64_t most = 0;
    for (Angle angle = -840; angle <= 840; ++angle) {
      most = std::max({most, points(shoot(angle)), points(shoot(angle, true))});
    }
    EXPECT_EQ(points(Bot(Skill::Greedy, Random(0)).advise(rules)), most);
  }
}

TEST(BubblesBot, LookAheadSwapsAndBanksToCutAClusterLoose) {
  Rules rules = set_up({.rows = {"Y....GG....", ".....G....", "....CPKC...", "...PKCPK.."}});
  const Command advice = Bot(Skill::LookAhead, Random(0)).advise(rules);
  const Event shot = play(rules, advice).at(1);
  EXPECT_EQ(shot.outcome.match.fallen.count(), 9);
  EXPECT_GE(shot.flight.bounces, 1);
}

TEST(BubblesRounds, ABeginnerWhoseAimIsTenDegreesOutWinsTheFirstNineTimesInTen) {
  constexpr Angle kError = 10 * kTenthsInDegree;
  const int games = rounds(10);
  int won = 0;
  for (int seed = 1; seed <= games; ++seed) {
    Rules rules(Terms{.seed = static_cast<std::uint64_t>(seed)});
    Bot bot(Skill::Greedy, Random(seed));
    Random hand(seed);
    while (!rules.over() && rules.state().round == 1) {
      Command shot = bot.choose(rules).value_or(Command{});
      shot.arguments[0] = std::clamp(shot.arguments[0] - kError + hand.below(2 * kError + 1),
                                     -kWidestAngle, kWidestAngle);
      play(rules, shot);
    }
    won += rules.over() ? 0 : 1;
  }
  EXPECT_GE(10 * won, 9 * games);
}

TEST(BubblesBot, LookAheadDoesNotSeeTheDeal) {
  Rules rules(Terms{.seed = 3});
  Bot bot(Skill::LookAhead, Random(0));
  for (int move = 0; move < 8; ++move) {
    Rules::State other = rules.state();
    other.deal = Random(move);
    const Command advice = bot.advise(rules);
    ASSERT_EQ(bot.advise(Rules(other)), advice);
    play(rules, advice);
  }
}

}  // namespace
}  // namespace quintet::bubbles
