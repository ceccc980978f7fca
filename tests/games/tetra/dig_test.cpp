// cases.jsonl holds Dig's basic rules. These are the finer points, and its view.

#include <set>

#include "games/rules_and_view.hpp"
#include "games/tetra/play.hpp"
#include "games/tetra/rules/bot.hpp"
#include "games/tetra/view/sounds.hpp"
#include "games/tetra/view/view.hpp"

namespace quintet::tetra {
namespace {

using ShownDig = RulesAndView<Rules, View>;

Rules new_dig(Mode mode, std::uint64_t seed) {
  return Rules(Terms{.mode = static_cast<int>(mode), .seed = seed});
}

/// The column of each row's hole, in the order that they are dealt, as a bot digs them out.
std::vector<int> holes_met(Skill skill, std::uint64_t seed) {
  Rules rules = new_dig(Mode::Dig18, seed);
  Bot bot(skill, Random(seed));
  std::vector<int> holes;
  Rules::Events events;
  while (!rules.over()) {
    const Rules::State& state = rules.state();
    const Garbage& garbage = state.garbage;
    EXPECT_LE(garbage.in_well, 10);
    EXPECT_EQ(garbage.cleared + garbage.left(), 18);
    while (std::ssize(holes) < garbage.cleared + garbage.in_well) {
      const int row = static_cast<int>(garbage.cleared + garbage.in_well - std::ssize(holes)) - 1;
      EXPECT_EQ(std::ranges::count(state.paint[row], '#'), kColumns - 1);
      holes.push_back(state.well.gap_in(row));
    }
    events.clear();
    if (const std::optional<Command> choice = bot.choose(rules)) {
      EXPECT_TRUE(rules.apply(*choice, events));
    } else {
      rules.tick(events);
    }
  }
  return holes;
}

bool heard(const Feedback& feedback, std::string_view sound) {
  return std::ranges::contains(feedback.cues(), sound, &Cue::sound);
}

}  // namespace

TEST(TetraDig, EachLengthStartsWithTenRowsInTheWell) {
  for (const auto& [mode, rows] :
       {std::pair(Mode::Dig10, 10), {Mode::Dig18, 18}, {Mode::Dig40, 40}}) {
    const Rules rules = new_dig(mode, 1);
    EXPECT_EQ(rules.state().well.height(), 10);
    EXPECT_EQ(rules.state().garbage.left(), rows);
  }
}

TEST(TetraDig, AHoleIsInAnyColumnButTheLastOnes) {
  Garbage garbage{.holes = Random(1)};
  std::set<std::pair<int, int>> steps;
  for (int row = 0; row < 2000; ++row) {
    const int last = garbage.last_hole;
    const int hole = garbage.deal_hole();
    ASSERT_NE(hole, last);
    steps.emplace(last, hole);
  }
  EXPECT_EQ(std::ssize(steps), kColumns * (kColumns - 1));
}

TEST(TetraDig, ASeedDealsTheSameHolesHoweverItIsPlayed) {
  const std::vector<int> holes = holes_met(Skill::Greedy, 3);
  EXPECT_EQ(holes.size(), 18U);
  EXPECT_EQ(std::ranges::adjacent_find(holes), holes.end());
  EXPECT_EQ(holes_met(Skill::Casual, 3), holes);
  EXPECT_NE(holes_met(Skill::Casual, 4), holes);
}

TEST(TetraDig, RisingGarbageLiftsTheStackAndCanBlockTheNextPiece) {
  std::string tower = R"("....II....")";
  for (int row = 1; row < 9; ++row) {
    tower += R"(,"....II....")";
  }
  Rules rules = position(R"({"queue":"OT","rows":[)" + tower + "]}", Mode::Dig40);
  play(rules, "hard");
  EXPECT_EQ(rules.state().well.height(), 21);
  EXPECT_EQ(rules.state().paint[20][4], 'O');
  EXPECT_EQ(rules.standing().why, "blocked-out");
}

TEST(TetraDig, GarbageRisesOnlyAsFarAsThereIsRoom) {
  std::string tower = R"("I.........")";
  for (int row = 1; row < kRows - 2; ++row) {
    tower += R"(,"I.........")";
  }
  Rules rules = position(R"({"queue":"OT","rows":[)" + tower + "]}", Mode::Dig40);
  play(rules, "hard");
  EXPECT_EQ(rules.state().well.height(), kRows);
  EXPECT_EQ(rules.state().garbage.in_well, 2);
}

TEST(TetraDig, OnlyGarbageRaisesTheLevel) {
  Rules::State state =
      position(R"({"rows":["LLL....JJJ","###....###"],"queue":"II","garbage":0})", Mode::Dig40)
          .state();
  state.lines = 9;
  state.garbage.cleared = 9;
  Rules own_row(state);
  play(own_row, "hard");
  EXPECT_EQ(own_row.state().lines, 10);
  EXPECT_EQ(own_row.state().level, 0);

  state.garbage.in_well = 1;
  Rules garbage_row(state);
  play(garbage_row, "hard");
  EXPECT_EQ(garbage_row.state().level, 1);
}

TEST(TetraDig, OnlyAFinishedRunHasAPace) {
  Rules rules =
      position(R"({"rows":["###....###","###....###"],"queue":"II","toCome":0})", Mode::Dig10);
  play(rules, "hard");
  EXPECT_EQ(rules.standing().tally("garbage"), 1);
  EXPECT_EQ(rules.standing().tally("pace"), 0);
  wait(rules, 4 * 60 - static_cast<int>(rules.state().ticks));
  play(rules, "hard");
  EXPECT_EQ(rules.standing().why, "garbage-cleared");
  EXPECT_EQ(rules.standing().tally("pace"), 30);
}

TEST(TetraDig, AHintFillsTheHoleWhereStackingWouldWaitForFour) {
  const Rules rules =
      position(R"({"rows":["#########.","#.########"],"queue":"JO","toCome":0})", Mode::Dig10);
  const Advice advice =
      as_advice(Bot(Skill::LookAhead, Random(0)).advise(rules)).value_or(Advice{});
  EXPECT_TRUE(std::ranges::contains(advice.target.cells(), Cell{9, 1}));
}

TEST(TetraDig, GarbageIsRockAndAPieceInItsHoleIsNot) {
  const ShownDig dig(position(R"({"rows":["L.........","####.####I"]})", Mode::Dig10), kBatches);
  EXPECT_EQ(dig.drawn(Rocks).size(), 8U);
  const ShownDig marathon(position(R"({"rows":["####.####I"]})"), kBatches);
  EXPECT_TRUE(marathon.drawn(Rocks).empty());
}

TEST(TetraDig, TheViewCountsDownAndTellsWhereToDig) {
  ShownDig shown(
      position(R"({"rows":["###....###","#######.##"],"queue":"IO","toCome":3})", Mode::Dig10),
      kBatches);
  EXPECT_EQ(english(shown.view.hud().stats[0].value), "5");
  shown.key("hard");
  EXPECT_TRUE(heard(shown.feedback, kCrumbleSound));
  EXPECT_EQ(english(shown.view.hud().stats[0].value), "4");
  EXPECT_TRUE(shown.description().starts_with("4 rows to dig, next hole in column 8."));

  shown.tick(24);
  shown.settle();
  shown.feedback.clear();
  shown.key("hard");
  EXPECT_TRUE(heard(shown.feedback, kRumbleSound));
  EXPECT_EQ(shown.drawn(Rocks).size(), 9U) << "the new rows are still under the floor";
  shown.settle();
  EXPECT_EQ(shown.drawn(Rocks).size(), 36U);
}

TEST(TetraDig, TheEndingCountsThePiecesOrWhatWasLeft) {
  ShownDig won(position(R"({"rows":["###....###"],"queue":"I","toCome":0})", Mode::Dig10),
               kBatches);
  won.key("hard");
  EXPECT_EQ(english(won.view.explain_ending()), "1 row dug with 1 piece.");

  ShownDig lost(position(R"({"queue":"OOOOOOO"})", Mode::Dig18), kBatches);
  while (!lost.rules.over()) {
    lost.key("hard");
    lost.tick(6);
  }
  EXPECT_TRUE(english(lost.view.explain_ending()).ends_with("18 rows were left to dig."));
}

}  // namespace quintet::tetra
