// cases.jsonl holds the basic rules. These are the finer points.

#include <algorithm>
#include <limits>
#include <map>

#include <gtest/gtest.h>

#include "games/blocks/play.hpp"
#include "games/blocks/rules/bot.hpp"
#include "games/blocks/rules/tuning.hpp"
#include "support/helpers.hpp"

namespace quintet::blocks {

using Held = std::array<int, 3>;

TEST(BlocksMerging, TheBlockWithTheMostEqualNeighboursAbsorbs) {
  EXPECT_EQ(after(R"({"columns":[[],[4],[4],[],[]],"current":4})", "drop 0"), "[[],[16],[],[],[]]");
}

TEST(BlocksMerging, FourEqualNeighboursDoubleFourTimes) {
  EXPECT_EQ(after(R"({"columns":[[2,8],[8,4,8],[2,8],[],[]]})", "upgrade 1 1"),
            "[[2],[128],[2],[],[]]");
}

TEST(BlocksMerging, OnATieTheNearestToThePlayedColumnAbsorbs) {
  EXPECT_EQ(after(R"({"columns":[[8],[8],[],[],[]],"current":2})", "drop 4"),
            "[[],[16],[],[],[2]]");
}

TEST(BlocksMerging, ThenTheLeftmostAndThenTheLowest) {
  const Board board = set_up(R"({"columns":[[],[2,8,8],[],[4,4],[]]})").position().board;
  EXPECT_EQ(board.next_merge(2)->cell, (Cell{1, 1}));
}

TEST(BlocksMerging, EventsTellEachStepOfAChain) {
  Rules rules = set_up(R"({"columns":[[16,2,16],[8],[],[],[]],"current":2})");
  std::vector<Event> events;
  rules.apply(command(Verb::Drop, {.column = 1}), events);
  using enum Event::Kind;
  std::vector<Event::Kind> kinds(events.size());
  std::ranges::transform(events, kinds.begin(), &Event::kind);
  EXPECT_EQ(kinds, (std::vector{Dropped, Merged, Fell, Merged}));
  EXPECT_EQ(events.back().chain, 2);
  EXPECT_EQ(events.back().after, rules.position());
}

TEST(BlocksMerging, NumbersGoFarPastThirtyTwoBits) {
  Rules rules = set_up(R"({"columns":[[1099511627776],[],[],[],[]],"current":1099511627776})");
  play(rules, "drop 0");
  EXPECT_EQ(rules.score(), 2'199'023'255'552);
}

TEST(BlocksMerging, NothingOverflowsAtTheTopOfSixtyFourBits) {
  const std::string top = std::to_string(value_of(kTopExponent));
  Rules rules = set_up(R"({"columns":[[)" + top + "],[],[],[],[]],\"current\":" + top +
                       ",\"next\":" + top + "}");
  play(rules, "drop 0");
  play(rules, "drop 0");
  EXPECT_EQ(columns(rules), "[[" + top + "],[],[],[],[]]");
  EXPECT_EQ(rules.score(), std::numeric_limits<std::int64_t>::max());
  EXPECT_FALSE(play(rules, "upgrade 0 0"));
}

TEST(BlocksDeal, IsTwoToThirtyTwoWeightedLow) {
  std::map<Exponent, int> counts;
  for (int seed = 0; seed < 5000; ++seed) {
    ++counts[Rules(Terms{.seed = static_cast<std::uint64_t>(seed)}).position().next];
  }
  ASSERT_EQ(counts.size(), 5U);
  for (Exponent exponent = 1; exponent < 5; ++exponent) {
    EXPECT_GT(counts[exponent], counts[exponent + 1]);
  }
}

TEST(BlocksDeal, SlidesAt2048AndAtEverySecondDoublingAfter) {
  EXPECT_EQ(tuning_of(1).lowest_dealt(10), 1);
  EXPECT_EQ(tuning_of(1).lowest_dealt(11), 2);
  EXPECT_EQ(tuning_of(1).lowest_dealt(12), 2);
  EXPECT_EQ(tuning_of(1).lowest_dealt(13), 3);
}

TEST(BlocksDeal, TheRetiredValueLeavesTheBoardAndTheQueueAndItsGapsMerge) {
  Rules rules = set_up(R"({"columns":[[1024],[],[8,2,8],[],[2]],"current":1024,"next":2})");
  play(rules, "drop 0");
  EXPECT_EQ(columns(rules), "[[2048],[],[16],[],[]]");
  EXPECT_EQ(rules.score(), 2048 + 16);
  EXPECT_GT(rules.position().current, 1);
  EXPECT_GT(rules.position().next, 1);
}

TEST(BlocksDeal, AnUpgradeThatMakes2048RetiresTheTwosToo) {
  EXPECT_EQ(after(R"({"columns":[[1024],[2],[],[],[]]})", "upgrade 0 0"), "[[2048],[],[],[],[]]");
}

TEST(BlocksPowerups, AreEarnedByTurnsFrom256On) {
  Rules rules = set_up(R"({"columns":[[64],[],[],[],[]],"powerups":{"upgrade":9}})");
  for (const Held& expected : {Held{2, 2, 8}, Held{3, 2, 7}, Held{3, 3, 6}, Held{3, 3, 6}}) {
    play(rules, "upgrade 0 0");
    EXPECT_EQ(rules.position().powerups, expected);
  }
}

TEST(BlocksPowerups, ALeapPastAValueIsOneNewHighestBlock) {
  Rules rules = set_up(R"({"columns":[[128],[],[128],[],[]],"current":128})");
  play(rules, "drop 1");
  EXPECT_EQ(rules.position().powerups, (Held{3, 2, 2}));
  EXPECT_EQ(set_up(Notation::write_position(rules).dump()).position().next_reward, Powerup::Swap);
}

TEST(BlocksPowerups, SmashingTheHighestBlockCannotEarnItsRewardAgain) {
  Rules rules = set_up(R"({"columns":[[256],[],[128],[],[]],"current":128})");
  play(rules, "hammer 0 0");
  rules = set_up(Notation::write_position(rules).dump());
  play(rules, "drop 2");
  EXPECT_EQ(rules.position().powerups, (Held{1, 2, 2}));
}

constexpr const char* kOneBlocked =
    R"({"columns":[[4,8,4,8,4,8,16],[],[],[],[]],"current":2,"next":16})";

TEST(BlocksStuck, ClassicCannotDropAnywhereUntilAPowerupFreesIt) {
  for (const char* rescue : {"swap", "hammer 0 6"}) {
    Rules rules = set_up(kOneBlocked);
    EXPECT_FALSE(play(rules, "drop 3"));
    EXPECT_TRUE(play(rules, rescue));
    EXPECT_TRUE(play(rules, "drop 3"));
  }
}

TEST(BlocksStuck, OnlyAStuckPlayerMayGiveUp) {
  Rules relaxed = set_up(kOneBlocked, Mode::Relaxed);
  EXPECT_FALSE(play(relaxed, "giveup"));
  Rules classic = set_up(kOneBlocked);
  EXPECT_TRUE(play(classic, "giveup"));
  EXPECT_TRUE(classic.over());
}

TEST(BlocksStuck, RelaxedIsOverWhenAllFiveAreBlocked) {
  const std::string board = R"({"powerups":{"hammer":0,"swap":0,"upgrade":0},"columns":[
      [4,8,4,8,4,8,4],[8,4,8,4,8,4,8],[4,8,4,8,4,8,4],[8,4,8,4,8,4,8],[4,8,4,8,4,8,16]],)";
  EXPECT_TRUE(set_up(board + R"("current":2})", Mode::Relaxed).over());
  EXPECT_FALSE(set_up(board + R"("current":16})", Mode::Relaxed).over());
}

