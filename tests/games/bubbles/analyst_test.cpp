#include "games/bubbles/rules/analyst.hpp"

#include <string>

#include <gtest/gtest.h>

#include "core/steps.hpp"
#include "games/bubbles/play.hpp"
#include "games/bubbles/rules/analyst_search.hpp"
#include "games/bubbles/rules/bot.hpp"
#include "games/bubbles/rules/sentences.hpp"
#include "support/english.hpp"

namespace quintet::bubbles {
namespace {

/// A position, and what is said of shots from it.
struct Reviewing {
  State state;
  Objective objective;

  explicit Reviewing(const Position& position) : state(set_up(position).state()) {}

  /// The easiest shot into a cell.
  Command at(int row, int column, bool swaps = false, bool banked = false) const {
    for (const Target& target : find_targets(state.board, 1, Banks::Apart)) {
      if (target.cell == cell_at(row, column) && target.banked == banked) {
        return shoot(target.angle, swaps);
      }
    }
    ADD_FAILURE() << "no shot reaches row " << row << ", column " << column;
    return {};
  }

  std::string fault(Command played, Command better) const {
    return english(fault_of(state, objective, played, better));
  }

  std::string merit(Command played) const { return english(merit_of(state, objective, played)); }

  void play_for(std::string_view tally) {
    state.setup.emplace();
    objective = {.move_limit = 20, .goals = {{std::string(tally), Goal::Bound::AtMost, 0}}};
  }
};

/// Two reds to pop at each end. Two yellows hang from those on the left.
std::vector<std::string> two_pairs() {
  return {".RR..C..RR.", "YY........"};
}

std::vector<std::string> one_pair() {
  return {"....RR....C"};
}

}  // namespace

TEST(BubblesAnalyst, NamesAPopThatWasMissed) {
  const Reviewing red({.rows = one_pair()});
  EXPECT_EQ(red.fault(red.at(0, 0), red.at(1, 4)),
            "This popped nothing, and another aim would have popped 3.");
  EXPECT_EQ(red.merit(red.at(1, 4)), "This popped 3 bubbles.");

  const Reviewing cyan({.rows = one_pair(), .current = "C", .next = "R"});
  EXPECT_EQ(cyan.fault(cyan.at(0, 0), cyan.at(1, 4, true)),
            "This popped nothing, and the other bubble could have popped 3.");

  const Reviewing last_lamp({.rows = one_pair(), .misses = 4});
  EXPECT_EQ(last_lamp.fault(last_lamp.at(0, 0), last_lamp.at(1, 4)),
            "This brought the ceiling down, and a pop would have held it.");
}

TEST(BubblesAnalyst, NamesAGreaterHaul) {
  const Reviewing pairs({.rows = two_pairs()});
  EXPECT_EQ(pairs.fault(pairs.at(1, 8), pairs.at(1, 2)),
            "Another shot would have cut 2 bubbles loose.");
  EXPECT_EQ(pairs.merit(pairs.at(1, 2)), "This cut 2 bubbles loose.");

  const Reviewing sizes({.rows = {"RRRR.C..RR."}});
  EXPECT_EQ(sizes.fault(sizes.at(1, 8), sizes.at(1, 2)),
            "Another shot would have removed 5 bubbles, not 3.");

  const Reviewing last({.rows = {"....RR....."}});
  EXPECT_EQ(last.fault(last.at(0, 0), last.at(1, 4)), "Another shot would have cleared the board.");
  EXPECT_EQ(last.merit(last.at(1, 4)), "This cleared the board.");
}

TEST(BubblesAnalyst, NamesAPoorPlace) {
  const Reviewing twins({.rows = {".....R....C"}, .next = "R"});
  EXPECT_EQ(twins.fault(twins.at(0, 0), twins.at(0, 4)),
            "Another shot would have lined up 3 bubbles for the next.");

  const Reviewing later({.rows = {".....R....C"}, .next = "C"});
  EXPECT_EQ(later.fault(later.at(0, 0), later.at(0, 4)),
            "Another shot would have left 3 bubbles to be taken in one go.");

  const Reviewing odd({.rows = {".....R..CCC"}, .next = "C"});
  EXPECT_EQ(odd.fault(odd.at(0, 0), odd.at(0, 4)),
            "This left a bubble with none of its colour beside it.");
  EXPECT_EQ(odd.fault(odd.at(1, 4), odd.at(0, 4)),
            "This left the bubbles nearer the line than they had to be.");
  EXPECT_EQ(odd.merit(odd.at(0, 4)), "This put the bubble beside its own colour.");
}

TEST(BubblesAnalyst, NamesTheEnd) {
  const Reviewing low({.rows = {".....C....R"}, .drops = 14});
  EXPECT_EQ(low.fault(shoot(0), shoot(700)),
            "This took the bubbles past the line, and there was a safe shot.");
}

TEST(BubblesAnalyst, NamesWhatComboPaysFor) {
  Reviewing combo({.rows = one_pair(), .mode = Mode::Combo});
  EXPECT_EQ(combo.fault(combo.at(1, 4), combo.at(0, 3, false, true)),
            "A pop off the wall would have scored 30 more.");
  combo.state.combo = {.steps = 4, .longest = 4, .grace = 1};
  EXPECT_EQ(combo.fault(combo.at(0, 0), combo.at(1, 4)),
            "This let the streak end, and another shot would have kept it.");
  combo.state.next = Hue::Bomb;
  EXPECT_EQ(combo.fault(combo.at(1, 4, true), combo.at(1, 4)),
            "This special bubble was worth keeping for later.");
}

TEST(BubblesAnalyst, NamesALevelsGoal) {
  Reviewing level({.rows = two_pairs(), .mode = Mode::Combo});
  level.play_for(kCaptivesLeftTally);
  level.state.board.hold_captives(Cells(cell_at(1, 0)));
  EXPECT_EQ(level.fault(level.at(1, 8), level.at(1, 2)), "Another shot would have won the level.");
  EXPECT_EQ(level.merit(level.at(1, 2)), "This won the level.");

  level.state.board.hold_captives(Cells(cell_at(0, 5)));
  EXPECT_EQ(level.fault(level.at(1, 8), level.at(1, 2)),
            "This left a chick that another shot would have freed.");
  EXPECT_EQ(level.merit(level.at(1, 2)), "This freed a chick.");
}

TEST(BubblesAnalyst, TheBetterShotCostsNextToNothingAndHasRoomForError) {
  for (const Mode mode : {Mode::Classic, Mode::Timed, Mode::Combo}) {
    const Rules rules = set_up({.rows = {"....RR....."}, .drops = 5, .mode = mode});
    const Analyst analyst({});
    const Account account = analyst.account_for(rules, {shoot(-250)});
    EXPECT_FALSE(account.fault.empty());
    const Appraisal better = analyst.appraise(rules, account.better.steps, Depth::Full);
    EXPECT_LT(better.cost, better.scale / 50);
    const Angle angle = account.better.mark.arguments[0];
    for (const Angle slip : {-5, 5}) {
      EXPECT_EQ(trace(rules.board(), angle + slip).cell, trace(rules.board(), angle).cell);
    }
  }
}

TEST(BubblesAnalyst, RunnersUpEndApartAndEachCostsLessThanThePlayedShot) {
  const Rules rules = set_up({.rows = {"RR.GG.RR.GG"}, .next = "G"});
  const Analyst analyst({});
  const Steps wasted{Reviewing({.rows = {"RR.GG.RR.GG"}}).at(1, 3)};
  const std::int64_t cost = analyst.appraise(rules, wasted, Depth::Full).cost;
  const Account account = analyst.account_for(rules, wasted);
  const std::vector<RunnerUp> others = analyst.runners_up(rules, wasted);
  ASSERT_FALSE(others.empty());

  std::vector boards{aftermath_of(rules.state(), {}, account.better.mark).state.board};
  for (const RunnerUp& other : others) {
    EXPECT_GT(other.cost, 0);
    EXPECT_LE(other.cost, cost);
    EXPECT_LT(analyst.appraise(rules, other.choice.steps, Depth::Full).cost, cost);
    const Board board = aftermath_of(rules.state(), {}, other.choice.mark).state.board;
    EXPECT_FALSE(std::ranges::contains(boards, board));
    boards.push_back(board);
  }
}

TEST(BubblesAnalyst, ASkimBlamesAWastedShotButNoneOfLookAheads) {
  const Analyst analyst({});
  Rules rules(Terms{.version = 1, .seed = 2});
  Bot bot(Skill::LookAhead, Random(0));
  for (int shot = 0; shot < 4; ++shot) {
    const Steps steps{bot.choose(rules)};
    EXPECT_EQ(analyst.appraise(rules, steps, Depth::Skim).cost, 0);
    rules = after_steps(rules, steps);
  }
  EXPECT_GT(analyst.appraise(set_up({.rows = one_pair()}), {shoot(-250)}, Depth::Skim).cost, 0);
}

TEST(BubblesAnalyst, FindsTheShotThatOpensTheWayToALargeFall) {
  const Rules rules = set_up({.rows = {"GGGGGG.R.PP", "GGGGG.R.PP", "PGGGGP.....", "GGGGPRRR..",
                                       "GPYYYYGRR..", "RPRRP.GYGG", "PR.GPYRRYPR", ".........R"},
                              .current = "R",
                              .next = "G",
                              .drops = 4});
  const Command better = Analyst({}).account_for(rules, {shoot(-503)}).better.mark;
  EXPECT_EQ(trace(rules.board(), better.arguments[0]).cell, trace(rules.board(), -416).cell);
}

TEST(BubblesAnalyst, TheUnseenDealChangesNoVerdict) {
  Rules rules = set_up({.rows = {"....RR....."}, .next = "R"});
  const Analyst analyst({});
  const Appraisal first = analyst.appraise(rules, {shoot(-200)}, Depth::Full);
  EXPECT_GT(first.cost, 0);
  for (int deal = 0; deal < 3; ++deal) {
    Analyst::redeal(rules, Random(deal));
    EXPECT_EQ(analyst.appraise(rules, {shoot(-200)}, Depth::Full).cost, first.cost);
  }
}

TEST(BubblesAnalyst, SwapsArePartOfTheMoveAndWaitingIsNot) {
  const Rules rules =
      set_up({.rows = one_pair(), .current = "C", .next = "R", .mode = Mode::Timed});
  const Account account =
      Analyst({}).account_for(rules, {std::nullopt, kSwap, kSwap, kSwap, shoot(-5)});
  EXPECT_EQ(account.decided_at, 1);
  EXPECT_EQ(account.played.mark, shoot(-5, true));
  EXPECT_EQ(account.played.name, "swap, shoot -0.5");
}

TEST(BubblesAnalyst, NothingIsLostWhenEveryShotLoses) {
  const Rules rules = set_up({.rows = {"CYCYCYCYCYC"}, .drops = 14});
  const Appraisal appraisal = Analyst({}).appraise(rules, {shoot(0)}, Depth::Full);
  EXPECT_EQ(appraisal.cost, 0);
  EXPECT_EQ(appraisal.health, 0);
}

}  // namespace quintet::bubbles
