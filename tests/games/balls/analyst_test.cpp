#include "games/balls/rules/analyst.hpp"

#include <string>

#include <gtest/gtest.h>

#include "core/game_rules.hpp"
#include "games/balls/play.hpp"
#include "games/balls/rules/crowding.hpp"
#include "games/balls/rules/prospect.hpp"
#include "games/balls/rules/search.hpp"
#include "games/balls/rules/sentences.hpp"
#include "games/balls/rules/sketch.hpp"
#include "support/english.hpp"

namespace quintet::balls {
namespace {

/// A position, and what is said of drops from it.
struct Reviewing {
  Rules rules;
  Objective objective = Objective{.move_limit = 0};

  std::string fault(float played, float better, bool shakes = false) const {
    const Outcome waiting = outcome_of_waiting(rules, objective);
    return english(fault_of({rules, objective, waiting}, outcome_of(rules, objective, played),
                            outcome_of(rules, objective, better, shakes)));
  }

  std::string merit(float played) const {
    const Outcome waiting = outcome_of_waiting(rules, objective);
    return english(merit_of({rules, objective, waiting}, outcome_of(rules, objective, played)));
  }
};

Rules combo_position(const std::string& fields) {
  const Json json = Json::parse("{" + fields + "}");
  return Notation::read_position(
      Field(json), Rules(Terms{.version = 2, .mode = static_cast<int>(Mode::Combo), .seed = 1}));
}

Objective level_goal(std::string_view tally, Goal::Bound bound, int amount) {
  return {.move_limit = 20, .goals = {{std::string(tally), bound, amount}}};
}

/// With a rod that makes a well of this width by the left wall, in which balls stay stacked.
Rules with_a_well(const Rules& rules, float width) {
  constexpr float kThickness = 0.2F;
  Rules::State state = rules.state();
  const float x = width + kThickness;
  state.box.add(Obstacle{.from = {x, 0}, .to = {x, 4}, .radius = kThickness});
  return Rules(state);
}

/// An 8 in the hand, and on the floor an 8 with a 16 between it and the wall.
Rules before_a_chain() {
  return position({{16, 0.82, 0.82}, {8, 2.33, 0.69}}, 8, 2);
}

constexpr const char* kLoneEight =
    R"("balls":[{"value":8,"x":0.69,"y":0.69}],"current":8,"next":2)";

/// A 32 that is dropped by the left wall comes to rest with its top at 5.9.
Reviewing by_a_ledge(const std::string& line) {
  const std::string fields = R"("balls":[{"value":2048,"x":2.1,"y":2.1}],"current":32,"next":2,)";
  return {with_a_well(combo_position(fields + R"("line":)" + line), 4.2F)};
}

}  // namespace

TEST(BallsAnalyst, NamesTheMergesThatWereMissed) {
  EXPECT_EQ(Reviewing{position({{8, 2, 0.69}}, 8)}.fault(8, 2),
            "This merged nothing, and there was a new 16 to be made.");
  EXPECT_EQ(Reviewing{before_a_chain()}.fault(8, 2.1F), "This missed 2 merges, up to 32.");
  const Reviewing two_twins{position({{16, 0.82, 0.82}, {8, 2.33, 0.69}, {8, 8, 0.69}}, 8)};
  EXPECT_EQ(two_twins.fault(8, 2.1F),
            "This merged up to 16, and another drop would have reached 32.");
}

TEST(BallsAnalyst, NamesWhatIsWrongWithAPlace) {
  EXPECT_EQ(Reviewing{with_a_well(position({{2, 0.46, 0.46}}, 64), 2.3F)}.fault(0, 8),
            "This buried the 2 under the 64.");
  EXPECT_EQ(Reviewing{position({{2, 5, 0.46}}, 16, 2)}.fault(9, 1),
            "Another drop would have left the pile in better order.");
  EXPECT_EQ(Reviewing{with_a_well(position({{256, 1.45, 1.45}}, 2), 2.9F)}.fault(0, 9),
            "This left the 2 against the 256, which is far from its size.");
  EXPECT_EQ(Reviewing{with_a_well(position({{16, 0.82, 0.82}}, 8), 1.7F)}.fault(0, 9),
            "There was a lower place for this ball to lie.");
  EXPECT_EQ(Reviewing{position({{8, 0.69, 0.69}}, 8)}.fault(9, 2.5F),
            "The 8 could have landed nearer to its twin.");
}

TEST(BallsAnalyst, NamesTheLine) {
  EXPECT_EQ(by_a_ledge("5").fault(0, 9),
            "This left a ball over the line, and there was a safe drop.");
  EXPECT_EQ(by_a_ledge("7").fault(0, 9),
            "This raised the pile closer to the line than it had to be.");
}

TEST(BallsAnalyst, NamesTheStreak) {
  const auto with_grace = [](const std::string& grace) {
    return Reviewing{
        combo_position(std::string(kLoneEight) + R"(,"combo":{"steps":6,"grace":)" + grace + "}")};
  };
  EXPECT_EQ(with_grace("1").fault(8, 0.7F),
            "This let the streak end, and another drop would have kept it.");
  EXPECT_EQ(with_grace("3").fault(8, 0.7F),
            "Landing right on another 8 would have fed the streak.");
  EXPECT_EQ(with_grace("3").merit(0.7F), "This hit fed the streak.");
}

TEST(BallsAnalyst, NamesALevelsGoal) {
  const Reviewing near_the_win{before_a_chain(),
                               level_goal(kHighestTally, Goal::Bound::AtLeast, 32)};
  EXPECT_EQ(near_the_win.fault(8, 2.1F), "Another drop would have won the level.");
  EXPECT_EQ(near_the_win.merit(2.1F), "This won the level.");

  const Reviewing thinning{before_a_chain(), level_goal(kBallsTally, Goal::Bound::AtMost, 0)};
  EXPECT_EQ(thinning.fault(8, 2.1F), "Another drop would have left 2 balls fewer in the box.");

  const Reviewing quarry{combo_position(R"("current":8,"next":2,"setup":{},"balls":[
      {"value":"stone","x":0.96,"y":0.96},{"value":8,"x":2.6,"y":0.69},
      {"value":"stone","x":9,"y":0.96}])"),
                         level_goal(kStonesLeftTally, Goal::Bound::AtMost, 0)};
  EXPECT_EQ(quarry.fault(6, 2.6F), "This left a stone that another drop would have broken.");
  EXPECT_EQ(quarry.merit(2.6F), "This broke a stone.");
}

