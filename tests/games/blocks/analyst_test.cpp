#include "games/blocks/rules/analyst.hpp"

#include <gtest/gtest.h>

#include "games/blocks/play.hpp"
#include "support/english.hpp"

namespace quintet::blocks {
namespace {

/// A position, and what it is played for.
struct Studied {
  Rules rules;
  Objective objective;

  static Steps steps_of(const std::vector<std::string>& moves) {
    Steps steps;
    for (const std::string& move : moves) {
      const Json json = move;
      steps.emplace_back(Notation::read_move(Field(json)));
    }
    return steps;
  }

  Appraisal appraisal(const std::vector<std::string>& moves) const {
    return Analyst(objective).appraise(rules, steps_of(moves), Depth::Full);
  }
  Account account(const std::vector<std::string>& moves) const {
    return Analyst(objective).account_for(rules, steps_of(moves));
  }
  std::string fault(const std::string& move) const { return english(account({move}).fault); }
  std::string merit(const std::string& move) const { return english(account({move}).merit); }
};

/// `more` is further fields of the position, each after a comma.
Studied studied(const std::string& columns, int current, int next, const std::string& more = "",
                Mode mode = Mode::Classic) {
  return {.rules = set_up(R"({"columns":)" + columns + R"(,"current":)" + std::to_string(current) +
                              R"(,"next":)" + std::to_string(next) + more + "}",
                          mode)};
}

Studied studied_level(const std::string& columns, int current, int next, const Goal& goal) {
  Studied made = studied(columns, current, next, R"(,"setup":{"values":4})", Mode::Combo);
  made.objective = {.move_limit = 20, .goals = {goal}};
  return made;
}

Goal make_64() {
  return {.tally = "highest", .amount = 64};
}

Goal break_stones() {
  return {.tally = "stones-left", .bound = Goal::Bound::AtMost};
}

Goal melt_ice() {
  return {.tally = "ice-left", .bound = Goal::Bound::AtMost};
}

constexpr const char* kOneNearlyFull = "[[32,16,8,2,8,4],[16,2],[4,16,2,4],[8],[16,4,2]]";
constexpr const char* kOneFull = "[[512,256,128,64,32,16,8],[4],[],[],[]]";
constexpr const char* kNoPowerups = R"(,"powerups":{"hammer":0,"swap":0,"upgrade":0})";

TEST(BlocksAnalyst, NamesAMissedMergeOrChain) {
  EXPECT_EQ(studied("[[],[16],[4],[8],[16]]", 16, 32).fault("drop 2"),
            "This missed a merge that would have made 32.");
  EXPECT_EQ(studied("[[8,16,4],[],[4,2],[],[8]]", 8, 2).fault("drop 2"),
            "This missed a chain of 2 that would have made 32.");
}

TEST(BlocksAnalyst, NamesABlockThatIsBuriedOrCovered) {
  EXPECT_EQ(studied("[[16,2],[4,8],[],[],[32,2]]", 8, 2).fault("drop 0"),
            "This buried the 2 under the 8.");
  EXPECT_EQ(studied("[[32],[],[],[],[]]", 2, 8).fault("drop 0"),
            "This covered the 32, which was open for a later merge.");
}

TEST(BlocksAnalyst, NamesWhatTheNextBlockCouldHaveDone) {
  EXPECT_EQ(studied("[[32,16,4],[16],[4,16,2,4],[8],[16]]", 4, 2).fault("drop 0"),
            "This left the 2 that came next with nowhere to merge.");
  EXPECT_EQ(studied("[[16,4,2],[32],[8],[16,2],[32,4,2]]", 16, 2).fault("drop 0"),
            "Another move would have set the next block up to make 64.");
  EXPECT_EQ(studied("[[],[],[8],[2,4,32],[]]", 2, 8).fault("drop 3"),
            "Another move would have set the next block up for a chain of 3.");
}

TEST(BlocksAnalyst, NamesATallOrFullColumn) {
  EXPECT_EQ(studied("[[],[],[],[],[512,256,128,64]]", 2, 8).fault("drop 4"),
            "This piled column 5 up to 5 blocks.");
  EXPECT_EQ(studied("[[64,4,2,16,2],[16,2],[4,16,2,4,2,16],[32],[2,8,2,16]]", 2, 2).fault("drop 2"),
            "This filled column 3 to the top.");
}

TEST(BlocksAnalyst, BeingStuckCostsLessWithAPowerupInHand) {
  const Studied armed = studied(kOneNearlyFull, 2, 8);
  const Studied bare = studied(kOneNearlyFull, 2, 8, kNoPowerups);
  EXPECT_EQ(armed.fault("drop 0"), "After this, the next block was stuck and needed a power-up.");
  EXPECT_EQ(bare.fault("drop 0"), "This left the next block stuck, which ended the game.");
  EXPECT_LT(armed.appraisal({"drop 0"}).cost, bare.appraisal({"drop 0"}).cost);
  EXPECT_GT(armed.appraisal({"drop 0"}).health, 0);
  EXPECT_EQ(bare.appraisal({"drop 0"}).health, 0);
}

TEST(BlocksAnalyst, NamesComboFaults) {
  const auto combo = [](const char* columns, int current, int next, const char* more) {
    return studied(columns, current, next, more, Mode::Combo);
  };
  EXPECT_EQ(combo("[[8],[16],[2],[64,32],[16,4]]", 4, 8, R"(,"combo":{"grace":1,"steps":10})")
                .fault("drop 3"),
            "This ended your ×6 combo, and a merge was there to keep it.");
  EXPECT_EQ(combo("[[2],[],[],[],[64,32,16,8,4,2]]", 32, 8, R"(,"countdown":1)").fault("drop 4"),
            "This left column 5 full just as the row rose.");
}

TEST(BlocksAnalyst, OnlyPointsCountOnADailysLastDrop) {
  Studied daily = studied("[[2],[],[],[],[64,32,16,8,4,2]]", 2, 8);
  daily.objective.move_limit = 1;
  EXPECT_EQ(daily.fault("drop 0"), "This scored 4, and another move would have scored 252.");
}

TEST(BlocksAnalyst, JudgesALevelByItsGoal) {
  EXPECT_EQ(studied_level("[[8],[32,8],[16],[2],[32]]", 8, 4, make_64()).fault("drop 4"),
            "Another move would have won the level right here.");
  EXPECT_EQ(studied_level("[[8],[32,8],[16,4],[2],[32,8]]", 2, 8, make_64()).fault("drop 0"),
            "Another move would have let the next block win the level.");
  EXPECT_EQ(studied_level(R"([["stone",8],[2],["stone",2],[2],["stone",2]])", 2, 16, break_stones())
                .fault("drop 2"),
            "This missed a stone that another move would have broken.");
  EXPECT_EQ(studied_level(R"([[{"ice":16},2,16],[{"ice":2},8],[{"ice":8},2,16],[{"ice":2},16],
                      [{"ice":8},4,16]])",
                          16, 8, melt_ice())
                .fault("drop 2"),
            "This missed ice that another move would have broken.");
}

