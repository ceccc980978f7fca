#include "games/balls/rules/solver.hpp"

#include <set>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "core/random.hpp"
#include "games/balls/rules/benchmark.hpp"
#include "games/balls/rules/physics.hpp"
#include "support/helpers.hpp"

namespace quintet::balls {
namespace {

Pile after(Pile pile, int steps) {
  Solver solver;
  for (int step = 0; step < steps; ++step) {
    solver.step(pile);
  }
  return pile;
}

float mass(const Body& body) {
  return body.radius * body.radius;
}

}  // namespace

TEST(BallsSolver, FreeFallFollowsGravity) {
  const Body body = after({.bodies = {{.position = {5, 50}}}}, 30).bodies[0];
  EXPECT_NEAR(body.velocity.y, -15, 0.01);
  EXPECT_NEAR(body.position.y, 50 - 3.75, 0.01);
}

TEST(BallsSolver, ABounceGivesBackItsShareOfTheSpeed) {
  const Body body = after({.bodies = {{.position = {5, 1.1F}, .velocity = {0, -20}}}}, 1).bodies[0];
  EXPECT_NEAR(body.velocity.y, 20 * kPhysics.restitution, 0.05);
  EXPECT_NEAR(body.position.y, 1, 0.01);
}

TEST(BallsSolver, ACollisionKeepsMomentumWithMassByArea) {
  const Pile pile = after({.bodies = {{.position = {3, 50}, .radius = 1, .velocity = {10, 0}},
                                      {.position = {4.6F, 50}, .radius = 0.5F}}},
                          3);
  const Body& heavy = pile.bodies[0];
  const Body& light = pile.bodies[1];
  EXPECT_NEAR(mass(heavy) * heavy.velocity.x + mass(light) * light.velocity.x, 10, 0.01);
  EXPECT_NEAR(light.velocity.x - heavy.velocity.x, 10 * kPhysics.restitution, 0.05);
}

TEST(BallsSolver, ASlidingDiscRollsOnAtTwoThirdsOfItsSpeedAndThenStops) {
  const Pile start{.width = 100, .bodies = {{.position = {2, 1}, .velocity = {3, 0}}}};
  const Body rolling = after(start, 10).bodies[0];
  EXPECT_NEAR(rolling.velocity.x, 2, 0.06);
  EXPECT_NEAR(rolling.spin, -rolling.velocity.x, 0.01);
  EXPECT_LT(rolling.angle, 0);
  EXPECT_NEAR(after(start, 500).bodies[0].velocity.x, 0, 1e-3);
}

TEST(BallsSolver, AFastNearMissIsNotDeflected) {
  const Pile pile =
      after({.bodies = {{.position = {4, 50}, .radius = 0.5F},
                        {.position = {5.02F, 52}, .radius = 0.5F, .velocity = {0, -30}}}},
            8);
  EXPECT_EQ(pile.bodies[1].velocity.x, 0);
  EXPECT_LT(pile.bodies[1].position.y, pile.bodies[0].position.y);
}

TEST(BallsSolver, NothingTunnelsAtTopSpeed) {
  const Body bullet{.position = {5, 3}, .radius = 0.25F, .velocity = {0, -kPhysics.top_speed}};
  const Pile pile = after({.bodies = {{.position = {5, 0.25F}, .radius = 0.25F}, bullet}}, 2);
  EXPECT_GT(pile.bodies[1].position.y, pile.bodies[0].position.y);
  EXPECT_EQ(measure_repose(pile).escaped, 0);
}

TEST(BallsSolver, ABallDroppedDeadCentreRollsOff) {
  const Pile pile =
      after({.bodies = {{.position = {5, 1}}, {.position = {5, 6}, .radius = 0.6F}}}, 300);
  EXPECT_NEAR(pile.bodies[1].position.y, 0.6, 0.01);
}

TEST(BallsSolver, AHeavyBallDoesNotCrushASmallOneIntoTheCorner) {
  Pile pile{.bodies = {{.position = {0.46F, 0.46F}, .radius = 0.46F},
                       {.position = {2.1F, 14.5F}, .radius = 2.1F}}};
  Solver solver;
  for (int step = 0; step < 200; ++step) {
    solver.step(pile);
    ASSERT_GT(std::min(pile.bodies[0].position.x, pile.bodies[0].position.y), 0.95 * 0.46);
  }
  EXPECT_LT(measure_repose(pile).overlap_percent, 1);
}

TEST(BallsSolver, TheBenchmarkPileComesToRestWithNoVisibleOverlap) {
  const Repose repose = measure_repose(after(benchmark_scene(60, 1), 600));
  EXPECT_LT(repose.overlap_percent, 0.5);
  EXPECT_LT(repose.mean_speed, 1e-3);
  EXPECT_EQ(repose.escaped, 0);
}

TEST(BallsSolver, MoreContactsOnABodyThanThereAreColoursStillComeApart) {
  const std::vector<Body> heaped(40, {.position = {5, 3}, .radius = 0.5F});
  const Repose repose = measure_repose(after({.bodies = heaped}, 240));
  EXPECT_LT(repose.overlap_percent, 2);
  EXPECT_EQ(repose.escaped, 0);
}

TEST(BallsSolver, AStepDependsOnThePileAloneAndNotOnWhatTheSolverLastSaw) {
  Solver used;
  Pile other = benchmark_scene(50, 2);
  used.step(other);
  Pile pile = benchmark_scene(30, 1);
  for (int step = 0; step < 90; ++step) {
    const Pile expected = after(pile, 1);
    used.step(pile);
    ASSERT_EQ(pile, expected) << "step " << step;
  }
  EXPECT_FALSE(pile.loads.empty());
}

TEST(BallsSolver, TheSweepFindsEveryOverlapOnce) {
  for (int seed = 0; seed < rounds(10); ++seed) {
    Random random(seed);
    Pile pile;
    for (int index = 0; index < 50; ++index) {
      const float x = random.between(0, 10);
      const float y = random.between(0, 15);
      pile.bodies.push_back({.position = {x, y}, .radius = random.between(0.2F, 2)});
    }
    std::vector<Contact> contacts;
    Collisions().find(pile, kTickSeconds, contacts);
    std::set<std::pair<int, int>> found;
    for (const Contact& contact : contacts) {
      ASSERT_TRUE(found.emplace(contact.load.first, contact.load.second).second);
    }
    for (int second = 0; second < 50; ++second) {
      for (int first = 0; first < second; ++first) {
        const Body& a = pile.bodies[first];
        const Body& b = pile.bodies[second];
        const bool overlap = glm::distance(a.position, b.position) < a.radius + b.radius;
        ASSERT_TRUE(!overlap || found.contains({first, second}));
      }
    }
  }
}

TEST(BallsSolver, RemovingABodyRenumbersTheLoadsOfTheRest) {
  Pile pile{.bodies = std::vector<Body>(4), .loads = {{kFloor, 0}, {0, 1}, {1, 2}, {2, 3, 7}}};
  pile.remove(1);
  EXPECT_EQ(pile.loads, (std::vector<Load>{{kFloor, 0}, {1, 2, 7}}));
}

TEST(BallsBenchmark, ItMeasuresOverlapSpeedAndEscapes) {
  const Repose repose = measure_repose({.bodies = {{.position = {3, 1}, .velocity = {3, 4}},
                                                   {.position = {4.4F, 1}, .radius = 0.5F},
                                                   {.position = {-1, 1}}}});
  EXPECT_NEAR(repose.overlap_percent, 20, 0.01);
  EXPECT_NEAR(repose.mean_speed, 2.5, 1e-6);
  EXPECT_EQ(repose.escaped, 1);
}

TEST(BallsBenchmark, ItTimesAStepByTheClockItIsGivenAndRefusesABadCount) {
  const auto run = [](const Json& count) {
    return run_benchmark(Field(count), [] {
      static double seconds = 0;
      return seconds += 0.75;
    });
  };
  const Json result = run("2");
  EXPECT_EQ(Field(result)["us"].number(), 1250);
  for (const char* count : {"0", "2401", "1.5", "many", ""}) {
    EXPECT_TRUE(complaint([&] { run(count); }).contains("from 1 to 2400")) << count;
  }
}

}  // namespace quintet::balls
