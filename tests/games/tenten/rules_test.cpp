#include <algorithm>
#include <numeric>

#include <gtest/gtest.h>

#include "games/tenten/play.hpp"
#include "games/tenten/rules/bot.hpp"
#include "support/helpers.hpp"

namespace quintet::tenten {
namespace {

Cells scattered(Random& random, int percent) {
  Cells cells;
  for (const Cell cell : kGrid) {
    cells = random.below(100) < percent ? cells | Cells(cell) : cells;
  }
  return cells;
}

/// Tries every order and every place.
// NOLINTNEXTLINE(misc-no-recursion): it is three deep.
bool can_all_be_placed(const Dock& dock, Cells filled) {
  for (int slot = 0; slot < kSlots; ++slot) {
    Dock rest = dock;
    if (const std::optional<Piece> next = std::exchange(rest[slot], std::nullopt)) {
      for (const Cell corner : places_for(*next, filled)) {
        if (can_all_be_placed(rest, try_placing(*next, corner, filled).left)) {
          return true;
        }
      }
    }
  }
  return dock == Dock{};
}

double mean_cells(const Chances& chances) {
  const double cells = std::inner_product(
      chances.begin(), chances.end(), kPieces.begin(), 0.0, std::plus(),
      [](int weight, const Piece& dealt) { return weight * dealt.cells.count(); });
  return cells / std::reduce(chances.begin(), chances.end());
}

std::int64_t bot_score(Skill skill, Mode mode, std::uint64_t seed, int most_moves) {
  Rules rules(Terms{.mode = static_cast<int>(mode), .seed = seed});
  Bot bot(skill, Random(seed));
  std::vector<Event> events;
  while (!rules.over() && rules.moves() < most_moves) {
    EXPECT_TRUE(rules.apply(bot.choose(rules).value_or(Command{.verb = -1}), events));
  }
  return rules.score();
}

std::string complaint_about(const std::string& text) {
  const Json json = Json::parse(text);
  return complaint([&] { Notation::read_position(Field(json), Rules(Terms{.seed = 1})); });
}

TEST(TenTenBoard, PlacesAgreeWithLookingAtEachCell) {
  Random random(1);
  for (int round = 0; round < rounds(6); ++round) {
    const Cells filled = scattered(random, 10 * (round % 6));
    for (const Piece& dealt : kPieces) {
      Cells expected;
      for (const Cell corner : kGrid) {
        bool fits = true;
        for (const Cell part : dealt.cells) {
          const Cell cell{corner.x + part.x, corner.y + part.y};
          fits = fits && cell.on_grid() && !filled.has(cell);
        }
        expected = fits ? expected | Cells(corner) : expected;
      }
      ASSERT_TRUE(places_for(dealt, filled) == expected);
    }
  }
}

TEST(TenTenRules, LinesScoreFiveRTimesRPlusOne) {
  std::vector<std::string> rows;
  for (const int points : {10, 30, 60, 100, 150}) {
    rows.emplace_back(".#########");
    Rules rules = position(rows, R"([["#","#","#","#","#"],null,null])");
    ASSERT_TRUE(play(rules, 0, {0, 0}));
    EXPECT_EQ(rules.score(), 5 + points);
    EXPECT_EQ(rules.state().lines, std::ssize(rows));
  }
}

TEST(TenTenRules, TheThirdPieceRefillsTheDockAndTheNewPiecesDecideTheEnd) {
  int endings = 0;
  for (int seed = 0; seed < 30; ++seed) {
    Rules::State state = position(chequered(), R"([null,["#"],null])").state();
    state.deal = Random(seed);
    Rules rules(state);
    ASSERT_TRUE(play(rules, 1, {1, 0}));
    EXPECT_EQ(std::ranges::count(rules.dock(), std::optional<Piece>()), 0);
    EXPECT_EQ(rules.over(), !std::ranges::contains(rules.dock(), std::optional(kPieces[0])));
    endings += rules.over() ? 1 : 0;
  }
  EXPECT_GT(endings, 0);
  EXPECT_LT(endings, 30);
}

TEST(TenTenDeal, NoTwoPiecesAreTheSame) {
  for (const Piece& dealt : kPieces) {
    EXPECT_EQ(std::ranges::count(kPieces, dealt.cells, &Piece::cells), 1);
  }
}

TEST(TenTenDeal, OriginalDealsNineteenShapesOutOfFortyTwoAtAnyScore) {
  constexpr Chances kPublished{2, 3, 3, 3, 3, 2, 2, 2, 2, 6, 2, 2, 2, 2, 2, 1, 1, 1, 1};
  EXPECT_EQ(std::reduce(kPublished.begin(), kPublished.end()), 42);
  EXPECT_EQ(chances_for(tuning_of(1), Mode::Original, 0), kPublished);
  EXPECT_EQ(chances_for(tuning_of(1), Mode::Original, 100'000), kPublished);
}

TEST(TenTenDeal, ClassicDealsEveryPieceAndLargerOnesAsTheScoreGrows) {
  double last = 0;
  for (const int score : {0, 1000, 2000, 3000}) {
    const Chances chances = chances_for(tuning_of(1), Mode::Classic, score);
    EXPECT_GT(std::ranges::min(chances), 0);
    EXPECT_GT(mean_cells(chances), last);
    EXPECT_EQ(chances_for(tuning_of(1), Mode::Blitz, score), chances);
    last = mean_cells(chances);
  }
  EXPECT_EQ(chances_for(tuning_of(1), Mode::Classic, std::int64_t{1} << 50),
            chances_for(tuning_of(1), Mode::Classic, 3000));
}

TEST(TenTenDeal, RelaxedDealsOnlyTriosThatCanAllBePlaced) {
  Random random(2);
  int unfair_in_classic = 0;
  for (int round = 0; round < rounds(150); ++round) {
    const Cells filled = scattered(random, 45 + round % 45);
    ASSERT_TRUE(can_all_be_placed(deal(tuning_of(1), Mode::Relaxed, round, filled, random), filled))
        << round;
    unfair_in_classic +=
        can_all_be_placed(deal(tuning_of(1), Mode::Classic, 0, filled, random), filled) ? 0 : 1;
  }
  EXPECT_GT(unfair_in_classic, 15) << "the grids must be crowded enough to tell";
}

TEST(TenTenDeal, ARelaxedPositionWithNoDockGetsAFairOne) {
  const Rules crowded = position(chequered(), "null", Mode::Relaxed);
  EXPECT_TRUE(can_all_be_placed(crowded.dock(), crowded.board().filled()));
  EXPECT_TRUE(position({kSide, "##########"}, "null", Mode::Relaxed).over());
}

TEST(TenTenBot, EachSkillBeatsTheOneBelow) {
  const auto total = [](Skill skill) {
    return bot_score(skill, Mode::Classic, 1, 120) + bot_score(skill, Mode::Classic, 2, 120) +
           bot_score(skill, Mode::Classic, 3, 120);
  };
  const std::int64_t greedy = total(Skill::Greedy);
  EXPECT_LT(total(Skill::Random), greedy);
  EXPECT_LT(greedy, total(Skill::LookAhead));
}

TEST(TenTenBot, LookAheadClearsALineToMakeRoomForThePieceThatDoesNotFit) {
  std::vector<std::string> rows = chequered();
  rows[4] = "####.#####";
  const Rules rules = position(rows, R"([["#####"],["#"],null])");
  EXPECT_EQ(Bot(Skill::LookAhead, Random(1)).choose(rules), place(1, {4, 4}));
}

TEST(TenTenNotation, APieceTakesItsColourFromItsShapeAndLeavesItOnTheGrid) {
  Rules rules = position({"Cz#......."}, R"([["QQ","QQ"],[".#.","###",".#."],["#"]])");
  ASSERT_TRUE(play(rules, 0, {3, 0}) && play(rules, 1, {5, 0}));
  const Json written = Notation::write_position(rules);
  EXPECT_EQ(Field(written)["rows"].items(kSide, kSide)[0].text(), "C##CC.#...");
}

TEST(TenTenNotation, BadPositionsAreRefusedByName) {
  EXPECT_EQ(complaint_about(R"({"rows":[]})"), "rows: expected a list of 10 items, found []");
  EXPECT_EQ(complaint_about(R"({"dock":[null,["##","#"],null]})"),
            R"(dock[1][1]: expected a row of 2, each ".", "#" or a letter, found "#")");
  for (const std::string shape : {R"(["#.#"])", R"([".#"])", R"(["#","."])", R"(["."])"}) {
    EXPECT_EQ(complaint_about(R"({"dock":[null,null,)" + shape + "]}"),
              "dock[2]: expected one connected shape with no empty edge, found " + shape);
  }
  for (const std::string shape : {R"(["######"])", R"([""])", R"(["7"])", "[]", "3"}) {
    EXPECT_TRUE(complaint_about(R"({"dock":[null,null,)" + shape + "]}").starts_with("dock[2]"));
  }
}

TEST(TenTenNotation, AFormatOneSaveOpensWhole) {
  const Json saved = Json::parse(read_file("tests/games/tenten/fixtures/format-1/blitz.json"));
  const Rules rules =
      Notation::read_snapshot(Field(saved), {.mode = static_cast<int>(Mode::Blitz)});
  EXPECT_EQ(Notation::write_snapshot(rules).dump(), saved.dump());
  EXPECT_EQ(rules.moves(), 40);
  EXPECT_EQ(rules.seconds_left(), 120);
  EXPECT_FALSE(rules.over());
}

}  // namespace
}  // namespace quintet::tenten
