#include "core/standing.hpp"

#include <gtest/gtest.h>

namespace quintet {
namespace {

constexpr Standing kFourLines{.tallies = {{{"lines", 4}, {"balls", 7}}}};

Standing ended(Verdict verdict) {
  Standing standing = kFourLines;
  standing.verdict = verdict;
  standing.why = "its-own";
  return standing;
}

Objective lines_in_ten(int lines) {
  return {.move_limit = 10, .goals = {{.tally = "lines", .amount = lines}}};
}

std::pair<Verdict, std::string_view> verdict_on(const Standing& own, Progress progress,
                                                const Objective& objective) {
  const Standing standing = judge(own, progress, objective);
  return {standing.verdict, standing.why};
}

constexpr std::pair<Verdict, std::string_view> kStillGoing{Verdict::Going, ""};

}  // namespace

TEST(Judge, LeavesARunWithNoObjectiveToItsRules) {
  EXPECT_EQ(verdict_on(kFourLines, {.moves = 1000}, {}), kStillGoing);
  EXPECT_EQ(judge(ended(Verdict::Won), {}, {}).verdict, Verdict::Won);
  EXPECT_EQ(judge(ended(Verdict::Lost), {}, {}).why, "its-own");
}

TEST(Judge, EveryGoalMustBeMet) {
  Objective objective = lines_in_ten(4);
  EXPECT_EQ(verdict_on(kFourLines, {}, objective), std::pair(Verdict::Won, kGoalsMet));
  objective.goals.push_back({.tally = "balls", .bound = Goal::Bound::AtMost, .amount = 6});
  EXPECT_EQ(verdict_on(kFourLines, {}, objective), kStillGoing);
  objective.goals.back().amount = 7;
  EXPECT_TRUE(judge(kFourLines, {}, objective).won());
}

TEST(Judge, AGoalForWhatIsNotCountedIsNeverMet) {
  for (const char* tally : {"gems", ""}) {
    EXPECT_FALSE(kFourLines.meets({.tally = tally, .bound = Goal::Bound::AtMost, .amount = 9}));
  }
}

TEST(Judge, TheLastMoveHasUntilItSettles) {
  EXPECT_EQ(verdict_on(kFourLines, {.moves = 9}, lines_in_ten(5)), kStillGoing);
  EXPECT_EQ(verdict_on(kFourLines, {.moves = 10, .settling = true}, lines_in_ten(5)), kStillGoing);
  EXPECT_EQ(verdict_on(kFourLines, {.moves = 10}, lines_in_ten(5)),
            std::pair(Verdict::Lost, kOutOfMoves));
  EXPECT_TRUE(judge(kFourLines, {.moves = 10}, lines_in_ten(4)).won());
}

TEST(Judge, WithNoGoalsLastingToTheLimitWinsUnlessTheLastMoveLoses) {
  EXPECT_EQ(verdict_on(kFourLines, {.moves = 10}, {.move_limit = 10}),
            std::pair(Verdict::Won, kLastedToTheLimit));
  EXPECT_EQ(judge(ended(Verdict::Lost), {.moves = 10}, {.move_limit = 10}).verdict, Verdict::Lost);
}

TEST(Judge, TheGoalsOutrankTheModesOwnEnd) {
  EXPECT_TRUE(judge(ended(Verdict::Lost), {}, lines_in_ten(4)).won());
  EXPECT_EQ(judge(ended(Verdict::Won), {}, lines_in_ten(5)).verdict, Verdict::Lost);
}

}  // namespace quintet
