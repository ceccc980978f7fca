#include "games/blocks/play.hpp"
#include "games/blocks/rules/bot.hpp"
#include "games/blocks/view/layout.hpp"
#include "games/blocks/view/palette.hpp"
#include "games/blocks/view/view.hpp"
#include "games/rules_and_view.hpp"

namespace quintet::blocks {
namespace {

using Shown = RulesAndView<Rules, View>;

constexpr const char* kChainOnTheRight =
    R"({"columns":[[],[],[],[],[8,4,2]],"current":2,"next":32})";

Rules stuck(const std::string& powerups, int next) {
  return set_up(R"({"columns":[[512,256,128,64,32,16,8],[4],[],[],[]],"current":2,"next":)" +
                std::to_string(next) + R"(,"powerups":)" + powerups + "}");
}

Command advice_for(const Rules& rules) {
  return Bot(Skill::LookAhead, Random(0)).advise(rules);
}

}  // namespace

TEST(BlocksHint, ADropIsFramedSaidAndAimedAtUntilItIsMade) {
  Shown shown(set_up(kChainOnTheRight), kBatches);
  const std::string before = Notation::write_snapshot(shown.rules).dump();
  shown.view.suggest(advice_for(shown.rules));
  EXPECT_FALSE(shown.view.at_rest());
  shown.settle();
  EXPECT_TRUE(shown.gold_at(centre_of({4, 3})));
  EXPECT_EQ(english(shown.view.hud().status), "Hint: drop in column 5");
  EXPECT_TRUE(shown.description().starts_with("Hint: drop in column 5. Block 2"));
  EXPECT_EQ(Notation::write_snapshot(shown.rules).dump(), before);

  shown.key("Space");
  EXPECT_EQ(columns(shown.rules), "[[],[],[],[],[16]]");
  EXPECT_TRUE(shown.gold().empty());
  EXPECT_FALSE(shown.description().contains("Hint"));
}

TEST(BlocksHint, APowerUpStartsOnTheBlockThatWasHinted) {
  Shown shown(stuck(R"({"hammer":1,"swap":0,"upgrade":0})", 4), kBatches);
  shown.view.suggest(command(Verb::Hammer, {0, 2}));
  shown.settle();
  EXPECT_TRUE(shown.gold_at(centre_of({0, 2})));
  EXPECT_EQ(english(shown.view.hud().status), "Hint: hammer the 128 in column 1, row 3");
  shown.key("KeyH", "h");
  shown.key("Space");
  EXPECT_EQ(columns(shown.rules), "[[512,256,64,32,16,8],[4],[],[],[]]");
}

TEST(BlocksHint, ASwapIsAdvisedOnlyIfItHelps) {
  const std::string only_swap = R"({"hammer":0,"swap":1,"upgrade":0})";
  EXPECT_EQ(advice_for(stuck(only_swap, 2)), command(Verb::GiveUp));
  EXPECT_EQ(advice_for(stuck(only_swap, 4)), command(Verb::GiveUp));

  Shown shown(stuck(only_swap, 8), kBatches);
  shown.view.suggest(advice_for(shown.rules));
  EXPECT_EQ(english(shown.view.hud().status), "Hint: swap the two blocks");
  EXPECT_EQ(shown.gold().size(), 2U);
}

TEST(BlocksHint, AdviceThatTheRulesWouldRefuseIsIgnored) {
  Shown shown(set_up(kChainOnTheRight), kBatches);
  for (const Command late : {command(Verb::Hammer, {0, 0}), command(Verb::Drop, {.column = 9})}) {
    shown.view.suggest(late);
    EXPECT_TRUE(shown.gold().empty());
  }
}

TEST(BlocksHint, IsPlayableAndTheSameWhateverTheDealHolds) {
  Rules rules(Terms{.seed = 2});
  std::vector<Event> events;
  while (rules.moves() < 100) {
    Rules::State other = rules.state();
    other.deal = Random(rules.moves());
    ASSERT_EQ(advice_for(Rules(other)), advice_for(rules));
    ASSERT_TRUE(rules.apply(advice_for(rules), events));
  }
}

TEST(BlocksCalm, AMergeDoesNotFlashAndARefusalDoesNotShake) {
  Shown shown(set_up(kChainOnTheRight), kBatches);
  const auto flashing = [&](bool calm) {
    return std::ranges::any_of(shown.drawn(Blocks, calm), [](const Instance& block) {
      return std::ranges::none_of(std::array{1, 2, 3, 4, 5}, [&](Exponent exponent) {
        return block.colour == colour_of(exponent);
      });
    });
  };
  bool flashed = false;
  for (shown.key("Digit5"); !shown.view.at_rest(); shown.view.advance(0.05F)) {
    flashed = flashed || flashing(false);
    EXPECT_FALSE(flashing(true));
  }
  EXPECT_TRUE(flashed);

  Shown refused(stuck(R"({"hammer":1,"swap":0,"upgrade":0})", 4), kBatches);
  const std::vector<Instance> still = refused.drawn(Blocks);
  refused.key("Space");
  refused.view.advance(0.03F);
  EXPECT_TRUE(refused.drawn(Blocks) != still);
  EXPECT_TRUE(refused.drawn(Blocks, true) == still);
}

}  // namespace quintet::blocks
