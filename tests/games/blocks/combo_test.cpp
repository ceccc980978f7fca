// cases.jsonl holds Combo's scoring and its pieces. These are its rows, twists and bots.

#include <algorithm>
#include <limits>

#include <gtest/gtest.h>

#include "games/blocks/play.hpp"
#include "games/blocks/rules/bot.hpp"
#include "games/blocks/rules/rescue.hpp"
#include "support/helpers.hpp"

namespace quintet::blocks {
namespace {

Terms combo_terms(std::uint64_t seed, std::optional<int> twist = std::nullopt) {
  return {.version = 2, .mode = static_cast<int>(Mode::Combo), .seed = seed, .twist = twist};
}

Rules twisted(std::string_view id) {
  return Rules(
      combo_terms(1, static_cast<int>(std::ranges::find(kTwistIds, id) - kTwistIds.begin())));
}

/// A Combo position, after a drop in the first column.
Rules dropped(const std::string& text) {
  Rules rules = set_up(text, Mode::Combo);
  EXPECT_TRUE(play(rules, "drop 0"));
  return rules;
}

int pieces_where(const Rules& rules, bool (*wanted)(Piece)) {
  int count = 0;
  rules.position().board.each_block(
      [&](Cell /*cell*/, Piece piece) { count += wanted(piece) ? 1 : 0; });
  return count;
}

bool is_a_stone(Piece piece) {
  return piece == kStone;
}

/// Calls `check(before, events)` for each move of a casual game under each twist, and under none.
template <class Check>
void each_combo_move(Check check) {
  constexpr int kKinds = kTwistIds.size() + 1;
  for (int seed = 0; seed < rounds(kKinds); ++seed) {
    const int kind = seed % kKinds;
    Rules rules(combo_terms(seed, kind == 0 ? std::nullopt : std::optional(kind - 1)));
    Bot bot(Skill::Casual, Random(seed));
    while (!rules.over() && rules.moves() < 100) {
      const Position before = rules.position();
      std::vector<Event> events;
      ASSERT_TRUE(rules.apply(bot.choose(rules), events));
      check(before, events);
    }
  }
}

Rules played_out(const Terms& terms, Skill skill, int most_drops) {
  Rules rules(terms);
  Bot bot(skill, Random(~terms.seed));
  std::vector<Event> events;
  while (!rules.over() && rules.moves() < most_drops) {
    events.clear();
    EXPECT_TRUE(rules.apply(bot.choose(rules), events));
  }
  return rules;
}

}  // namespace

TEST(BlocksCombo, ThePreviewIsTheFirstStepOfTheMove) {
  int specials = 0;
  each_combo_move([&](const Position& before, const std::vector<Event>& events) {
    const Cell landing = events.front().cell;
    const Preview preview =
        preview_drop(before.board, landing.column, before.current, before.lowest);
    const auto first_step = std::ranges::find_if(events, [](const Event& event) {
      return event.kind != Event::Kind::Dropped && event.kind != Event::Kind::Matched;
    });
    EXPECT_EQ(preview.landing, landing);
    EXPECT_EQ(preview.piece, std::prev(first_step)->after.board.at(landing));
    EXPECT_EQ(preview.after, first_step->after.board);
    specials += is_plain(before.current) ? 0 : 1;
  });
  EXPECT_GT(specials, 20);
}

TEST(BlocksCombo, ARowLiftsEveryPieceByOneAndNeverMerges) {
  int rows = 0;
  each_combo_move([&](const Position& /*before*/, const std::vector<Event>& events) {
    const Position& after = events.back().after;
    EXPECT_FALSE(after.board.next_merge(0));
    if (events.back().kind == Event::Kind::Pushed) {
      ++rows;
      events[events.size() - 2].after.board.each_block([&](Cell cell, Piece piece) {
        EXPECT_EQ(after.board.at({cell.column, cell.row + 1}), piece);
      });
    }
  });
  EXPECT_GT(rows, 20);
}

TEST(BlocksCombo, ARowHasOneStoneAndOneIcedBlock) {
  const Rules rules = dropped(R"({"countdown":1})");
  EXPECT_EQ(pieces_where(rules, is_a_stone), 1);
  EXPECT_EQ(pieces_where(rules, is_iced), 1);
  EXPECT_EQ(pieces_where(rules, is_plain), 3 + 1);
}

TEST(BlocksCombo, TheDealIsTheSameHoweverItIsPlayed) {
  const Rules tidy = played_out(combo_terms(3), Skill::LookAhead, 40);
  const Rules greedy = played_out(combo_terms(3), Skill::Greedy, 40);
  EXPECT_NE(tidy.score(), greedy.score());
  EXPECT_EQ(tidy.state().deal, greedy.state().deal);
}

TEST(BlocksCombo, PlaysTheSameUnderBothVersions) {
  Terms first = combo_terms(4);
  first.version = 1;
  EXPECT_EQ(Notation::write_snapshot(played_out(first, Skill::Greedy, 50)).dump(),
            Notation::write_snapshot(played_out(combo_terms(4), Skill::Greedy, 50)).dump());
}

TEST(BlocksCombo, RetiringTakesSmallBlocksOutOfIceAndLeavesStones) {
  const Rules rules =
      dropped(R"({"columns":[[1024],[],[{"ice":2},"stone"],[{"ice":4}],[]],"current":1024})");
  EXPECT_EQ(columns(rules), R"([[2048],[],["stone"],[{"ice":4}],[]])");
}

TEST(BlocksCombo, TheScoreStopsAtTheTopOf64Bits) {
  const Rules rules = dropped(R"({"columns":[[4611686018427387904],[],[],[],[]],"current":"bomb",
                                  "twist":"fireworks","combo":{"steps":99,"grace":1}})");
  EXPECT_EQ(rules.score(), std::numeric_limits<std::int64_t>::max());
}

