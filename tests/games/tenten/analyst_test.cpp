#include "games/tenten/rules/analyst.hpp"

#include <gtest/gtest.h>

#include "games/tenten/play.hpp"
#include "support/english.hpp"

namespace quintet::tenten {
namespace {

/// A position, and what it is played for.
struct Studied {
  Rules rules;
  Objective objective;

  Appraisal appraisal(Command move) const {
    return Analyst(objective).appraise(rules, {move}, Depth::Full);
  }
  Account account(Command move) const { return Analyst(objective).account_for(rules, {move}); }
  std::string fault(Command move) const { return english(account(move).fault); }
  std::string merit(Command move) const { return english(account(move).merit); }
};

Studied studied(const std::vector<std::string>& rows, const std::string& dock,
                Mode mode = Mode::Classic) {
  return {.rules = position(rows, dock, mode)};
}

/// A level, where none of this tally is to be left.
Studied to_be_rid_of(std::string_view tally, const std::vector<std::string>& rows,
                     const std::string& dock) {
  Rules::State state = position(rows, dock, Mode::Combo).state();
  state.setup.emplace();
  const Goal goal{.tally = std::string(tally), .bound = Goal::Bound::AtMost};
  return {.rules = Rules(state), .objective = {.move_limit = 20, .goals = {goal}}};
}

Studied on_a_streak(const std::string& dock, int grace) {
  Rules::State state = position({"########.."}, dock, Mode::Combo).state();
  state.combo.streak = {.steps = 4, .longest = 4, .grace = grace};
  return {.rules = Rules(state)};
}

constexpr const char* kOneDomino = R"([["##"],null,null])";
constexpr const char* kTwoSingles = R"([["#"],["#"],null])";
constexpr Command kInTheOpen = place(0, {4, 5});

/// No line is near to full, and only the top left has room for more than a single.
std::vector<std::string> one_clearing(int width, int height) {
  std::vector<std::string> rows = chequered();
  for (int y = 0; y < height; ++y) {
    rows[y].replace(0, width, width, '.');
  }
  return rows;
}

TEST(TenTenAnalyst, NamesALineThatWasMissed) {
  EXPECT_EQ(studied({"########.."}, kOneDomino).fault(kInTheOpen),
            "This missed a chance to clear a line.");
  EXPECT_EQ(studied({"########.."}, kTwoSingles).fault(kInTheOpen),
            "With another move, these pieces could have cleared a line.");
}

TEST(TenTenAnalyst, NamesAPieceThatIsStranded) {
  const Studied game = studied(one_clearing(3, 3), R"([["#"],["###","###","###"],null])");
  EXPECT_EQ(game.fault(place(0, {1, 1})), "This left no room for your big square.");
  EXPECT_GT(game.appraisal(place(0, {1, 1})).cost, 20 * game.appraisal(place(0, {1, 1})).scale);
}

TEST(TenTenAnalyst, NamesTwoPiecesThatCannotBothFit) {
  EXPECT_EQ(
      studied(one_clearing(4, 2), R"([["#"],["##","##"],["##","##"]])").fault(place(0, {0, 0})),
      "After this, the other two pieces could not both fit.");
}

TEST(TenTenAnalyst, NamesRoomThatWasLost) {
  constexpr const char* kSingle = R"([["#"],null,null])";
  EXPECT_EQ(studied(one_clearing(3, 3), kSingle).fault(place(0, {1, 1})),
            "This left no room for a 3×3.");
  EXPECT_EQ(studied(one_clearing(5, 1), kSingle).fault(place(0, {2, 0})),
            "This left no room for a flat bar of five.");
  EXPECT_EQ(studied({".#........"}, kOneDomino).fault(place(0, {0, 1})),
            "This shut in a gap that only a single can fill.");
  EXPECT_EQ(studied({}, R"([["###","###","###"],null,null])").fault(place(0, {1, 4})),
            "This left 3 more cells too cramped for a 2×2.");
  const std::vector<std::string> crowded{"###..#....", "..#..#....", "#.##.#....", "#.###..#..",
                                         "####...##.", "#####..##.", "#####..##.", "..####....",
                                         "#.####....", "##.###..#."};
  EXPECT_EQ(studied(crowded, R"([["###"],null,["#","#","#","#"]])").fault(place(2, {9, 3})),
            "This left 2 places for a 3×3, and another move left 5.");
}

TEST(TenTenAnalyst, NamesAStreakThatCouldHaveBeenKept) {
  EXPECT_EQ(on_a_streak(kOneDomino, 1).fault(kInTheOpen),
            "This ended your ×5 combo, and a clear was there to keep it.");
  EXPECT_EQ(on_a_streak(kTwoSingles, 2).fault(kInTheOpen),
            "Another move would have set up a clear to keep your ×5 combo.");
}

TEST(TenTenAnalyst, JudgesBlitzByPointsOnceTheWaitIsOver) {
  const Rules rules =
      position({"########..", "########.."}, R"([["##","##"],null,null])", Mode::Blitz);
  const Account account = Analyst({}).account_for(rules, {std::nullopt, std::nullopt, kInTheOpen});
  EXPECT_EQ(english(account.fault), "This scored 4, and another move would have scored 34.");
  EXPECT_EQ(account.decided_at, 2);
  EXPECT_EQ(account.played.steps, Steps{kInTheOpen});
  EXPECT_EQ(account.better.name, "place 0 8 0");
}

TEST(TenTenAnalyst, RoomIsWorthNothingOnADailysLastMove) {
  Studied daily = studied(one_clearing(3, 3), R"([["#"],["###","###","###"],null])");
  daily.objective.move_limit = 1;
  EXPECT_EQ(daily.appraisal(place(1, {0, 0})).cost, 0);
  EXPECT_EQ(daily.appraisal(place(0, {1, 1})).cost, daily.appraisal(place(0, {9, 0})).cost);
}

TEST(TenTenAnalyst, JudgesALevelByItsGoal) {
  const std::vector<std::string> two_gems{"#g######..", "..........", "g........."};
  EXPECT_EQ(to_be_rid_of(kGemsLeftTally, {"#g######.."}, kOneDomino).fault(kInTheOpen),
            "Another move would have won the level right here.");
  EXPECT_EQ(to_be_rid_of(kGemsLeftTally, {"#g######.."}, kTwoSingles).fault(kInTheOpen),
            "There was a way to win the level with 2 of these pieces.");
  EXPECT_EQ(to_be_rid_of(kGemsLeftTally, two_gems, kOneDomino).fault(kInTheOpen),
            "This missed a gem that another move would have collected.");
  EXPECT_EQ(to_be_rid_of(kGemsLeftTally, two_gems, kTwoSingles).fault(kInTheOpen),
            "Another move would have set these pieces up to collect more gems.");
  EXPECT_EQ(to_be_rid_of(kCratesLeftTally, {"#X######.."}, kOneDomino).fault(kInTheOpen),
            "This missed a crate that another move would have hit.");
  EXPECT_EQ(to_be_rid_of(kGemsLeftTally, {"#g##......"}, kOneDomino).fault(kInTheOpen),
            "Another move would have left fewer gaps in the goal’s lines.");
}

TEST(TenTenAnalyst, PraisesWhatAMoveDid) {
  const Command in_the_gap = place(0, {8, 0});
  EXPECT_EQ(studied({"########.."}, kOneDomino).merit(in_the_gap), "This cleared a line.");
  EXPECT_EQ(studied({"########.."}, kTwoSingles).merit(in_the_gap),
            "This set these pieces up to clear a line.");
  EXPECT_EQ(on_a_streak(kOneDomino, 1).merit(in_the_gap), "This saved your ×5 combo just in time.");
  EXPECT_EQ(to_be_rid_of(kGemsLeftTally, {"#g######.."}, kOneDomino).merit(in_the_gap),
            "This won the level.");
}

TEST(TenTenAnalyst, TheBetterMoveMayTurnItsPiece) {
  Rules::State state =
      position({"#######..."}, R"([["#","#","#"],null,null])", Mode::Combo).state();
  state.dock[0] = state.dock[0].transform([](Piece bar) {
    bar.turnable = true;
    return bar;
  });
  EXPECT_EQ(Studied{.rules = Rules(state)}.account(kInTheOpen).better.name, "place-90 0 7 0");
}

TEST(TenTenAnalyst, TheBestPlanCostsNothingInEitherOrder) {
  const Studied game = studied({"#######..."}, R"([["#"],["##"],null])");
  for (const Command move : {place(0, {7, 0}), place(1, {8, 0})}) {
    EXPECT_EQ(game.appraisal(move).cost, 0);
    EXPECT_GT(game.appraisal(move).margin, 0);
    EXPECT_TRUE(game.account(move).fault.empty());
  }
}

TEST(TenTenAnalyst, NothingIsLostWhenEveryMoveLoses) {
  const Appraisal last =
      studied(chequered(), R"([["#"],["###","###","###"],null])").appraisal(place(0, {1, 0}));
  EXPECT_EQ(last.cost, 0);
  EXPECT_EQ(last.health, 0);
}

TEST(TenTenAnalyst, TheVerdictOwesNothingToTheUnseenDeal) {
  Studied game = studied({"########.."}, kOneDomino, Mode::Combo);
  const Appraisal first = game.appraisal(kInTheOpen);
  const std::string fault = game.fault(kInTheOpen);
  EXPECT_GT(first.cost, 0);
  bool luck_differs = false;
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    Analyst::redeal(game.rules, Random(seed));
    const Appraisal again = game.appraisal(kInTheOpen);
    EXPECT_EQ(again.cost, first.cost);
    EXPECT_EQ(game.fault(kInTheOpen), fault);
    luck_differs = luck_differs || again.luck != first.luck;
  }
  EXPECT_TRUE(luck_differs);
}

}  // namespace
}  // namespace quintet::tenten
