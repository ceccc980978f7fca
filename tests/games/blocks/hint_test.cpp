#include "games/blocks/play.hpp"
#include "games/blocks/rules/bot.hpp"
#include "games/blocks/view/layout.hpp"
#include "games/blocks/view/palette.hpp"
#include "games/blocks/view/view.hpp"
#include "games/sitting.hpp"

namespace quintet::blocks {
namespace {

using Seat = Sitting<Rules, View>;

constexpr const char* kChain = R"({"columns":[[],[],[],[],[8,4,2]],"current":2,"next":32})";

Rules stuck(const std::string& powerups, int next) {
  return position(R"({"columns":[[512,256,128,64,32,16,8],[4],[],[],[]],"current":2,"next":)" +
                  std::to_string(next) + R"(,"powerups":)" + powerups + "}");
}

Command advice_for(const Rules& rules) {
  return Bot(Skill::LookAhead, Random(0)).advise(rules);
}

}  // namespace

TEST(BlocksHint, ADropIsFramedSaidAndAimedAtUntilItIsMade) {
  Seat seat(position(kChain), kBatches);
  const std::string before = Notation::write_snapshot(seat.rules).dump();
  seat.view.suggest(advice_for(seat.rules));
  EXPECT_FALSE(seat.view.at_rest());
  seat.settle();
  EXPECT_TRUE(seat.gold_at(centre_of({4, 3})));
  EXPECT_EQ(seat.view.hud().status.view(), "Hint: drop in column 5");
  EXPECT_TRUE(seat.description().starts_with("Hint: drop in column 5. Block 2"));
  EXPECT_EQ(Notation::write_snapshot(seat.rules).dump(), before);

  seat.key("Space");
  EXPECT_EQ(columns(seat.rules), "[[],[],[],[],[16]]");
  EXPECT_TRUE(seat.gold().empty());
  EXPECT_FALSE(seat.description().contains("Hint"));
}

TEST(BlocksHint, APowerUpStartsOnTheBlockThatWasHinted) {
  Seat seat(stuck(R"({"hammer":1,"swap":0,"upgrade":0})", 4), kBatches);
  seat.view.suggest(command(Verb::Hammer, {0, 2}));
  seat.settle();
  EXPECT_TRUE(seat.gold_at(centre_of({0, 2})));
  EXPECT_EQ(seat.view.hud().status.view(), "Hint: hammer the 128 in column 1, row 3");
  seat.key("KeyH", "h");
  seat.key("Space");
  EXPECT_EQ(columns(seat.rules), "[[512,256,64,32,16,8],[4],[],[],[]]");
}

TEST(BlocksHint, ASwapIsAdvisedOnlyIfTheBlocksDiffer) {
  const std::string only_swap = R"({"hammer":0,"swap":1,"upgrade":0})";
  EXPECT_EQ(advice_for(stuck(only_swap, 2)), command(Verb::GiveUp));

  Seat seat(stuck(only_swap, 8), kBatches);
  seat.view.suggest(advice_for(seat.rules));
  EXPECT_EQ(seat.view.hud().status.view(), "Hint: swap the two blocks");
  EXPECT_EQ(seat.gold().size(), 2U);
}

TEST(BlocksHint, AdviceThatTheRulesWouldRefuseIsIgnored) {
  Seat seat(position(kChain), kBatches);
  for (const Command late : {command(Verb::Hammer, {0, 0}), command(Verb::Drop, {.column = 9})}) {
    seat.view.suggest(late);
    EXPECT_TRUE(seat.gold().empty());
  }
}

TEST(BlocksHint, IsPlayableAndTheSameWhateverTheDealHolds) {
  Rules rules(0, 2);
  std::vector<Event> events;
  while (rules.moves() < 100) {
    Rules::State other = rules.state();
    other.deal = Random(rules.moves());
    ASSERT_EQ(advice_for(Rules(other)), advice_for(rules));
    ASSERT_TRUE(rules.apply(advice_for(rules), events));
  }
}

TEST(BlocksCalm, AMergeDoesNotFlashAndARefusalDoesNotShake) {
  Seat seat(position(kChain), kBatches);
  const auto flashing = [&](bool calm) {
    return std::ranges::any_of(seat.drawn(Blocks, calm), [](const Instance& block) {
      return std::ranges::none_of(std::array{1, 2, 3, 4, 5},
                                  [&](Tier tier) { return block.colour == colour_of(tier); });
    });
  };
  bool flashed = false;
  for (seat.key("Digit5"); !seat.view.at_rest(); seat.view.advance(0.05F)) {
    flashed = flashed || flashing(false);
    EXPECT_FALSE(flashing(true));
  }
  EXPECT_TRUE(flashed);

  Seat refused(stuck(R"({"hammer":1,"swap":0,"upgrade":0})", 4), kBatches);
  const std::vector<Instance> still = refused.drawn(Blocks);
  refused.key("Space");
  refused.view.advance(0.03F);
  EXPECT_TRUE(refused.drawn(Blocks) != still);
  EXPECT_TRUE(refused.drawn(Blocks, true) == still);
}

}  // namespace quintet::blocks