TEST(BlocksNotation, NamesWhatIsWrongWithAPosition) {
  const auto fault = [](const char* text) { return complaint([&] { set_up(text); }); };
  EXPECT_EQ(fault(R"({"columns":[[],[2,6],[],[],[]]})"),
            "columns[1][1]: expected a power of two, found 6");
  EXPECT_TRUE(fault(R"({"columns":[[],[]]})").starts_with("columns: expected a list of 5"));
  EXPECT_TRUE(fault(R"({"columns":[[2,4,2,4,2,4,2,4],[],[],[],[]]})").starts_with("columns[0]:"));
  EXPECT_TRUE(fault(R"({"current":1})").starts_with("current:"));
  EXPECT_TRUE(fault(R"({"powerups":{"swap":-1}})").starts_with("powerups.swap:"));
}

TEST(BlocksProperty, EveryMoveLeavesASettledBoardWithNoRetiredValue) {
  std::vector<Event> events;
  for (int seed = 0; seed < rounds(4); ++seed) {
    Rules rules(Terms{.mode = seed % 2, .seed = static_cast<std::uint64_t>(seed)});
    Bot bot(Skill::Greedy, Random(seed));
    while (!rules.over()) {
      events.clear();
      ASSERT_TRUE(rules.apply(bot.choose(rules), events));
      const Position& position = rules.position();
      Board board = position.board;
      ASSERT_FALSE(board.close_gaps());
      ASSERT_FALSE(board.next_merge(0));
      ASSERT_GE(std::min(position.current, position.next),
                tuning_of(1).lowest_dealt(position.highest));
      board.each_block([&](Cell cell, Exponent exponent) {
        ASSERT_LT(cell.row, kRows);
        ASSERT_GE(exponent, tuning_of(1).lowest_dealt(position.highest));
      });
    }
    EXPECT_GT(rules.position().lowest, 1);
  }
}

TEST(BlocksBot, NeverSeesTheDealToCome) {
  Rules rules(Terms{.seed = 1});
  std::vector<Event> events;
  Bot bot(Skill::LookAhead, Random(1));
  while (rules.moves() < 400) {
    Rules::State other = rules.state();
    other.deal = Random(rules.moves());
    const Command choice = bot.choose(rules);
    ASSERT_EQ(bot.choose(Rules(other)), choice);
    ASSERT_TRUE(rules.apply(choice, events));
  }
}

}  // namespace quintet::blocks
