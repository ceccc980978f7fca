#include <gtest/gtest.h>

#include "games/seated.hpp"
#include "games/tetra/play.hpp"
#include "games/tetra/view/layout.hpp"

namespace quintet::tetra {
namespace {

/// A T at the top of the well, on a phone that is upright or on its side.
class TetraTap : public testing::TestWithParam<glm::vec2> {
 public:
  Rules::State state() const {
    const Json snapshot = player.game().snapshot();
    return Notation::read_snapshot(Field(snapshot), player.seat.run().terms()).state();
  }

  Piece piece() const { return state().falling.piece; }

  Seated player{slot_of("tetra", "marathon"),
                Notation::write_snapshot(position(R"({"queue":"TLJ","level":-1})")), GetParam()};
  const Layout layout = layout_for(GetParam());
  const glm::vec2 left = player.pixel_at({2, 8});
  const glm::vec2 right = player.pixel_at({9, 8});
  const Piece start = piece();
};

INSTANTIATE_TEST_SUITE_P(Phones, TetraTap,
                         testing::Values(glm::vec2(374, 590), glm::vec2(304, 490),
                                         glm::vec2(440, 324)));

TEST_P(TetraTap, OnTheHoldBoxHolds) {
  player.tap(player.pixel_at(layout.hold.centre()));
  EXPECT_EQ(state().held, Kind::T);
  EXPECT_EQ(piece().facing, 0);
}

TEST_P(TetraTap, ThatRollsFifteenPixelsTurnsAndMovesNothing) {
  int turns = 0;
  for (const glm::vec2 roll : {glm::vec2(15, 0), {-15, 0}, {0, 15}, {0, -15}}) {
    player.drag(right, right + roll);
    EXPECT_EQ(piece().facing, ++turns % 4);
    EXPECT_EQ(piece().corner, start.corner);
  }
}

TEST_P(TetraTap, ThatGoesALittleFurtherIsADragOfOneCell) {
  for (const float pixels : {19.F, 30.F}) {
    player.drag(right, right - glm::vec2(pixels, 0));
  }
  EXPECT_EQ(piece(), start.moved({-2, 0}));
}

TEST_P(TetraTap, ByASecondFingerTurnsAndTheDragGoesOn) {
  player.finger(Pointer::Action::Down, left);
  player.finger(Pointer::Action::Move, left + glm::vec2(20, 0));
  player.tap(right, 2);
  EXPECT_EQ(piece().facing, 1);
  player.finger(Pointer::Action::Up, left + glm::vec2(20, 0) + (right - left) / 7.F);
  EXPECT_EQ(piece().facing, 1);
  EXPECT_EQ(piece().corner.x, start.corner.x + 2);
}

TEST_P(TetraTap, ByASecondFingerIsForgottenInAPause) {
  player.finger(Pointer::Action::Down, left);
  player.finger(Pointer::Action::Down, right, 2);
  player.seat.interrupt();
  player.finger(Pointer::Action::Up, right, 2);
  EXPECT_EQ(piece(), start);
}

}  // namespace
}  // namespace quintet::tetra
