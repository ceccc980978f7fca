#include <gtest/gtest.h>

#include "games/rules_and_view.hpp"
#include "games/tetra/play.hpp"
#include "games/tetra/view/palette.hpp"
#include "games/tetra/view/view.hpp"

namespace quintet::tetra {
namespace {

using ShownRoom = RulesAndView<Rules, View>;

/// What the page leaves of a phone's screen, inside its margins and under its bar.
Pane pane_on(glm::vec2 screen) {
  return {.canvas_size = screen, .board = {{8, 56}, screen - glm::vec2(8, 10)}};
}

}  // namespace

TEST(TetraRoom, TheWellCoversHalfOfAPhonesScreenWithTheDisplaysBesideIt) {
  for (const glm::vec2 screen : {glm::vec2(390, 844), {390, 664}, {360, 640}}) {
    for (const Mode mode : {Mode::Marathon, Mode::Versus}) {
      ShownRoom shown(position("{}", mode), kBatches);
      Stage stage{.pane = pane_on(screen)};
      stage.fit(shown.view);
      const glm::vec2 well =
          stage.camera.pixel_at({kColumns, 0}) - stage.camera.pixel_at({0, kWellRows});
      EXPECT_GE(well.x * well.y, 0.5F * screen.x * screen.y) << screen.y;

      const Layout layout = layout_for(stage.pane.board.size());
      EXPECT_LE(stage.camera.pixel_at(layout.next.high).x, screen.x - 7);
      EXPECT_GE(layout.preview_scale * well.x / kColumns, 14) << "pixels to a cube in Next";
      EXPECT_GE(layout.next.low.y - Rules::kMostPreviews * layout.preview_pitch,
                layout.level.high.y);
    }
  }
}

TEST(TetraRoom, ThePieceShowsItsTopAndItsRightSideInEveryColumnAndItsFaceNeverMoves) {
  ShownRoom shown(position(R"({"queue":"O","level":-1})"), kBatches);
  const Framing first = shown.view.framing();
  for (int step = 0; step < 4; ++step) {
    shown.key("left");
  }
  shown.settle();
  const float leftmost_eye = shown.view.framing().eye.x;
  for (int column = 0; column < kColumns - 2; ++column) {
    shown.key("right");
    shown.settle();
    const Framing framing = shown.view.framing();
    const glm::vec2 to_eye = framing.bounds.centre() + glm::vec2(framing.eye) -
                             centre_of(shown.rules.piece().corner + Cell{1, 1});
    EXPECT_GT(std::min(to_eye.x, to_eye.y) / framing.eye.z, 0.15F);
    EXPECT_EQ(framing.bounds, first.bounds);
  }
  EXPECT_GT(shown.view.framing().eye.x - leftmost_eye, kColumns);
}

TEST(TetraRoom, ANewLevelBringsANewSceneAndASweepUnlessTheCameraIsCalm) {
  for (const bool calm : {false, true}) {
    Rules::State state = position(R"({"rows":["###....###"],"queue":"II"})").state();
    state.lines = 9;
    ShownRoom shown(Rules(state), kBatches);
    shown.view.suit({.calm = calm});
    const std::vector<Instance> before = shown.drawn(Slabs);
    const float eye = shown.view.framing().eye.x;
    shown.key("hard");
    shown.view.advance(0.9F);
    EXPECT_EQ(shown.view.framing().eye.x < eye - kColumns, !calm);
    shown.settle();
    EXPECT_EQ(shown.view.framing().eye.x, eye);
    EXPECT_NE(shown.drawn(Slabs), before);
  }
}

TEST(TetraRoom, OnlyATopThatIsCoveredIsInShadow) {
  const ShownRoom shown(position(R"({"rows":["#.........","..........","##........"]})"), kBatches);
  std::vector<Instance> shadows = shown.drawn(Marks);
  std::erase_if(shadows, [](const Instance& mark) { return mark.colour != kShadow; });
  ASSERT_EQ(shadows.size(), 1);
  EXPECT_EQ(shadows[0].transform[3].x, 0.5F);
  EXPECT_NEAR(shadows[0].transform[3].y, 1, 0.05F);
}

}  // namespace quintet::tetra