TEST(BlocksCombo, TalliesKeepTheBestOfAStreakThatHasLapsed) {
  const Standing standing =
      dropped(R"({"columns":[[],[4,8,4,8,4,8,4],[],[],[]],"current":2,"countdown":1,
                  "combo":{"steps":6,"grace":1}})")
          .standing();
  EXPECT_EQ(standing.why, "crushed");
  EXPECT_EQ(standing.tally(kComboTally), 4);
  EXPECT_EQ(standing.tally(kStreakTally), 6);
}

TEST(BlocksTwists, QuarryIsMostlyStoneAndPaysForIt) {
  EXPECT_EQ(pieces_where(twisted("quarry"), is_a_stone), 6);
  EXPECT_EQ(dropped(R"({"twist":"quarry","columns":[[2],["stone"],[],[],[]],"current":2})").score(),
            4 + 250);
}

TEST(BlocksTwists, GlacierIsBigBlocksInIce) {
  EXPECT_EQ(pieces_where(twisted("glacier"),
                         [](Piece piece) { return is_iced(piece) && exponent_of(piece) >= 3; }),
            2 * kColumns);
}

TEST(BlocksTwists, TideBringsAPlainRowEveryNineDrops) {
  EXPECT_EQ(twisted("tide").position().combo.countdown, 9);
  const Rules rules = dropped(R"({"twist":"tide","countdown":1,"rows":6})");
  EXPECT_EQ(rules.position().combo.countdown, 9);
  EXPECT_EQ(pieces_where(rules, is_plain), kColumns + 1);
}

TEST(BlocksTwists, AvalancheTriplesEachStepUpToTheFourth) {
  const Rules rules =
      dropped(R"({"twist":"avalanche","columns":[[32,16,8,4,2],[],[],[],[]],"current":2})");
  EXPECT_EQ(rules.score(), 4 + 8 * 3 + 16 * 9 + 32 * 27 + 64 * 27);
}

TEST(BlocksTwists, FireworksEarnsBombsSoonerAndPaysMoreForThem) {
  const Rules rules =
      dropped(R"({"twist":"fireworks","columns":[[8],[],[],[],[]],"current":"bomb","charge":3})");
  EXPECT_EQ(rules.score(), 8 * 5);
  EXPECT_EQ(rules.position().next, kBomb);
}

TEST(BlocksTwists, JokersEarnsAWildForAnyChain) {
  const Rules rules = dropped(R"({"twist":"jokers","columns":[[4,2],[],[],[],[]],"current":2})");
  EXPECT_EQ(rules.position().next, kWild);
}

TEST(BlocksTwists, ASnapshotKeepsItsOwnWhateverTheTermsSay) {
  const Json snapshot = Notation::write_snapshot(twisted("tide"));
  EXPECT_EQ(Notation::read_snapshot(Field(snapshot), combo_terms(1, 0)).position(),
            twisted("tide").position());
}

TEST(BlocksComboBots, EachThatLooksTakesTheOneDropThatSurvivesTheRow) {
  const Rules rules =
      set_up(R"({"columns":[[64,32,16,8],[],[],[],[2,32,2,32,2,16,8]],"current":8,"countdown":1})",
             Mode::Combo);
  EXPECT_EQ(fatal_drops(rules), (FatalDrops{true, true, true, true, false}));
  for (const Skill skill : {Skill::Greedy, Skill::Casual, Skill::LookAhead}) {
    EXPECT_EQ(Bot(skill, Random(1)).choose(rules), command(Verb::Drop, {.column = 4}));
  }
}

TEST(BlocksComboBots, NoneKnowsTheDealOrTheRowToCome) {
  Rules rules(combo_terms(2));
  std::vector<Event> events;
  while (rules.moves() < 35) {
    Rules::State other = rules.state();
    other.deal = Random(rules.moves());
    for (const Skill skill : {Skill::Greedy, Skill::Casual, Skill::LookAhead}) {
      ASSERT_EQ(Bot(skill, Random(1)).choose(Rules(other)), Bot(skill, Random(1)).choose(rules));
    }
    ASSERT_TRUE(rules.apply(Bot(Skill::Greedy, Random(1)).choose(rules), events));
  }
}

TEST(BlocksComboBots, SkillPaysButTheRowsEndEveryGame) {
  const Rules random = played_out(combo_terms(5), Skill::Random, 600);
  const Rules casual = played_out(combo_terms(5), Skill::Casual, 600);
  const Rules best = played_out(combo_terms(5), Skill::LookAhead, 600);
  EXPECT_LT(random.score(), casual.score());
  EXPECT_LT(casual.score(), best.score());
  EXPECT_TRUE(best.over());
}

}  // namespace quintet::blocks
