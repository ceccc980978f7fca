#include "games/bubbles/rules/flight.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "games/bubbles/play.hpp"
#include "games/bubbles/rules/bot.hpp"
#include "games/bubbles/rules/rounds.hpp"
#include "support/helpers.hpp"

namespace quintet::bubbles {
namespace {

double distance(Point from, Point to) {
  return std::hypot(from.x - to.x, from.y - to.y);
}

/// Where a shot stops, by creeping forward and turning at the walls. It shares nothing with
/// `trace`.
Point creep(const Board& board, Angle angle, double step) {
  std::vector<Point> centres;
  for (const Cell cell : board.filled()) {
    centres.push_back(board.centre(cell));
  }
  const double radians = angle * std::numbers::pi / 1800;
  double sideways = step * std::sin(radians);
  Point point;
  const auto touches = [&](Point centre) {
    return std::abs(centre.y - point.y) < 1 && distance(centre, point) <= 0.82;
  };
  while (point.y < board.centre(0).y && !std::ranges::any_of(centres, touches)) {
    point = {point.x + sideways, point.y + step * std::cos(radians)};
    if (std::abs(point.x) > 5) {
      point.x = std::copysign(10, point.x) - point.x;
      sideways = -sideways;
    }
  }
  return point;
}

TEST(BubblesCells, NeighboursAreTheCellsOneDiameterAway) {
  EXPECT_EQ(kGrid.count(), 8 * 11 + 8 * 10);
  for (const Cell cell : kGrid) {
    const Cells neighbours = Cells(cell).neighbours();
    for (const Cell other : kGrid) {
      const double apart = distance(centre_of(cell, 0), centre_of(other, 0));
      ASSERT_EQ(neighbours.has(other), std::abs(apart - 1) < 1e-9) << cell << " and " << other;
    }
  }
}

TEST(BubblesFlight, OurOwnSineAgreesWithTheLibrarys) {
  for (Angle angle = -840; angle <= 840; ++angle) {
    const Point direction = trace({}, angle).direction;
    ASSERT_NEAR(direction.x, std::sin(angle * std::numbers::pi / 1800), 1e-15);
    ASSERT_NEAR(direction.y, std::cos(angle * std::numbers::pi / 1800), 1e-14);
  }
}

TEST(BubblesFlight, ATieGoesToTheLeft) {
  EXPECT_EQ(trace(set_up({.rows = {".....Y....."}}).board(), 0).cell, cell_at(1, 4));
}

TEST(BubblesFlight, ANearMissSlipsPast) {
  // The bubble hangs at x = 1. At 0.6 degrees the shot passes 0.84 from it, and at 0.8, 0.79.
  const Board board = set_up({.rows = {"...........", "..........", "......Y...."}}).board();
  EXPECT_EQ(row_of(trace(board, 6).cell), 0);
  EXPECT_EQ(trace(board, 8).cell, cell_at(2, 5));
}

TEST(BubblesFlight, TheClosedFormAgreesWithSmallSteps) {
  constexpr double kStep = 0.01;
  Random random(1);
  for (int round = 0; round < rounds(60); ++round) {
    const Board board = strewn(random).board();
    const Angle angle = random.below(1681) - 840;
    const Flight flight = trace(board, angle);
    ASSERT_LE(distance(flight.point_at(flight.length), creep(board, angle, kStep)), 1.01 * kStep)
        << "round " << round;
  }
}

void expect_every_angle_to_land_as_guided(const Rules& rules) {
  const Board& board = rules.board();
  for (Angle angle = -840; angle <= 840; ++angle) {
    const Flight guide = trace(board, angle);
    Rules after = rules;
    const Event shot = play(after, shoot(angle)).front();
    ASSERT_EQ(shot.board.filled() - board.filled(), Cells(guide.cell)) << angle;
    ASSERT_TRUE(row_of(guide.cell) == 0 || board.filled().neighbours().has(guide.cell)) << angle;
    ASSERT_LT(distance(guide.point_at(guide.length), board.centre(guide.cell)), 0.6) << angle;
    const Cells left = after.board().filled();
    ASSERT_EQ(left.joined_to(kTopRow), left) << angle;
  }
}

TEST(BubblesFlight, EveryShotEndsInTheGuidesCellAndLeavesNothingFloating) {
  for (int seed = 0; seed < rounds(4); ++seed) {
    Rules::State state{.deal = Random(seed)};
    state.board = lay_out(tuning_of(1), 1 + 3 * seed % 16, state.deal);
    Rules rules(state);
    Bot bot(Skill::Random, Random(seed));
    while (!rules.over()) {
      if (rules.moves() % 5 == 0) {
        ASSERT_NO_FATAL_FAILURE(expect_every_angle_to_land_as_guided(rules)) << "seed " << seed;
      }
      play(rules, bot.advise(rules));
    }
  }
}

}  // namespace
}  // namespace quintet::bubbles
