#include "games/balls/play.hpp"
#include "games/balls/rules/bot.hpp"
#include "games/balls/view/palette.hpp"
#include "games/balls/view/view.hpp"
#include "games/rules_and_view.hpp"

namespace quintet::balls {
namespace {

using Shown = RulesAndView<Rules, View>;

Command advice_for(const Rules& rules) {
  return Bot(Skill::LookAhead, Random(0)).advise(rules);
}

}  // namespace

TEST(BallsHint, RingsTheLandingAndTakesTheAimUntilTheDrop) {
  Shown shown(position({{64, 2, 1.11}}, 16), kBatches);
  const std::string before = Notation::write_snapshot(shown.rules).dump();
  shown.view.suggest(drop_at(7.5));
  EXPECT_FALSE(shown.view.at_rest());
  shown.settle();
  EXPECT_TRUE(shown.gold_at({7.5F, radius_of(4)}));
  EXPECT_TRUE(shown.description().starts_with("Hint: drop 75% of the way across. Holding 16"));
  EXPECT_EQ(Notation::write_snapshot(shown.rules).dump(), before);

  shown.key("Space");
  EXPECT_EQ(shown.rules.box().body(1).position.x, 7.5F);
  EXPECT_TRUE(shown.gold().empty());
  EXPECT_FALSE(shown.description().contains("Hint"));
}

TEST(BallsHint, LeavesTheBallUnderAFinger) {
  Shown shown(position({}), kBatches);
  Commands commands;
  shown.view.gesture({.phase = Gesture::Phase::Press, .point = {2, 4}, .touch = true}, commands);
  shown.view.suggest(drop_at(7.5));
  EXPECT_FALSE(shown.gold().empty());
  EXPECT_EQ(shown.drawn(Spheres).back().transform[3].x, 2);
}

TEST(BallsHint, ForeseesABallThatIsStillFallingWhateverTheDealHolds) {
  Rules rules = position({}, 16, 16);
  ASSERT_TRUE(drop(rules, 7.5));
  Rules::State other = rules.state();
  other.deal = Random(99);
  const Command advice = advice_for(rules);
  EXPECT_EQ(advice_for(Rules(other)), advice);

  run_ticks(rules, 90);
  std::vector<Event> events;
  ASSERT_TRUE(rules.apply(advice, events));
  run_ticks(rules, 120);
  EXPECT_EQ(values(rules), std::vector<std::int64_t>{32});
}

TEST(BallsCalm, AMergedBallNeitherFlashesNorSwells) {
  Shown shown(position({{8, 4.6, 3}, {8, 5.4, 3}}), kBatches);
  shown.tick(1);
  shown.view.advance(0.06F);
  const auto merged = [&](bool calm) { return shown.drawn(Spheres, calm).end()[-3]; };
  EXPECT_TRUE(merged(true).colour == colour_of(4));
  EXPECT_FALSE(merged(false).colour == colour_of(4));
  EXPECT_LT(merged(true).transform[2].z, merged(false).transform[2].z);
}

}  // namespace quintet::balls
