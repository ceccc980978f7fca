#include "games/sitting.hpp"
#include "games/tetra/play.hpp"
#include "games/tetra/rules/bot.hpp"
#include "games/tetra/view/palette.hpp"
#include "games/tetra/view/view.hpp"

namespace quintet::tetra {
namespace {

using Seat = Sitting<Rules, View>;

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
  Seat seat(ready_for_four(R"("queue":"SZ","hold":"I","level":-1)"), kBatches);
  const std::string before = Notation::write_snapshot(seat.rules).dump();
  seat.view.suggest(advice_for(seat.rules));
  EXPECT_FALSE(seat.view.at_rest());
  seat.settle();
  EXPECT_EQ(Notation::write_snapshot(seat.rules).dump(), before);
  EXPECT_TRUE(seat.description().starts_with("Hint: hold first, then I ")) << seat.description();
  EXPECT_TRUE(seat.gold_at(kNarrow.hold.centre()));

  seat.key("hold");
  EXPECT_TRUE(seat.description().starts_with("Hint: I "));
  EXPECT_FALSE(seat.gold_at(kNarrow.hold.centre()));
  EXPECT_FALSE(seat.gold().empty());
  seat.key("hard");
  EXPECT_TRUE(seat.gold().empty());
  EXPECT_FALSE(seat.description().contains("Hint"));
}

TEST(TetraHint, GoesWhenThePieceIsHeldInsteadOrHasPassedItsWay) {
  const Advice on_the_tower{.target = {Kind::O, 0, {0, 3}}};
  for (const std::string_view key : {"hold", "down"}) {
    Seat seat(position(R"({"rows":["##........","##........","##........"],"queue":"OT"})"),
              kBatches);
    seat.view.suggest(as_command(on_the_tower));
    seat.settle();
    EXPECT_TRUE(seat.gold_at(centre_of({0, 3})) && seat.gold_at(centre_of({1, 4})));
    EXPECT_TRUE(seat.description().starts_with("Hint: O flat, from column 1, row 4. Level"));
    while (key == "down" && seat.rules.piece().bottom() > 3) {
      seat.apply(command(Verb::Down));
    }
    EXPECT_FALSE(seat.gold().empty());
    seat.apply(command(key == "down" ? Verb::Down : Verb::Hold));
    EXPECT_TRUE(seat.gold().empty()) << key;
  }
}

TEST(TetraHint, AdviceForAnEarlierPieceOrForNoneIsIgnored) {
  Seat seat(position(R"({"queue":"OOO"})"), kBatches);
  const Command late = as_command({.target = {Kind::O, 0, {0, 0}}});
  seat.key("hard");
  seat.tick(10);
  for (const Command advice :
       {late, Command{}, Command{.verb = late.verb, .arguments = {0, 99, 1}}}) {
    seat.view.suggest(advice);
    EXPECT_TRUE(seat.gold().empty());
  }
}

TEST(TetraHint, BetweenPiecesItIsForTheOneAboutToEnter) {
  Seat seat(position(R"({"queue":"OTL"})"), kBatches);
  seat.key("hard");
  EXPECT_EQ(read_advice(seat.rules).target.kind, Kind::T);
  seat.view.suggest(advice_for(seat.rules));
  seat.tick(10);
  EXPECT_TRUE(seat.description().starts_with("Hint: T "));

  // A hold that waits, with nothing held, brings a piece that the player may not have seen.
  seat.key("hard");
  seat.key("hold");
  EXPECT_EQ(as_advice(advice_for(seat.rules)), std::nullopt);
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
    Seat seat(position(R"({"queue":"OT","level":-1})"), kBatches);
    seat.view.suit({.calm = calm});
    const Framing before = seat.view.framing();
    seat.key("left");
    seat.key("hard");
    seat.view.advance(0.05F);
    EXPECT_EQ(seat.view.framing().bounds == before.bounds, calm);
    EXPECT_EQ(seat.view.framing().eye == before.eye, calm);
    EXPECT_EQ(seat.drawn(Cubes, calm).back().colour == colour_of(Kind::O), calm);
  }
}

TEST(TetraCalm, AClearedRowShrinksWhereItStands) {
  for (const bool calm : {false, true}) {
    Seat seat(position(R"({"rows":["###....###"],"queue":"IT","level":-1})"), kBatches);
    seat.key("hard");
    seat.view.advance(0.1F);
    const auto in_the_row = [](const Instance& cube) { return cube.transform[3].y == 0.5F; };
    EXPECT_EQ(std::ranges::count_if(seat.drawn(Cubes, calm), in_the_row), calm ? kColumns : 0);
  }
}

}  // namespace quintet::tetra
