#include "games/blocks/play.hpp"
#include "games/blocks/view/layout.hpp"
#include "games/blocks/view/palette.hpp"
#include "games/blocks/view/sounds.hpp"
#include "games/blocks/view/view.hpp"
#include "games/rules_and_view.hpp"

namespace quintet::blocks {
namespace {

struct ShownCombo : RulesAndView<Rules, View> {
  explicit ShownCombo(const std::string& text)
      : RulesAndView(set_up(text, Mode::Combo), kBatches) {}

  /// Drops in the first column, and returns each cue of `sound` until the view is at rest.
  std::vector<Cue> drop_and_hear(std::string_view sound) {
    std::vector<Cue> heard;
    for (key("Digit1"); !view.at_rest(); feedback.clear()) {
      view.advance(0.05F);
      std::ranges::copy_if(feedback.cues(), std::back_inserter(heard),
                           [&](const Cue& cue) { return cue.sound == sound; });
    }
    return heard;
  }

  /// Whether a mark of this colour is centred on the cell.
  bool marks(Cell cell, Colour colour) const {
    return std::ranges::any_of(drawn(Marks), [&](const Instance& mark) {
      return mark.colour == colour && glm::vec2(mark.transform[3]) == centre_of(cell);
    });
  }

  std::string status() const { return english(view.hud().status); }
};

}  // namespace

TEST(BlocksComboView, TheHudHasTheMeterAndTheCountdownButNoButtons) {
  ShownCombo shown(R"({"combo":{"steps":4,"grace":1},"charge":4,"countdown":3})");
  const Hud hud = shown.view.hud();
  EXPECT_EQ(hud.meter, (Meter{.multiplier = 3, .grace = 1, .full_grace = 2}));
  EXPECT_EQ(hud.stats[0], (HudStat{.label = "blocks.row-in", .value = 3, .alarm = true}));
  EXPECT_EQ(hud.buttons, Hud().buttons);
  EXPECT_EQ(shown.status(), "4 more merges earn a Bomb");
  Commands commands;
  EXPECT_FALSE(shown.view.key({.code = "KeyH", .label = "h"}, commands));
}

TEST(BlocksComboView, ASpecialPieceIsExplainedAndNamedWhileInSight) {
  ShownCombo shown(
      R"({"columns":[["stone"],[],[],[],[{"ice":8}]],"current":"bomb","next":"wild"})");
  using Lines = decltype(Hud::specials);
  EXPECT_EQ(shown.view.hud().specials,
            (Lines{"blocks.wild-text", "blocks.bomb-text", "combo.stone-text", "blocks.ice-text"}));
  EXPECT_EQ(shown.description(),
            "Block Bomb, then Wild. Tops: stone, empty, empty, empty, 8 in ice. Row in 15.");
  shown.key("Digit1");
  shown.settle();
  EXPECT_EQ(shown.view.hud().specials, (Lines{"blocks.wild-text", "", "", "blocks.ice-text"}));
}

TEST(BlocksComboView, ABoardOfIceFitsTheFrameAndItsDescription) {
  const std::string column = R"([{"ice":2048},{"ice":2048},{"ice":2048},{"ice":2048},
                                 {"ice":2048},{"ice":2048},{"ice":2048}],)";
  std::string stacks = column + column + column + column + column;
  stacks.pop_back();
  ShownCombo shown(R"({"current":"bomb","next":"wild","countdown":1,"columns":[)" + stacks + "]}");
  shown.view.suggest(command(Verb::Drop, {.column = 2}));
  EXPECT_EQ(shown.drawn(Blocks).size(), kColumns * kRows + 1U);
  EXPECT_TRUE(shown.description().ends_with("2048 in ice. Row in 1."));
}

TEST(BlocksComboView, ThePreviewMarksWhatABombOrAMergeWouldBreak) {
  const std::string board = R"({"columns":[[16],["stone"],[4],[{"ice":2}],["stone"]],"current":)";
  const ShownCombo bomb(board + R"("bomb"})");
  const ShownCombo wild(board + R"("wild"})");
  for (int column = 0; column < kColumns; ++column) {
    const bool near = column >= 1 && column <= 3;
    EXPECT_EQ(bomb.marks({column, 0}, kFlame), near) << column;
    EXPECT_EQ(wild.marks({column, 0}, kWhite), near) << column;
  }
}

TEST(BlocksComboView, TheScoringSoundClimbsAndALapseIsHeard) {
  const std::string pair = R"({"columns":[[4],[],[],[],[]],)";
  EXPECT_EQ(ShownCombo(pair + R"("current":4})").drop_and_hear(kStreakSound).at(0).rate, 1);
  ShownCombo high(pair + R"("current":4,"combo":{"steps":10,"grace":2}})");
  EXPECT_EQ(high.drop_and_hear(kStreakSound).at(0).rate, 2);

  ShownCombo missed(pair + R"("current":8,"next":16,"combo":{"steps":10,"grace":2}})");
  EXPECT_EQ(missed.drop_and_hear(kLapseSound).size(), 0U);
  EXPECT_EQ(missed.drop_and_hear(kLapseSound).size(), 1U);
}

TEST(BlocksComboView, EachSpecialPieceAndTheRowHasItsSound) {
  for (const auto& [sound, position] : {
           std::pair(kShimmerSound, R"({"current":"wild"})"),
           std::pair(kBlastSound, R"({"current":"bomb"})"),
           std::pair(kSmashSound, R"({"columns":[[2],["stone"],[],[],[]],"current":2})"),
           std::pair(kThawSound, R"({"columns":[[2],[{"ice":8}],[],[],[]],"current":2})"),
           std::pair(kRumbleSound, R"({"countdown":1})"),
       }) {
    EXPECT_EQ(ShownCombo(position).drop_and_hear(sound).size(), 1U) << sound;
  }
}

TEST(BlocksComboView, AFatalDropIsForetoldAndThenExplained) {
  ShownCombo shown(R"({"columns":[[],[],[4,8,4,8,4,8],[],[]],"current":2,"countdown":1})");
  EXPECT_EQ(shown.status(), "A drop here ends the game");
  shown.key("ArrowLeft");
  EXPECT_FALSE(shown.view.hud().alarm);
  shown.key("Digit3");
  shown.settle();
  EXPECT_EQ(english(shown.view.explain_ending()), "A row rose while column 3 was full.");
}

TEST(BlocksComboView, ACalmBlastNeitherShakesNorFlashes) {
  ShownCombo shown(R"({"columns":[[8],[],[],[],[]],"current":"bomb"})");
  const Instance still = shown.drawn(Blocks).front();
  shown.key("Digit1");
  shown.view.advance(0.4F);
  EXPECT_FALSE(shown.drawn(Blocks).front() == still);
  EXPECT_TRUE(shown.drawn(Blocks, true).front() == still);
}

}  // namespace quintet::blocks