TEST(BlocksAnalyst, PraisesWhatAMoveDid) {
  EXPECT_EQ(studied("[[64,16],[16],[128],[2],[64]]", 16, 2).merit("drop 1"),
            "This set off a chain of 3 and made 256.");
  EXPECT_EQ(studied("[[64,16],[8],[128],[2],[64]]", 8, 16).merit("drop 1"),
            "This set the next block up to make 256.");
  EXPECT_EQ(studied("[[16],[],[],[],[]]", 16, 2).merit("drop 0"),
            "This found a merge, and made 32.");
  EXPECT_EQ(studied_level("[[32],[],[],[],[]]", 32, 2, make_64()).merit("drop 0"),
            "This won the level.");
}

TEST(BlocksAnalyst, SaysNothingThatHangsOnARowNotYetSeen) {
  const auto merit = [](const char* countdown) {
    return studied("[[64,16],[8],[128],[2],[64]]", 8, 16, countdown, Mode::Combo).merit("drop 1");
  };
  EXPECT_EQ(merit(R"(,"countdown":2)"), "This set the next block up to make 256.");
  EXPECT_EQ(merit(R"(,"countdown":1)"), "This found a merge, and made 16.");
}

TEST(BlocksAnalyst, APowerupMustEarnItsPrice) {
  const Account account = studied("[[2],[],[],[],[]]", 2, 2).account({"swap", "drop 0"});
  EXPECT_EQ(english(account.fault), "This spent a power-up that you could have saved.");
  EXPECT_EQ(account.played.name, "swap, drop 0");
  EXPECT_EQ(account.played.mark, command(Verb::Swap));
}

TEST(BlocksAnalyst, AStuckPlayerIsShownARescueThatTheRulesAllow) {
  Studied stuck = studied(kOneFull, 2, 4);
  const Account account = stuck.account({"hammer 0 0", "drop 0"});
  ASSERT_FALSE(account.fault.empty());
  std::vector<Event> events;
  if (account.decided_at == 1) {
    ASSERT_TRUE(play(stuck.rules, "hammer 0 0"));
  }
  for (const std::optional<Command>& step : account.better.steps) {
    EXPECT_TRUE(step && stuck.rules.apply(*step, events));
  }
  EXPECT_EQ(stuck.rules.moves(), 1);
}

TEST(BlocksAnalyst, TheBestMoveCostsNothing) {
  const Studied game = studied(kOneNearlyFull, 2, 8);
  const std::string best = game.account({"drop 0"}).better.name;
  EXPECT_EQ(game.appraisal({best}).cost, 0);
  EXPECT_GT(game.appraisal({best}).margin, 0);
  EXPECT_TRUE(game.account({best}).fault.empty());
}

TEST(BlocksAnalyst, NothingIsLostWhenEveryMoveLoses) {
  Studied last = studied_level("[[2],[],[],[],[8]]", 2, 4, make_64());
  last.objective.move_limit = 1;
  EXPECT_EQ(last.appraisal({"drop 4"}).cost, 0);
}

TEST(BlocksAnalyst, ADropsUnusedNumbersChangeNothing) {
  const Studied game = studied(kOneNearlyFull, 2, 8);
  const Steps odd{Command{.arguments = {0, 5, 9}}};
  EXPECT_EQ(Analyst({}).appraise(game.rules, odd, Depth::Full).cost,
            game.appraisal({"drop 0"}).cost);
}

TEST(BlocksAnalyst, TheVerdictOwesNothingToTheUnseenDeal) {
  Studied game = studied("[[16,2],[4,8],[],[],[32,2]]", 8, 2, R"(,"countdown":1)", Mode::Combo);
  const std::int64_t cost = game.appraisal({"drop 0"}).cost;
  const std::string fault = game.fault("drop 0");
  EXPECT_GT(cost, 0);
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Analyst::redeal(game.rules, Random(seed));
    EXPECT_EQ(game.appraisal({"drop 0"}).cost, cost);
    EXPECT_EQ(game.fault("drop 0"), fault);
  }
}

}  // namespace
}  // namespace quintet::blocks
