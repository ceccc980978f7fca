#include "games/tetra/rules/analyst.hpp"

#include <gtest/gtest.h>

#include "games/tetra/play.hpp"
#include "games/tetra/rules/search.hpp"
#include "support/english.hpp"

namespace quintet::tetra {
namespace {

/// `rows` are from the top down, each in quotes. The first of `queue` is falling.
Rules stack_with(const std::string& rows, const std::string& queue, Mode mode = Mode::Marathon) {
  return position(R"({"rows":[)" + rows + R"(],"queue":")" + queue + R"(","hold":"O"})", mode);
}

/// Each letter is a verb: left, right, clockwise, anticlockwise or down. A hard drop ends them.
Steps steered(std::string_view letters) {
  Steps steps;
  for (const char letter : letters) {
    steps.emplace_back(command(static_cast<Verb>(std::string_view("lrcad").find(letter))));
  }
  steps.emplace_back(command(Verb::Hard));
  return steps;
}

std::string fault(const Rules& rules, std::string_view letters, const Objective& objective = {}) {
  return english(Analyst(objective).account_for(rules, steered(letters)).fault);
}

std::int64_t cost(const Rules& rules, const Steps& steps) {
  return Analyst({}).appraise(rules, steps, Depth::Full).cost;
}

constexpr const char* kReadyForFour = R"("#########.","#########.","#########.","#########.")";

}  // namespace

TEST(TetraAnalyst, ItNamesWhatAMoveCovered) {
  EXPECT_EQ(fault(stack_with(R"("###...####")", "IJL"), ""), "This covered 3 empty cells.");
}

TEST(TetraAnalyst, ItNamesAClearThatWasMissedAndPraisesOneThatWasMade) {
  const Rules rules = stack_with(std::string(R"("##........",)") + kReadyForFour, "IOO");
  EXPECT_EQ(fault(rules, "c"), "This missed a clear of 4 lines.");
  EXPECT_EQ(cost(rules, steered("crrrr")), 0);
  EXPECT_EQ(english(Analyst({}).account_for(rules, steered("crrrr")).merit),
            "This cleared 4 lines at once.");
}

TEST(TetraAnalyst, ItNamesAMoveThatEndsTheGame) {
  std::string tower = R"("...####...")";
  for (int row = 1; row < kWellRows - 2; ++row) {
    tower += R"(,"...####...")";
  }
  EXPECT_EQ(fault(stack_with(tower, "OTT"), ""),
            "This ended the game, and there was still a way on.");
}

TEST(TetraAnalyst, ATSpinsSetUpIsNoMistakeThoughItCoversACell) {
  const Rules rules = stack_with(R"("###...####","####.#####")", "JTI");
  const Steps overhang = steered("ll");
  const Account account = Analyst({}).account_for(rules, overhang);
  EXPECT_EQ(account.played.name, "J facing 0 at 1 2");
  EXPECT_EQ(cost(rules, overhang), 0);
  EXPECT_GT(cost(rules, steered("")), 0);
}

TEST(TetraAnalyst, TheBetterMoveCanBeMadeAndCostsNothingAtAnyLevelWhateverIsUnseen) {
  for (const int level : {0, kFirstHeavyLevel, kHighestStartingLevel}) {
    Rules rules(Terms{.seed = 4});
    Rules::Events unseen;
    rules.apply(command(Verb::SetLevel, level), unseen);
    for (int piece = 0; piece < 4; ++piece) {
      const Account account = Analyst({}).account_for(rules, steered(""));
      Rules redealt = rules;
      Analyst::redeal(redealt, Random(piece));
      EXPECT_EQ(cost(redealt, steered("")), cost(rules, steered("")));
      EXPECT_EQ(cost(rules, account.better.steps), 0) << level;
      ASSERT_TRUE(play(rules, "hard"));
    }
  }
}

TEST(TetraAnalyst, APuzzleIsJudgedByItsGoal) {
  Rules::State state = stack_with(R"("######....")", "IOOOOOO", Mode::Dig10).state();
  state.setup.emplace();
  state.level = kPracticeLevel;
  const Objective clear_it{.move_limit = 1, .goals = {{"filled", Goal::Bound::AtMost, 0}}};
  EXPECT_EQ(fault(Rules(state), "", clear_it),
            "After this the bot sees no way to the goal with these pieces.");
  EXPECT_EQ(fault(Rules(state), "rrr", clear_it), "");
}

}  // namespace quintet::tetra
