#include "games/rules_and_view.hpp"
#include "games/tetra/play.hpp"
#include "games/tetra/rules/bot.hpp"
#include "games/tetra/rules/spin_slots.hpp"
#include "games/tetra/view/palette.hpp"
#include "games/tetra/view/view.hpp"

namespace quintet::tetra {
namespace {

using Shown = RulesAndView<Rules, View>;

/// Four rows that wait for an I on the right.
Rules ready_for_four(const std::string& rest) {
  return position(R"({"rows":["#########.","#########.","#########.","#########."],)" + rest + "}");
}

Command advice_for(const Rules& rules) {
  return Bot(Skill::LookAhead, Random(0)).advise(rules);
}

Advice read_advice(const Rules& rules) {
  return as_advice(advice_for(rules)).value_or(Advice{.move = -1});
}

/// Lets the bot make one command or wait one tick, and returns what came of it.
Rules::Events step(Bot& bot, Rules& rules) {
  Rules::Events events;
  if (const std::optional<Command> choice = bot.choose(rules)) {
    EXPECT_TRUE(rules.apply(*choice, events));
  } else {
    rules.tick(events);
  }
  return events;
}

}  // namespace

TEST(TetraHint, MarksTheTargetAndAsksForAHoldUntilItIsMade) {
  Shown shown(ready_for_four(R"("queue":"SZ","hold":"I","level":-1)"), kBatches);
  const std::string before = Notation::write_snapshot(shown.rules).dump();
  shown.view.suggest(advice_for(shown.rules));
  EXPECT_FALSE(shown.view.at_rest());
  shown.settle();
  EXPECT_EQ(Notation::write_snapshot(shown.rules).dump(), before);
  EXPECT_TRUE(shown.description().starts_with("Hint: hold first, then I ")) << shown.description();
  EXPECT_TRUE(shown.gold_at(layout_for(Shown::kRoom).hold.centre()));

  shown.key("hold");
  EXPECT_TRUE(shown.description().starts_with("Hint: I "));
  EXPECT_FALSE(shown.gold_at(layout_for(Shown::kRoom).hold.centre()));
  EXPECT_FALSE(shown.gold().empty());
  shown.key("hard");
  EXPECT_TRUE(shown.gold().empty());
  EXPECT_FALSE(shown.description().contains("Hint"));
}

TEST(TetraHint, GoesWhenThePieceIsHeldInsteadOrHasPassedItsWay) {
  const Advice on_the_tower{.target = {Kind::O, 0, {0, 3}}};
  for (const std::string_view key : {"hold", "down"}) {
    Shown shown(position(R"({"rows":["##........","##........","##........"],"queue":"OT"})"),
                kBatches);
    shown.view.suggest(as_command(on_the_tower));
    shown.settle();
    EXPECT_TRUE(shown.gold_at(centre_of({0, 3})) && shown.gold_at(centre_of({1, 4})));
    EXPECT_TRUE(shown.description().starts_with("Hint: O flat, from column 1, row 4. Level"));
    while (key == "down" && shown.rules.piece().bottom() > 3) {
      shown.apply(command(Verb::Down));
    }
    EXPECT_FALSE(shown.gold().empty());
    shown.apply(command(key == "down" ? Verb::Down : Verb::Hold));
    EXPECT_TRUE(shown.gold().empty()) << key;
  }
}

TEST(TetraHint, AdviceForAnEarlierPieceOrForNoneIsIgnored) {
  Shown shown(position(R"({"queue":"OOO"})"), kBatches);
  const Command late = as_command({.target = {Kind::O, 0, {0, 0}}});
  shown.key("hard");
  shown.tick(10);
  for (const Command advice :
       {late, Command{}, Command{.verb = late.verb, .arguments = {0, 99, 1}}}) {
    shown.view.suggest(advice);
    EXPECT_TRUE(shown.gold().empty());
  }
}

TEST(TetraHint, BetweenPiecesItIsForTheOneAboutToEnter) {
  Shown shown(position(R"({"queue":"OTL"})"), kBatches);
  shown.key("hard");
  EXPECT_EQ(read_advice(shown.rules).target.kind, Kind::T);
  shown.view.suggest(advice_for(shown.rules));
  shown.tick(10);
  EXPECT_TRUE(shown.description().starts_with("Hint: T "));

  // A hold that waits, with nothing held, brings a piece that the player may not have seen.
  shown.key("hard");
  shown.key("hold");
  EXPECT_EQ(as_advice(advice_for(shown.rules)), std::nullopt);
}

TEST(TetraHint, IsWhereTheBotLocksAndReadsOnlyOneNextPiece) {
  Rules rules = position(R"({"queue":"TJSLOZI","level":19})");
  Bot bot(Skill::LookAhead, Random(0));
  while (rules.moves() < 8) {
    Rules::State other = rules.state();
    other.deal = Random(rules.moves());
    std::fill(other.queue.begin() + 1, other.queue.end(), Kind::S);
    const Advice advice = read_advice(rules);
    ASSERT_EQ(read_advice(Rules(other)), advice);

    const bool had_piece = rules.has_piece();
    for (const Event& event : step(bot, rules)) {
      if (had_piece && event.type == Event::Type::Locked) {
        EXPECT_TRUE(std::ranges::is_permutation(event.to.cells(), advice.target.cells()));
      }
    }
  }
}

TEST(TetraHint, TakesASpinAndSetsOneUp) {
  const Rules ready = position(R"({"rows":["####......","###...####","####.#####"],"queue":"TO"})");
  EXPECT_EQ(read_advice(ready).target, (Piece{Kind::T, 2, {3, 0}}));

  Rules::State state =
      position(R"({"rows":["###...####","####.#####"],"queue":"ZT","hold":"O"})").state();
  const Advice roof = read_advice(Rules(state));
  state.well.lock(roof.target);
  EXPECT_EQ(best_spin_slot(state.well, skyline_of(state.well)).value_or(SpinSlot()).lines, 2);
}

TEST(TetraHint, UnderGentleGravityItStillReadsOnlyOneNextPiece) {
  Rules rules(Terms{.seed = 3});
  Bot bot(Skill::Greedy, Random(0));
  while (rules.moves() < 4) {
    Rules::State other = rules.state();
    std::fill(other.queue.begin() + 1, other.queue.end(), Kind::T);
    ASSERT_EQ(read_advice(Rules(other)), read_advice(rules));
    for (const std::int64_t move = rules.moves(); rules.moves() == move || !rules.has_piece();) {
      step(bot, rules);
    }
  }
}

TEST(TetraBot, LookAheadClearsMostOfItsLinesFourAtATimeAtAnySpeed) {
  for (const int level : {0, 9, 12, 19}) {
    Rules rules = position(R"({"level":)" + std::to_string(level) + "}");
    Bot bot(Skill::LookAhead, Random(0));
    int by_fours = 0;
    while (!rules.over() && rules.moves() < 45) {
      for (const Event& event : step(bot, rules)) {
        by_fours += event.clear.lines == 4 ? 4 : 0;
      }
    }
    EXPECT_FALSE(rules.over());
    EXPECT_GT(2 * by_fours, rules.state().lines) << "level " << level;
  }
}

TEST(TetraCalm, TheCameraKeepsStillAndALockDoesNotFlash) {
  for (const bool calm : {false, true}) {
    Shown shown(position(R"({"queue":"OT","level":-1})"), kBatches);
    shown.view.suit({.calm = calm});
    const Framing before = shown.view.framing();
    shown.key("left");
    shown.key("hard");
    shown.view.advance(0.05F);
    EXPECT_EQ(shown.view.framing().bounds == before.bounds, calm);
    EXPECT_EQ(shown.view.framing().eye == before.eye, calm);
    EXPECT_EQ(shown.drawn(Cubes, calm).back().colour == colour_of(Kind::O), calm);
  }
}

TEST(TetraCalm, AClearedRowShrinksWhereItStands) {
  for (const bool calm : {false, true}) {
    Shown shown(position(R"({"rows":["###....###"],"queue":"IT","level":-1})"), kBatches);
    shown.key("hard");
    shown.view.advance(0.1F);
    const auto in_the_row = [](const Instance& cube) { return cube.transform[3].y == 0.5F; };
    EXPECT_EQ(std::ranges::count_if(shown.drawn(Cubes, calm), in_the_row), calm ? kColumns : 0);
  }
}

}  // namespace quintet::tetra