TEST(BallsAnalyst, PraisesMerges) {
  EXPECT_EQ(Reviewing{before_a_chain()}.merit(2.1F), "This set off 2 merges, up to 32.");
  EXPECT_EQ(Reviewing{position({{8, 2, 0.69}}, 8)}.merit(2), "This made a new 16.");
}

TEST(BallsAnalyst, GivesNoCreditForABallThatWasAlreadyFalling) {
  Rules rules = position({{8, 2, 0.69}}, 8, 2);
  drop(rules, 2);
  run_ticks(rules, rules.tuning().reload_ticks);
  EXPECT_FALSE(Reviewing{rules}.merit(8).contains("made"));
}

TEST(BallsAnalyst, ALevelsDropIsJudgedThoughAnotherBallIsStillInTheAir) {
  Rules rules = combo_position(
      R"("current":64,"next":8,"line":8,"setup":{},"balls":[{"value":8,"x":0.69,"y":0.69}])");
  drop(rules, 9);
  run_ticks(rules, rules.tuning().reload_ticks);
  const Analyst analyst(level_goal(kBallsTally, Goal::Bound::AtMost, 0));
  EXPECT_GT(analyst.appraise(rules, {drop_at(5)}, Depth::Skim).cost, 0);
}

TEST(BallsAnalyst, TheBetterDropCostsNothingAndSurvivesASlip) {
  const Analyst analyst({});
  const Rules rules = position({{8, 2, 0.69}}, 8);
  const Steps steps{std::nullopt, drop_at(8)};
  const Account account = analyst.account_for(rules, steps);
  EXPECT_EQ(account.decided_at, 1);
  EXPECT_EQ(account.played.name, "drop 8.000");
  EXPECT_FALSE(account.fault.empty());
  EXPECT_EQ(analyst.appraise(rules, account.better.steps, Depth::Full).cost, 0);
  for (const float slip : {-kFingerError, kFingerError}) {
    EXPECT_EQ(outcome_of(rules, {}, aim_of(account.better.mark) + slip).box().count(), 1);
  }
}

TEST(BallsAnalyst, ARunnerUpHasMoreRoomInProspectEvenAfterASlipAndASoundDropHasNone) {
  const Analyst analyst({});
  const Rules rules = before_a_chain();
  const Choice better = analyst.account_for(rules, {drop_at(8)}).better;
  const std::vector<RunnerUp> others = analyst.runners_up(rules, {drop_at(8)});
  ASSERT_FALSE(others.empty());
  const float played = crowding_in_prospect(rules, 8);
  for (const auto& [choice, fault, cost] : others) {
    EXPECT_NE(choice.mark, better.mark);
    EXPECT_FALSE(fault.empty());
    for (const float slip : {-kFingerError, 0.F, kFingerError}) {
      EXPECT_LT(crowding_in_prospect(rules, aim_of(choice.mark) + slip), played);
    }
  }
  EXPECT_TRUE(analyst.runners_up(rules, better.steps).empty());
}

TEST(BallsAnalyst, APileIsLessCrowdedIfTheNextBallCanMergeAndLessStillIfItCanChain) {
  const Box apart = position({{16, 9, 0.82}, {8, 2.33, 0.69}}, 8).box();
  const Piece eight{.exponent = 3};
  EXPECT_LT(crowding(apart, eight), crowding(apart, Piece{.exponent = 1}));
  EXPECT_LT(crowding(before_a_chain().box(), eight), crowding(apart, eight));
}

