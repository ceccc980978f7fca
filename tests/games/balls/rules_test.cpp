#include <numeric>
#include <set>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "games/balls/play.hpp"
#include "games/balls/rules/benchmark.hpp"
#include "games/balls/rules/bot.hpp"
#include "support/helpers.hpp"

namespace quintet::balls {
namespace {

using Values = std::vector<std::int64_t>;

std::string saved(const Rules& rules) {
  return Notation::write_snapshot(rules).dump();
}

Rules loaded(const Json& snapshot) {
  return Notation::read_snapshot(Field(snapshot), {});
}

/// The values dealt to a box whose highest ball is `highest`.
std::set<std::int64_t> dealt_with(int highest) {
  std::set<std::int64_t> dealt;
  for (int seed = 0; seed < 150; ++seed) {
    Rules::State state = position({{highest, 5, 3}}).state();
    state.deal = Random(seed);
    Rules rules(state);
    drop(rules, 5);
    dealt.insert(value_of(rules.state().next.exponent));
  }
  return dealt;
}

/// Plays carelessly to the end, checking every tick. Returns the number of drops.
std::int64_t play_checked_game(int seed) {
  Rules rules(Terms{.seed = static_cast<std::uint64_t>(seed)});
  Bot bot(Skill::Random, Random(~seed));
  std::int64_t dropped = 0;
  while (!rules.over() && !testing::Test::HasFailure()) {
    if (const std::optional<Command> command = bot.choose(rules)) {
      dropped += value_of(rules.state().current.exponent);
      Notation::play_move(rules, *command);
    }
    run_ticks(rules, 1);
    const Values all = values(rules);
    EXPECT_EQ(std::reduce(all.begin(), all.end()), dropped) << "seed " << seed;
    // Written so that a NaN fails.
    const bool contained = std::ranges::all_of(rules.box().pile().bodies, [](const Body& body) {
      const float near = 0.95F * body.radius;
      return body.position.x >= near && body.position.x <= kBoxWidth - near &&
             body.position.y >= near && body.position.y <= kHoldHeight + 3 &&
             std::isfinite(body.velocity.x + body.velocity.y + body.spin + body.angle);
    });
    EXPECT_TRUE(contained) << "seed " << seed << ", drop " << rules.moves();
  }
  return rules.moves();
}

}  // namespace

TEST(BallsRules, RadiiGrowWithEachExponentUpTo2048) {
  for (Exponent exponent = 2; exponent <= kGoal; ++exponent) {
    EXPECT_GT(radius_of(exponent), radius_of(exponent - 1));
  }
  EXPECT_EQ(radius_of(kTopExponent), radius_of(kGoal));
}

TEST(BallsRules, TheNextBallIsReadyAfterItsReload) {
  Rules rules = position({}, 2, 8);
  ASSERT_TRUE(drop(rules, 2));
  run_ticks(rules, tuning_of(1).reload_ticks - 1);
  EXPECT_FALSE(drop(rules, 8));
  run_ticks(rules, 1);
  EXPECT_TRUE(drop(rules, 8));
  EXPECT_EQ(values(rules), (Values{2, 8}));
}

TEST(BallsRules, EqualsMergeBetweenThemAndGrowIntoTheirRoom) {
  Rules rules = position({{16, 4.2, 0.82}, {16, 5.84, 0.82}});
  run_ticks(rules, 1);
  ASSERT_EQ(values(rules), Values{32});
  EXPECT_EQ(rules.score(), 32);
  EXPECT_NEAR(rules.box().body(0).position.x, 5.02, 0.01);
  EXPECT_EQ(rules.box().body(0).radius, radius_of(4));
  run_ticks(rules, 15);
  EXPECT_EQ(rules.box().body(0).radius, radius_of(5));
}

TEST(BallsRules, ABallMergesOnceATick) {
  Rules rules = position({{2, 4.8, 0.5}, {2, 5, 0.5}, {2, 5.2, 0.5}, {2, 5.4, 0.5}});
  run_ticks(rules, 1);
  EXPECT_EQ(values(rules), (Values{4, 4}));
  run_ticks(rules, 1);
  EXPECT_EQ(values(rules), Values{8});
  EXPECT_EQ(rules.score(), 4 + 4 + 8);
}

TEST(BallsRules, AGrazeAtFullSpeedMergesAndANearMissDoesNot) {
  for (const auto& [x, expected] : {std::pair(5.9, Values{4}), std::pair(6.0, Values{2, 2})}) {
    Rules rules = position({{2, 5, 0.46}});
    drop(rules, x);
    run_ticks(rules, 120);
    EXPECT_EQ(values(rules), expected) << x;
  }
}

TEST(BallsRules, AGreatMergeOnlyNudgesTheSmallBallOnTop) {
  Rules rules = position({{1024, 3.15, 1.85}, {1024, 6.85, 1.85}, {2, 5, 3.24}});
  float highest = 0;
  for (int tick = 0; tick < 240; ++tick) {
    run_ticks(rules, 1);
    highest = std::max(highest, rules.box().body(0).position.y);
  }
  EXPECT_EQ(values(rules), (Values{2, 2048}));
  EXPECT_LT(highest, 2 * radius_of(kGoal) + 1.5);
  EXPECT_LT(measure_repose(rules.box().pile()).overlap_percent, 1);
}

TEST(BallsRules, LargerBallsJoinTheDealAsTheGameAdvances) {
  EXPECT_EQ(dealt_with(128), (std::set<std::int64_t>{2, 4, 8, 16}));
  EXPECT_EQ(dealt_with(256), (std::set<std::int64_t>{2, 4, 8, 16, 32}));
  EXPECT_EQ(dealt_with(1024), (std::set<std::int64_t>{2, 4, 8, 16, 32, 64}));
}

TEST(BallsRules, TheGuideShowsWhereTheBallFirstTouches) {
  Rules resting = position({{256, 3, 1.45}, {64, 7, 1.11}});
  run_ticks(resting, 60);
  for (const double x : {-1.0, 1.3, 3.0, 4.6, 5.2, 6.1, 8.3, 9.9}) {
    Rules rules = resting;
    const Landing landing = rules.box().landing(1, static_cast<float>(x));
    drop(rules, x);
    const Body& falling = rules.box().body(2);
    float last_y = 0;
    while (!rules.box().ball(2).landed) {
      ASSERT_NEAR(falling.position.x, landing.centre.x, 1e-3) << x;
      last_y = falling.position.y;
      run_ticks(rules, 1);
    }
    // It touched within its last tick, in which it could fall half a unit.
    EXPECT_NEAR(last_y - landing.centre.y, 0.25, 0.26) << x;
  }
}

TEST(BallsRules, TheGameEndsAfterMoreThanTwoSecondsOverTheLineAndSaysWhichBall) {
  Rules rules = overfull();
  run_ticks(rules, 120);
  EXPECT_FALSE(rules.over());
  const std::vector<Event> events = run_ticks(rules, 1);
  ASSERT_TRUE(rules.over());
  EXPECT_EQ(events.back().kind, Event::Kind::Ended);
  EXPECT_GT(events.back().place.y + radius_of(events.back().exponent), tuning_of(1).dead_line);
}

TEST(BallsRules, AFirstFallIsNotTimedAndDippingUnderTheLineStopsTheClock) {
  Rules rules = position({{8, 2, 14}});
  drop(rules, 8);
  run_ticks(rules, 10);
  EXPECT_EQ(rules.box().ball(0).ticks_over, 10);
  EXPECT_EQ(rules.box().ball(1).ticks_over, 0);
  run_ticks(rules, 30);
  EXPECT_EQ(rules.box().ticks_over(), 0);
}

TEST(BallsRules, APileFallsAsleepAndThenATickChangesNothing) {
  Rules rules = position({{64, 3, 2}, {8, 3.4, 5}, {16, 2.2, 8}, {2, 4, 11}});
  run_ticks(rules, 900);
  ASSERT_FALSE(rules.ticking());
  const std::string asleep = saved(rules);
  run_ticks(rules, 5);
  EXPECT_EQ(saved(rules), asleep);
  drop(rules, 5);
  EXPECT_TRUE(rules.ticking());
}

/// `QUINTET_BALLS_DROPS=100000` makes it a long soak.
TEST(BallsRules, TheSumIsConservedAndNoBallEscapes) {
  const char* asked = std::getenv("QUINTET_BALLS_DROPS");
  const std::int64_t wanted = asked != nullptr ? std::stoll(asked) : rounds(150);
  std::int64_t drops = 0;
  for (int seed = 1; drops < wanted && !HasFailure(); ++seed) {
    drops += play_checked_game(seed);
  }
  EXPECT_GE(drops, wanted);
}

TEST(BallsSaves, ASaveInMidBounceContinuesIdentically) {
  Rules rules = position({{64, 3, 1.11}, {16, 4.9, 0.82}, {8, 4.1, 2.3}, {32, 6.7, 0.96}}, 16);
  drop(rules, 5.3);
  while (!rules.box().ball(rules.box().count() - 1).landed) {
    run_ticks(rules, 1);
  }
  run_ticks(rules, 2);
  ASSERT_FALSE(rules.box().pile().loads.empty());
  Rules twin = loaded(Json::parse(saved(rules)));
  EXPECT_EQ(twin.box().pile(), rules.box().pile());
  run_ticks(rules, 200);
  run_ticks(twin, 200);
  EXPECT_EQ(saved(twin), saved(rules));
}

TEST(BallsSaves, ASnapshotOfTheFirstFormatOpensWhole) {
  const Json snapshot = Json::parse(read_file("tests/games/balls/fixtures/format-1/snapshot.json"));
  const Rules rules = loaded(snapshot);
  EXPECT_EQ(saved(rules), snapshot.dump());
  EXPECT_EQ(rules.moves(), 30);
}

TEST(BallsSaves, DamageInsideABallOrALoadIsNamed) {
  Rules rules = position({{8, 5, 0.69}});
  run_ticks(rules, 5);
  const auto damaged = [&](const char* list, const char* key, const Json& value) {
    Json snapshot = Notation::write_snapshot(rules);
    Json item = Field(snapshot)[list].items(1, 1)[0].copy();
    item.set(key, value);
    snapshot.set(list, Json::array(std::array{item}));
    return complaint([&] { loaded(snapshot); });
  };
  EXPECT_EQ(damaged("balls", "value", 6), "balls[0].value: expected a power of two, found 6");
  EXPECT_EQ(damaged("balls", "vx", 1000),
            "balls[0].vx: expected a number from -100 to 100, found 1000");
  EXPECT_EQ(damaged("loads", "second", 1),
            "loads[0].second: expected an index into balls, found 1");
  EXPECT_TRUE(damaged("loads", "first", 0).starts_with("loads[0].first: "));
  EXPECT_TRUE(damaged("loads", "push", -1).starts_with("loads[0].push: "));
}

TEST(BallsNotation, ADropTakesOneNumberOfAnySize) {
  const auto read = [](const Json& move) { return Notation::read_move(Field(move)); };
  EXPECT_EQ(read("drop 4.25").arguments[0], 4250);
  EXPECT_EQ(read("drop -1e300"), drop_at(0));
  for (const char* move : {"drop", "drop x", "drop 1 2", "drop nan", "drop [1]", "toss 1", ""}) {
    EXPECT_TRUE(complaint([&] { read(move); }).contains("drop X")) << move;
  }
}

TEST(BallsNotation, ACaseIsBoundedInBallsAndInDrops) {
  EXPECT_TRUE(
      complaint([] { position(std::vector<Placed>(kMostBalls + 1)); }).contains("0 to 200"));
  Rules rules(Rules::State{.drops = kMostCaseDrops});
  EXPECT_EQ(complaint([&] { Notation::play_move(rules, drop_at(5)); }),
            "moves: expected at most 5000 drops");
}

TEST(BallsBot, TheCarefulBotsTakeAMergeWhateverTheDealHolds) {
  for (const Skill skill : {Skill::Greedy, Skill::LookAhead}) {
    Rules rules = position({{64, 2, 1.11}, {16, 7.5, 0.82}}, 16);
    Rules::State other_deal = rules.state();
    other_deal.deal = Random(99);
    const std::optional<Command> choice = Bot(skill, Random(1)).choose(rules);
    EXPECT_EQ(Bot(skill, Random(1)).choose(Rules(other_deal)), choice);
    Notation::play_move(rules, choice.value_or(Command{}));
    run_ticks(rules, 120);
    EXPECT_EQ(values(rules), (Values{32, 64}));
  }
}

}  // namespace quintet::balls
