// cases.jsonl holds Combo's scoring and its pieces. These are its preview, its deal and its view.

#include "games/balls/rules/bot.hpp"
#include "games/balls/rules/notation.hpp"
#include "games/balls/view/sounds.hpp"
#include "games/balls/view/view.hpp"
#include "games/rules_and_view.hpp"
#include "support/helpers.hpp"

namespace quintet::balls {
namespace {

Rules new_combo(std::uint64_t seed, std::optional<int> twist = {}) {
  return Rules(
      Terms{.version = 2, .mode = static_cast<int>(Mode::Combo), .seed = seed, .twist = twist});
}

struct ShownCombo : RulesAndView<Rules, View> {
  explicit ShownCombo(const std::string& text) : RulesAndView(read(Json::parse(text)), kBatches) {}

  static Rules read(const Json& json) { return Notation::read_position(Field(json), new_combo(1)); }

  /// The rate of each cue of `sound`, as a ball is dropped in the middle and comes to rest.
  std::vector<float> drop_and_hear(std::string_view sound) {
    std::vector<float> rates;
    for (key("Space"); rules.ticking(); feedback.clear()) {
      tick(1);
      for (const Cue& cue : feedback.cues()) {
        if (cue.sound == sound) {
          rates.push_back(cue.rate);
        }
      }
    }
    return rates;
  }
};

constexpr const char* kBuried = R"({"balls":[{"value":4,"x":0.57,"y":0.57},
                                            {"value":128,"x":1.3,"y":2.3}],"charge":)";

}  // namespace

TEST(BallsCombo, OnAPileAtRestADropTakesJustWhatItsPreviewMarks) {
  int hits = 0;
  for (int seed = 0; seed < rounds(1); ++seed) {
    Rules rules = new_combo(seed, static_cast<int>(Twist::Fireworks));
    Bot bot(Skill::Casual, Random(seed));
    while (!rules.over() && rules.moves() < 30) {
      const Command move = bot.choose(rules).value_or(kShake);
      const Piece piece = rules.state().current;
      const Box& box = rules.box();
      const std::size_t marked =
          box.taken_by(piece, box.landing(piece.exponent, aim_of(move))).count();
      std::vector<Event> events;
      ASSERT_TRUE(rules.apply(move, events));
      while (rules.ticking()) {
        rules.tick(events);
      }
      if (move != kShake) {
        EXPECT_EQ(std::ranges::count(events, true, &Event::hit), marked > 0 ? 1 : 0);
        hits += marked > 0 ? 1 : 0;
      }
    }
  }
  EXPECT_GT(hits, 5);
}

TEST(BallsCombo, AnEarnedBallDoesNotChangeTheNumbersThatAreDealt) {
  const auto numbers = [](int wilds) {
    Rules::State state = new_combo(3).state();
    state.combo.value().wilds_owed = wilds;
    std::vector<Exponent> dealt;
    while (dealt.size() < 6) {
      Rules rules(state);
      std::vector<Event> events;
      EXPECT_TRUE(rules.apply(drop_at(5), events));
      state = rules.state();
      state.reload_ticks = 0;
      if (state.next.numbered()) {
        dealt.push_back(state.next.exponent);
      }
    }
    return dealt;
  };
  EXPECT_EQ(numbers(2), numbers(0));
}

TEST(BallsCombo, ASnapshotKeepsItsTwist) {
  for (int twist = 0; twist < kTwists; ++twist) {
    const Json snapshot = Notation::write_snapshot(new_combo(1, twist));
    const Rules read = Notation::read_snapshot(Field(snapshot), {.version = 2, .mode = 1});
    EXPECT_EQ(read.combo()->twist, static_cast<Twist>(twist));
  }
}

TEST(BallsComboView, TheShakeButtonFillsAndThenWorksByKeyOrPress) {
  ShownCombo early(kBuried + std::string("15}"));
  EXPECT_EQ(early.view.hud().buttons[0].charge, 0.5F);
  EXPECT_FALSE(early.view.hud().buttons[0].enabled);
  early.key("ArrowUp");
  EXPECT_EQ(early.rules.box().count(), 2);

  ShownCombo ready(kBuried + std::string("30}"));
  Commands pressed;
  ready.view.press(0, pressed);
  EXPECT_EQ(pressed, Commands{kShake});
  ready.key("ArrowUp");
  EXPECT_EQ(ready.rules.box().count(), 1);
  EXPECT_FALSE(ready.view.hud().buttons[0].enabled);
}

TEST(BallsComboView, AHintToShakeRingsWhatItWouldFree) {
  ShownCombo shown(kBuried + std::string("30}"));
  shown.view.suggest(kShake);
  shown.settle();
  EXPECT_TRUE(shown.gold_at({0.57F, 0.57F}));
  EXPECT_EQ(english(shown.view.hud().status), "Hint: shake the box");
  shown.key("ArrowUp");
  EXPECT_TRUE(shown.view.hud().status.empty());
}

TEST(BallsComboView, SpecialBallsAreNamedAndExplained) {
  const ShownCombo shown(R"({"current":"bomb","next":"stone","untilLowering":7})");
  EXPECT_EQ(shown.description(),
            "Holding Bomb, then stone. Balls in the box: 0. Balls until the line comes down: 7.");
  EXPECT_EQ(shown.view.hud().specials,
            (decltype(Hud::specials){"", "balls.bomb-text", "combo.stone-text"}));
}

TEST(BallsComboView, AHitSoundsHigherAsTheStreakGrows) {
  const std::string pair = R"({"balls":[{"value":2,"x":5,"y":0.46}],"current":2)";
  EXPECT_EQ(ShownCombo(pair + "}").drop_and_hear(kStreakSound), std::vector{1.F});
  EXPECT_EQ(ShownCombo(pair + R"(,"combo":{"steps":10,"grace":1}})").drop_and_hear(kStreakSound),
            std::vector{2.F});
  EXPECT_EQ(ShownCombo(R"({"combo":{"steps":10,"grace":1}})").drop_and_hear(kLapseSound).size(),
            1U);
}

}  // namespace quintet::balls