TEST(BallsAnalyst, AChainLeavesMoreRoomInProspectWhateverTheUnseenDeal) {
  Rules rules = before_a_chain();
  const float after_a_chain = crowding_in_prospect(rules, 2.2F);
  EXPECT_LT(after_a_chain, crowding_in_prospect(rules, 8));
  Analyst::redeal(rules, Random(7));
  EXPECT_EQ(crowding_in_prospect(rules, 2.2F), after_a_chain);
}

TEST(BallsAnalyst, TheUnseenDealChangesNoVerdict) {
  const Analyst analyst({});
  Rules rules = combo_position(std::string(kLoneEight) + R"(,"combo":{"steps":6,"grace":2})");
  const Appraisal first = analyst.appraise(rules, {drop_at(8)}, Depth::Skim);
  EXPECT_GT(first.cost, 0);
  for (int deal = 0; deal < 4; ++deal) {
    Analyst::redeal(rules, Random(deal));
    EXPECT_EQ(analyst.appraise(rules, {drop_at(8)}, Depth::Skim).cost, first.cost);
  }
}

TEST(BallsAnalyst, ASketchBeginsWithTheRealDropAndGoesByItsOwnDeal) {
  Rules rules = before_a_chain();
  const auto played_on = [&](std::uint64_t deal, int moves) {
    return Sketch(rules, {}, {drop_at(2.1)})(deal, moves);
  };
  EXPECT_EQ(played_on(1, 1).score(), outcome_of(rules, {}, 2.1F).rules.score());

  const Rules first = played_on(1, 8);
  EXPECT_EQ(first.moves(), 8);
  EXPECT_GT(first.score(), played_on(1, 1).score());
  EXPECT_NE(first.box().pile().bodies, played_on(2, 8).box().pile().bodies);
  Analyst::redeal(rules, Random(77));
  EXPECT_EQ(first.box().pile().bodies, played_on(1, 8).box().pile().bodies);
}

TEST(BallsAnalyst, ASketchEndsWhereALevelDoes) {
  Objective objective = level_goal(kHighestTally, Goal::Bound::AtLeast, 2048);
  objective.move_limit = 18;
  const Sketch sketch(combo_position(kLoneEight), objective, {drop_at(5)});
  for (int deal = 0; deal < 4; ++deal) {
    const Rules end = sketch(deal, 20);
    EXPECT_EQ(end.moves(), 18);
    EXPECT_EQ(standing_of(end, objective).verdict, Verdict::Lost);
  }
}

TEST(BallsAnalyst, RoughPhysicsMakesTheSameChainAndSeesTheSameLoss) {
  const Outcome chained = rough_outcome_of(before_a_chain(), {}, 2.1F, false);
  ASSERT_EQ(chained.box().count(), 1);
  EXPECT_EQ(value_of(chained.box().highest()), 32);
  EXPECT_NEAR(chained.box().body(0).position.y, 0.96, 0.05);
  EXPECT_EQ(rough_outcome_of(by_a_ledge("5").rules, {}, 0, false).verdict, Verdict::Lost);
}

TEST(BallsAnalyst, LuckEvensOut) {
  constexpr int kDeals = 100;
  Rules rules = position({{8, 2, 0.69}}, 2, 2);
  int total = 0;
  int lucky = 0;
  for (int deal = 0; deal < kDeals; ++deal) {
    Analyst::redeal(rules, Random(deal));
    const int luck = Analyst({}).appraise(rules, {drop_at(8)}, Depth::Skim).luck;
    total += luck;
    lucky += luck > 0 ? 1 : 0;
  }
  EXPECT_GT(lucky, 0);
  EXPECT_LE(std::abs(total / kDeals), 12);
}

TEST(BallsAnalyst, NothingIsLostWhenEveryDropLoses) {
  const Rules rules = by_a_ledge("3").rules;
  const Appraisal appraisal = Analyst({}).appraise(rules, {drop_at(8)}, Depth::Full);
  EXPECT_EQ(appraisal.cost, 0);
  EXPECT_EQ(appraisal.health, 0);
}

TEST(BallsAnalyst, AdvisesAShakeThatWouldSaveTheGame) {
  const Rules rules = combo_position(R"("current":2,"next":2,"line":3.5,"charge":30,"balls":[
      {"value":32,"x":0.96,"y":0.96},{"value":64,"x":1.11,"y":3.02},{"value":"stone","x":2.9,"y":0.96}])");
  const Analyst analyst({});
  const Account account = analyst.account_for(rules, {drop_at(9)});
  EXPECT_EQ(english(account.fault), "Shaking first would have saved the game.");
  EXPECT_EQ(account.better.mark, kShake);
  EXPECT_GT(analyst.appraise(rules, account.better.steps, Depth::Skim).health, 0);
}

}  // namespace quintet::balls
