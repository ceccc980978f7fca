// cases.jsonl holds Combo's scoring and its pieces. These are its deal, its twists and its view.

#include "games/rules_and_view.hpp"
#include "games/tenten/rules/bot.hpp"
#include "games/tenten/rules/notation.hpp"
#include "games/tenten/view/look.hpp"
#include "games/tenten/view/view.hpp"
#include "support/helpers.hpp"

namespace quintet::tenten {
namespace {

Rules new_combo(std::uint64_t seed, std::string_view twist = "") {
  Terms terms{.version = 2, .mode = static_cast<int>(Mode::Combo), .seed = seed};
  if (!twist.empty()) {
    terms.twist = static_cast<int>(std::ranges::find(kTwists, twist, &Twist::id) - kTwists.begin());
  }
  return Rules(terms);
}

struct ShownCombo : RulesAndView<Rules, View> {
  explicit ShownCombo(const std::string& text)
      : RulesAndView(read(Json::parse(text)), scenery().batches) {}

  static Rules read(const Json& json) { return Notation::read_position(Field(json), new_combo(1)); }
};

constexpr const char* kTurnableBar =
    R"({"dock":[["###"],["##"],null],"turnable":[true,false,false]})";

}  // namespace

TEST(TenTenCombo, WhatIsForeseenIsWhatHappensAndNoLineIsLeftFull) {
  for (int seed = 0; seed < rounds(3); ++seed) {
    Rules rules = new_combo(seed, "fireworks");
    Bot bot(Skill::Casual, Random(seed));
    std::vector<Event> events;
    while (!rules.over() && rules.moves() < 60) {
      const Command move = bot.advise(rules);
      const Outcome foreseen = rules.foresee(move);
      const std::int64_t before = rules.score();
      events.clear();
      ASSERT_TRUE(rules.apply(move, events));
      const Cells landed = events.size() > 1 ? events[1].crates : Cells();
      EXPECT_EQ(rules.score() - before, foreseen.points);
      EXPECT_EQ(rules.board().filled() - landed, foreseen.after.filled);
      EXPECT_TRUE(foreseen.after.marks.covers(landed));
      EXPECT_EQ(try_placing({}, {}, rules.board().filled()).cleared.count(), 0);
    }
    EXPECT_GT(rules.state().combo.bombs, 0);
  }
}

TEST(TenTenCombo, ASeedDealsTheSameShapesHoweverItIsPlayed) {
  const auto shapes = [](Skill skill) {
    Rules rules = new_combo(4);
    Bot bot(skill, Random(1));
    std::vector<Event> events;
    while (rules.moves() < 30 && rules.apply(bot.advise(rules), events)) {
    }
    EXPECT_EQ(rules.moves(), 30);
    std::vector<Cells> dealt;
    for (const std::optional<Piece>& piece : rules.dock()) {
      dealt.push_back(piece.value_or(Piece{}).cells);
    }
    return dealt;
  };
  EXPECT_EQ(shapes(Skill::Greedy), shapes(Skill::Casual));
}

TEST(TenTenCombo, TwistsOpenWithWhatTheyPromise) {
  EXPECT_EQ(new_combo(1, "treasure").board().specials().gems.count(), 6);
  EXPECT_EQ(new_combo(1, "warehouse").board().specials().crates.count(), 5);
  const Rules carousel = new_combo(1, "carousel");
  for (const std::optional<Piece>& dealt : carousel.dock()) {
    const Piece piece = dealt.value_or(Piece{});
    EXPECT_EQ(piece.turnable, turned(piece, 1).cells != piece.cells);
  }
}

TEST(TenTenCombo, FourTurnsBringAPieceBackWithItsGem) {
  Piece ell = piece(Family::Ell, "#./#./##");
  ell.gems = Cells(Cell{1, 2});
  EXPECT_EQ(turned(ell, 1).gems, Cells(Cell{0, 1}));
  EXPECT_EQ(turned(ell, kQuarterTurns), ell);
}

TEST(TenTenComboView, TheKeysTurnAPieceByROrByPickingItAgain) {
  for (const std::string_view turn : {"KeyR", "Digit1", "GamepadL1"}) {
    ShownCombo shown(kTurnableBar);
    shown.key("Digit1");
    shown.key(turn, turn == "KeyR" ? "r" : "");
    EXPECT_TRUE(shown.description().ends_with("Width 1, height 3.")) << turn;
    shown.key("Space");
    EXPECT_EQ(shown.rules.standing().tally(kTurnedTally), 1) << turn;
  }
}

TEST(TenTenComboView, APlainPieceDoesNotTurn) {
  ShownCombo shown(kTurnableBar);
  shown.key("Digit2");
  shown.key("KeyR", "r");
  shown.key("Space");
  EXPECT_EQ(shown.rules.moves(), 1);
  EXPECT_EQ(shown.rules.standing().tally(kTurnedTally), 0);
}

TEST(TenTenComboView, AHintTurnsItsPieceForThePlayer) {
  ShownCombo shown(kTurnableBar);
  shown.view.suggest(place(0, {9, 0}, 1));
  shown.key("Space");
  shown.key("Space");
  EXPECT_EQ(shown.rules.board().filled(), Cells::box(1, 3).moved({9, 0}));
}

TEST(TenTenComboView, EachSpecialPieceIsExplainedWhileInSight) {
  const ShownCombo shown(
      R"({"dock":[["#b"],["g"],null],"turnable":[true,false,false],"marks":[[2,2]]})");
  EXPECT_EQ(shown.view.hud().specials,
            (decltype(Hud::specials){"tenten.meet-turn", "tenten.meet-bomb", "tenten.meet-mark",
                                     "tenten.meet-gem"}));
}

}  // namespace quintet::tenten
