#include "games/rules_and_view.hpp"
#include "games/tenten/play.hpp"
#include "games/tenten/rules/bot.hpp"
#include "games/tenten/view/layers.hpp"
#include "games/tenten/view/view.hpp"

namespace quintet::tenten {
namespace {

using Shown = RulesAndView<Rules, View>;

constexpr const char* kDock = R"([["#"],["##"],["#"]])";

Command advice_for(const Rules& rules) {
  return Bot(Skill::LookAhead, Random(0)).advise(rules);
}

}  // namespace

TEST(TenTenHint, MarksThePieceAndItsPlaceUntilAMoveIsMade) {
  Shown shown(position({}, kDock), scenery().batches);
  const std::string before = Notation::write_snapshot(shown.rules).dump();
  shown.view.suggest(place(1, {7, 2}));
  EXPECT_FALSE(shown.view.at_rest());
  shown.settle();
  EXPECT_TRUE(shown.gold_at(Layout(Shown::kRoom).slot_centre(1)));
  EXPECT_TRUE(shown.gold_at(centre_of({7, 2})) && shown.gold_at(centre_of({8, 2})));
  EXPECT_EQ(shown.description(), "Hint: piece 2, the bar of two, at row 3, column 8.");
  EXPECT_EQ(Notation::write_snapshot(shown.rules).dump(), before);

  shown.apply(place(0, {0, 0}));
  EXPECT_TRUE(shown.gold().empty());
  EXPECT_FALSE(shown.description().contains("Hint"));
}

TEST(TenTenHint, TheKeysTakeTheHintedPieceToItsPlaceEvenIfTheyHeldAnother) {
  for (const bool holding : {false, true}) {
    Shown shown(position({}, kDock), scenery().batches);
    if (holding) {
      shown.key("Digit3");
    }
    shown.view.suggest(place(1, {7, 2}));
    if (!holding) {
      shown.key("Space");
    }
    shown.key("Space");
    EXPECT_TRUE(shown.rules.board().filled() == Cells::box(2, 1).moved({7, 2}));
  }
}

TEST(TenTenHint, AdviceThatNoLongerFitsIsIgnored) {
  Shown shown(position({"#........."}, R"([null,["##"],["#"]])"), scenery().batches);
  for (const Command late : {place(0, {5, 5}), place(1, {0, 0}), place(1, {9, 0}), place(3, {})}) {
    shown.view.suggest(late);
    EXPECT_TRUE(shown.gold().empty());
  }
}

TEST(TenTenHint, IsPlayableAtOnceInBlitzAndTheSameWhateverTheDealHolds) {
  Rules rules(Terms{.mode = static_cast<int>(Mode::Blitz), .seed = 2});
  std::vector<Event> events;
  while (rules.moves() < 9) {
    Rules::State other = rules.state();
    other.deal = Random(rules.moves());
    const Command advice = advice_for(rules);
    ASSERT_EQ(advice_for(Rules(other)), advice);
    ASSERT_TRUE(rules.apply(advice, events));
  }
}

TEST(TenTenBot, DropsItsPlanWhenAnotherMoveIsMade) {
  Rules rules(Terms{.seed = 3});
  Bot bot(Skill::LookAhead, Random(0));
  const auto [slot, x, y] = bot.advise(rules).arguments;
  ASSERT_TRUE(play(rules, (slot + 1) % kSlots, {3, 3}));
  EXPECT_EQ(bot.advise(rules), advice_for(rules));
}

TEST(TenTenBot, PerilIsTheChanceOfThreeLargePiecesThatDoNotFit) {
  const Chances chances = chances_for(tuning_of(1), Mode::Original, 0);
  EXPECT_EQ(peril_of({}, chances), 0);
  // The large pieces weigh 10 of Original's 42, and none of them fits.
  const Cells filled = position(chequered(), kDock).board().filled();
  EXPECT_DOUBLE_EQ(peril_of(filled, chances), 1000.0 / (42 * 42 * 42));
}

TEST(TenTenCalm, ARefusalDoesNotShakeButAPieceStillSlidesHome) {
  Shown shown(position({}, R"([null,["#"],["#"]])"), scenery().batches);
  const std::vector<Instance> still = shown.drawn(Blocks);
  shown.key("Digit1");
  shown.view.advance(0.03F);
  EXPECT_TRUE(shown.drawn(Blocks) != still);
  EXPECT_TRUE(shown.drawn(Blocks, true) == still);

  shown.apply(place(1, {0, 0}));
  const glm::mat4 setting_out = shown.drawn(Blocks, true).front().transform;
  shown.view.advance(0.12F);
  const glm::mat4 arrived = shown.drawn(Blocks, true).front().transform;
  EXPECT_NE(arrived[3], setting_out[3]);
  EXPECT_EQ(arrived[0], setting_out[0]);
  EXPECT_NE(shown.drawn(Blocks).front().transform[0], setting_out[0]);
}

}  // namespace quintet::tenten
