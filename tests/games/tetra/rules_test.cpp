// cases.jsonl holds the basic rules. These are the finer points.

#include <algorithm>
#include <cmath>
#include <set>

#include <gtest/gtest.h>

#include "games/tetra/play.hpp"
#include "games/tetra/rules/bot.hpp"
#include "games/tetra/rules/tuning.hpp"
#include "support/helpers.hpp"

namespace quintet::tetra {
namespace {

std::int64_t points(Clear clear, Streak& streak, int level = 0) {
  return score_lock(clear, level, streak, tuning_of(1)).points;
}

void let_the_bot_play(Rules& rules, std::int64_t pieces) {
  Bot bot(Skill::Greedy, Random(1));
  Rules::Events events;
  while (!rules.over() && rules.moves() < pieces) {
    events.clear();
    if (const std::optional<Command> choice = bot.choose(rules)) {
      ASSERT_TRUE(rules.apply(*choice, events));
    } else {
      rules.tick(events);
    }
  }
}

TEST(TetraPieces, AHalfTurnBetweenPiecesIsSavedAndIsMadeAsTheNextEnters) {
  Rules rules = position(R"({"queue": "OT"})");
  apply(rules, Verb::Hard);
  EXPECT_TRUE(apply(rules, Verb::HalfTurn));
  const Json snapshot = Notation::write_snapshot(rules);
  rules = Notation::read_snapshot(Field(snapshot), {});
  wait(rules, rules.tuning().entry_ticks);
  EXPECT_EQ(rules.piece().facing, 2);
}

}  // namespace

TEST(TetraPieces, EnterFlatSideDownInTheTopRow) {
  for (int index = 0; index < kKindCount; ++index) {
    const auto kind = static_cast<Kind>(index);
    const auto [left, right] = std::ranges::minmax(entering(kind).cells(), {}, &Cell::x);
    EXPECT_EQ(entering(kind).bottom(), 19);
    EXPECT_EQ(left.x, kind == Kind::O ? 4 : 3);
    EXPECT_EQ(right.x, kind == Kind::I ? 6 : 5);
  }
}

TEST(TetraPieces, ComeInBagsOfSeven) {
  Rules rules(Terms{.seed = 3});
  std::set<std::string> bags;
  for (int bag = 0; bag < 8; ++bag) {
    std::string letters;
    for (int piece = 0; piece < kKindCount; ++piece) {
      letters += letter_of(rules.piece().kind);
      let_the_bot_play(rules, rules.moves() + 1);
      wait(rules, rules.state().waiting.ticks_left);
    }
    EXPECT_TRUE(std::ranges::is_permutation(letters, kLetters)) << letters;
    bags.insert(letters);
  }
  EXPECT_EQ(bags.size(), 8U);
}

TEST(TetraGravity, TheTableIsTheFormula) {
  for (int level = 0; level < std::ssize(tuning_of(1).row_microseconds); ++level) {
    EXPECT_NEAR(tuning_of(1).row_microseconds[level], 1e6 * std::pow(0.8 - 0.007 * level, level),
                0.5);
  }
}

TEST(TetraGravity, IsInstantFromLevelEighteen) {
  Rules fast = position(R"({"queue":"O","level":17})");
  wait(fast, 1);
  EXPECT_EQ(fast.piece().bottom(), 19 - 11);
  EXPECT_EQ(position(R"({"queue":"O","level":18})").piece().bottom(), 0);
}

TEST(TetraLock, ComesOnTheThirtiethTick) {
  Rules rules = position(R"({"queue":"O"})");
  lower_to_rest(rules);
  wait(rules, 29);
  EXPECT_EQ(rules.moves(), 0);
  wait(rules, 1);
  EXPECT_EQ(rules.moves(), 1);
}

TEST(TetraLock, IsPutOffFifteenTimesAndAgainOnANewLowestRow) {
  for (const bool steps_off : {false, true}) {
    Rules rules = position(R"({"rows":["...###...."],"queue":"O","level":0})");
    lower_to_rest(rules);
    for (int move = 0; move < 15; ++move) {
      wait(rules, 29);
      ASSERT_TRUE(apply(rules, move % 2 == 0 ? Verb::Right : Verb::Left));
    }
    wait(rules, 29);
    ASSERT_TRUE(apply(rules, steps_off ? Verb::Right : Verb::Left));
    Rules a_tick_later = rules;
    wait(a_tick_later, 1);
    EXPECT_EQ(a_tick_later.moves(), steps_off ? 0 : 1);
    lower_to_rest(rules);
    wait(rules, 29);
    apply(rules, Verb::Right);
    wait(rules, 1);
    EXPECT_EQ(rules.moves(), steps_off ? 0 : 1);
  }
}

TEST(TetraLock, CannotBeDodgedByTurningOnEveryTick) {
  for (int level = 0; level <= kHighestStartingLevel; ++level) {
    Rules rules = position(R"({"queue":"I","level":)" + std::to_string(level) + "}");
    lower_to_rest(rules);
    for (int tick = 0; tick < 600 && rules.moves() == 0; ++tick) {
      apply(rules, Verb::TurnRight);
      wait(rules, 1);
    }
    EXPECT_EQ(rules.moves(), 1) << level;
  }
}

TEST(TetraEntry, TakesSixTicksAndEighteenMoreAfterAClear) {
  for (const auto& [rows, ticks] : {std::pair{"[]", 6}, std::pair{R"(["####..####"])", 24}}) {
    Rules rules = position(std::string(R"({"queue":"OT","rows":)") + rows + "}");
    apply(rules, Verb::Hard);
    wait(rules, ticks - 1);
    EXPECT_FALSE(rules.has_piece());
    wait(rules, 1);
    EXPECT_TRUE(rules.has_piece());
  }
}

TEST(TetraEntry, ATurnAndAHoldAreBufferedButADropIsNot) {
  Rules rules = position(R"({"queue":"OTL"})");
  apply(rules, Verb::Hard);
  EXPECT_TRUE(apply(rules, Verb::TurnLeft));
  EXPECT_TRUE(apply(rules, Verb::Hold));
  EXPECT_FALSE(apply(rules, Verb::Hard));
  wait(rules, 6);
  EXPECT_EQ(rules.state().held, Kind::T);
  EXPECT_EQ(rules.piece().kind, Kind::L);
  EXPECT_EQ(rules.piece().facing, 3);
  EXPECT_FALSE(apply(rules, Verb::Hold));
}

TEST(TetraEnd, APieceThatLocksWhollyAboveTheWellLoses) {
  Rules::State state = position(R"({"queue":"O"})").state();
  state.well.fill({0, 19});
  state.paint[19][0] = '#';
  state.falling.piece.corner = {0, 20};
  Rules rules(state);
  EXPECT_TRUE(play(rules, "hard"));
  EXPECT_EQ(rules.state().phase, Phase::LockedOut);
}

TEST(TetraSpin, AFallAfterTheTurnCancelsIt) {
  // Against the left wall with one more corner filled, a T that turned into place would be a mini.
  Rules rules = position(R"({"rows":[".#........"],"queue":"T"})");
  ASSERT_TRUE(play(rules, "cw left left left left"));
  Rules::State just_turned = rules.state();
  just_turned.falling.spin = Spin::Mini;
  rules = Rules(just_turned);
  ASSERT_TRUE(play(rules, "hard"));
  EXPECT_EQ(spin_of(position(R"({"rows":[".#........"]})").state().well, {Kind::T, 1, {-1, 0}}, 0),
            Spin::Mini);
  EXPECT_EQ(rules.score(), 2 * 18);
}

TEST(TetraScore, SpinsAndMinisByLines) {
  for (int lines = 0; lines < 4; ++lines) {
    Streak streak;
    EXPECT_EQ(points({.lines = lines, .spin = Spin::Full}, streak, 1), 2 * 400 * (lines + 1));
  }
  Streak streak;
  EXPECT_EQ(points({.lines = 2, .spin = Spin::Mini}, streak, kPracticeLevel), 400);
}

TEST(TetraScore, OnlyAPlainClearBreaksBackToBack) {
  Streak streak;
  EXPECT_EQ(points({.lines = 4}, streak), 800);
  EXPECT_EQ(points({.spin = Spin::Full}, streak), 400);
  EXPECT_EQ(points({.lines = 1, .spin = Spin::Mini}, streak), 300);
  EXPECT_EQ(points({.lines = 4, .perfect = true}, streak), 1200 + 50 + 3200);
  EXPECT_EQ(points({.lines = 3}, streak), 500 + 100);
  EXPECT_EQ(points({}, streak), 0);
  EXPECT_EQ(points({.lines = 4, .perfect = true}, streak), 800 + 2000);
}

TEST(TetraLevel, RisesAfterTheClearThatReachesTenLines) {
  for (const int level : {kPracticeLevel, 3}) {
    Rules::State state = position(R"({"rows":["#.........","###....###"],"queue":"I"})").state();
    state.level = level;
    state.lines = 9;
    Rules rules(state);
    play(rules, "hard");
    EXPECT_EQ(rules.score(), level == 3 ? 438 : 138);
    EXPECT_EQ(rules.state().level, level == 3 ? 4 : kPracticeLevel);
  }
}

TEST(TetraLevel, IsChosenOnlyBeforeAMarathon) {
  Rules::Events events;
  EXPECT_FALSE(Rules(Terms{.mode = static_cast<int>(Mode::Sprint), .seed = 1})
                   .apply(command(Verb::SetLevel, 5), events));
  Rules rules(Terms{.seed = 1});
  EXPECT_FALSE(rules.apply(command(Verb::SetLevel, 20), events));
  EXPECT_TRUE(rules.apply(command(Verb::SetLevel, 5), events));
  wait(rules, 1);
  EXPECT_FALSE(rules.apply(command(Verb::SetLevel, 0), events));
}

TEST(TetraModes, SprintEndsAtFortyLinesAndUltraAtTwoMinutes) {
  Rules sprint(Terms{.mode = static_cast<int>(Mode::Sprint), .seed = 1});
  let_the_bot_play(sprint, 1000);
  EXPECT_EQ(sprint.state().phase, Phase::Finished);
  EXPECT_EQ(sprint.state().lines / 4, 10);

  Rules ultra(Terms{.mode = static_cast<int>(Mode::Ultra), .seed = 1});
  wait(ultra, 7199);
  EXPECT_FALSE(ultra.over());
  wait(ultra, 1);
  EXPECT_EQ(ultra.state().phase, Phase::Finished);
}

TEST(TetraNotation, NamesWhatIsWrongWithAPosition) {
  const auto fault = [](const char* text) { return complaint([&] { position(text); }); };
  EXPECT_TRUE(fault(R"({"rows":["##"]})").starts_with("rows[0]: expected ten cells"));
  EXPECT_TRUE(fault(R"({"queue":"TX"})").starts_with("queue: expected up to 10000 of the letters"));
  EXPECT_TRUE(fault(R"({"hold":"TT"})").starts_with("hold:"));
  EXPECT_TRUE(fault(R"({"level":-2})").starts_with("level:"));
}

TEST(TetraNotation, FormatOneOpensWhole) {
  const Json fixture = Json::parse(read_file("tests/games/tetra/fixtures/format-1/snapshot.json"));
  EXPECT_EQ(Notation::write_snapshot(Notation::read_snapshot(Field(fixture), {})).dump(),
            fixture.dump());
}

}  // namespace quintet::tetra
