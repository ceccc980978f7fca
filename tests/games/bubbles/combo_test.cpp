// cases.jsonl holds Combo's scoring and its pieces. These are its banks, boards and view.

#include <set>

#include "games/bubbles/rules/bot.hpp"
#include "games/bubbles/rules/notation.hpp"
#include "games/bubbles/rules/patterns.hpp"
#include "games/bubbles/rules/targets.hpp"
#include "games/bubbles/view/layout.hpp"
#include "games/bubbles/view/sounds.hpp"
#include "games/bubbles/view/view.hpp"
#include "games/rules_and_view.hpp"
#include "support/helpers.hpp"

namespace quintet::bubbles {
namespace {

Rules new_combo(std::uint64_t seed) {
  return Rules(Terms{.version = 2, .mode = static_cast<int>(Mode::Combo), .seed = seed});
}

Rules combo_at(const std::string& text) {
  const Json json = Json::parse(text);
  return Notation::read_position(Field(json), new_combo(1));
}

struct ShownCombo : RulesAndView<Rules, View> {
  explicit ShownCombo(const std::string& text) : RulesAndView(combo_at(text), kScenery.batches) {}

  /// Shoots straight up, and returns the rate at which `sound` is then heard, or 0.
  float shoot_and_hear(std::string_view sound) {
    apply(shoot(0));
    settle();
    const auto cue = std::ranges::find(feedback.cues(), sound, &Cue::sound);
    return cue == feedback.cues().end() ? 0 : cue->rate;
  }
};

}  // namespace

TEST(BubblesCombo, APopOffAWallPaysDouble) {
  const Rules before = combo_at(R"({"rows":["G..RR.....G"],"current":"R"})");
  std::set<std::int64_t> scores;
  for (const Target& target : find_targets(before.board(), 1, Banks::Apart)) {
    if (target.cell == cell_at(0, 5)) {
      Rules rules = before;
      std::vector<Event> events;
      ASSERT_TRUE(rules.apply(shoot(target.angle), events));
      EXPECT_EQ(rules.score(), target.banked ? 60 : 30);
      scores.insert(rules.score());
    }
  }
  EXPECT_EQ(scores.size(), 2U);
}

TEST(BubblesCombo, EveryBoardHangsFromTheCeilingAndLeavesRoomToPlay) {
  for (int twist = 0; twist <= static_cast<int>(Twist::Tightrope); ++twist) {
    const ComboTuning tuning = ComboTuning().with(static_cast<Twist>(twist));
    for (int round = 1; round <= 2 * kPatternCount; ++round) {
      const Board board = lay_out_pattern(tuning, round, twist);
      EXPECT_EQ(board.filled().joined_to(board.holds()), board.filled()) << round;
      EXPECT_GE(board.rows_to_spare(), tuning.fewest_rows_to_spare);
      EXPECT_FALSE(board.captives().empty());
      EXPECT_TRUE(((board.captives() | board.ice()) & board.stones()).empty());
    }
  }
}

TEST(BubblesCombo, FirstBoardsVaryInShape) {
  std::vector<Cells> shapes;
  for (int seed = 0; seed < 20; ++seed) {
    if (const Cells shape = new_combo(seed).board().filled();
        !std::ranges::contains(shapes, shape)) {
      shapes.push_back(shape);
    }
  }
  EXPECT_GE(shapes.size(), 8U);
}

TEST(BubblesCombo, ASeedBringsTheSameBoardsHoweverTheyArePlayed) {
  const auto second_board = [](Skill skill) {
    Rules rules = new_combo(2);
    Bot bot(skill, Random(1));
    std::vector<Event> events;
    while (rules.state().round == 1 && rules.apply(bot.choose(rules).value_or(kSwap), events)) {
    }
    EXPECT_EQ(rules.state().round, 2);
    return rules.board();
  };
  EXPECT_EQ(second_board(Skill::Greedy), second_board(Skill::Casual));
}

TEST(BubblesComboView, ThePreviewRingsJustWhatWouldPop) {
  ShownCombo shown(R"({"rows":["G.YPC.CPY.G"],"current":"B"})");
  shown.settle();
  for (const int column : {0, 2, 3, 4, 6, 7, 8, 10}) {
    const glm::vec2 place = on_stage(shown.rules.board().centre(cell_at(0, column)));
    const bool ringed = std::ranges::any_of(shown.drawn(Marks), [&](const Instance& mark) {
      return mark.colour == kWhite && mark.detail.z > 0 && glm::vec2(mark.transform[3]) == place;
    });
    EXPECT_EQ(ringed, column >= 3 && column <= 7) << column;
  }
}

TEST(BubblesComboView, EachSpecialPieceIsExplainedWhileInSight) {
  const ShownCombo shown(
      R"({"rows":["Gr........G","S........."],"current":"W","next":"G","captives":[[0,0]]})");
  EXPECT_EQ(shown.view.hud().specials,
            (decltype(Hud::specials){"", "bubbles.about-rainbow", "bubbles.about-stone",
                                     "bubbles.about-ice", "bubbles.about-captive"}));
  EXPECT_TRUE(shown.description().ends_with("Chicks: 1. Stones: 1. In ice: 1. Lamps: 5."));
}

TEST(BubblesComboView, EachHasItsSoundAndTheStreakClimbs) {
  const std::string board = R"({"rows":["G.yRR.....G","...S......"],"captives":[[0,3]],"current":)";
  EXPECT_EQ(ShownCombo(board + R"("B"})").shoot_and_hear(kBoomSound), 1);
  EXPECT_EQ(ShownCombo(board + R"("W"})").shoot_and_hear(kShimmerSound), 1);
  for (const std::string_view sound : {kRumbleSound, kShatterSound, kChirpSound}) {
    EXPECT_EQ(ShownCombo(board + R"("R"})").shoot_and_hear(sound), 1) << sound;
  }
  EXPECT_EQ(ShownCombo(board + R"("R","combo":{"steps":4,"grace":1}})").shoot_and_hear(kChimeSound),
            2);
}

}  // namespace quintet::bubbles
