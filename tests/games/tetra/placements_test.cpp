// The quick searches, held to `Routes`, which tries one key at a time through the rules' own moves.

#include "games/tetra/rules/placements.hpp"

#include <set>

#include <gtest/gtest.h>

#include "games/tetra/rules/routes.hpp"
#include "games/tetra/rules/spin_slots.hpp"
#include "support/helpers.hpp"

namespace quintet::tetra {
namespace {

using CellSet = std::set<std::pair<int, int>>;

CellSet filled_by(const Piece& piece) {
  CellSet cells;
  for (const Cell cell : piece.cells()) {
    cells.emplace(cell.x, cell.y);
  }
  return cells;
}

/// From two to four cells a row, which leaves many caves that only a kick leads into.
Well scattered_well(int rows, Random& random) {
  Well well;
  for (int left = rows * (2 + random.below(3)); left > 0; --left) {
    const int x = random.below(kColumns);
    well.fill({x, random.below(rows)});
  }
  return well;
}

void expect_the_places_of_routes(const Well& well, const Piece& start) {
  std::set<CellSet> steered;
  for (const Routes routes(well, start, false); const Routes::Stop& stop : routes.stops()) {
    if (!well.fits(stop.piece.moved({0, -1}))) {
      steered.insert(filled_by(stop.piece));
    }
  }
  const Placements placements(well, start);
  std::set<CellSet> flooded;
  placements.each([&](const Piece& piece) { flooded.insert(filled_by(piece)); });
  EXPECT_EQ(flooded, steered);
  EXPECT_EQ(placements.count(), std::ssize(steered));
}

TEST(TetraPlacements, AreCountedAsAPublicGeneratorCountsThem) {
  constexpr std::array kQueue{Kind::I, Kind::O, Kind::L, Kind::J};
  constexpr std::array kCounts{17, 153, 5266, 188'374};
  for (std::size_t length = 1; length <= kQueue.size(); ++length) {
    EXPECT_EQ(count_sequences({}, std::span(kQueue).first(length)), kCounts[length - 1]);
  }
}

/// The heights lie on both sides of `kLowStackRows`, where one flood gives way to the other.
TEST(TetraPlacements, AreJustThoseThatThePieceCanBeSteeredTo) {
  Random random(1);
  for (int round = 0; round < rounds(210); ++round) {
    SCOPED_TRACE(round);
    const Well well = scattered_well(6 + round % 12, random);
    const Piece piece = entering(static_cast<Kind>(round % kKindCount));
    expect_the_places_of_routes(well, piece);
  }
}

TEST(TetraPlacements, AreFoundForAPieceThatIsOnItsWay) {
  Random random(2);
  for (int round = 0; round < rounds(70); ++round) {
    SCOPED_TRACE(round);
    const Well well = scattered_well(8, random);
    const Routes routes(well, entering(static_cast<Kind>(round % kKindCount)), false);
    const int stop = random.below(static_cast<int>(routes.stops().size()));
    expect_the_places_of_routes(well, routes.stops()[stop].piece);
  }
}

TEST(TetraPlacements, AFullSpinThatABotCountsOnHasARouteThatEndsInATurn) {
  Random random(3);
  int spins = 0;
  for (int round = 0; round < rounds(40); ++round) {
    const Well well = scattered_well(6, random);
    const Routes routes(well, entering(Kind::T), false);
    Placements(well, Kind::T).each([&](const Piece& place) {
      if (spin_into(well, skyline_of(well), place) == Spin::Full) {
        ++spins;
        const std::vector<Routes::Step> steps = routes.steps_to_lock(well, place);
        EXPECT_EQ(steps.at(0).from, place);
        EXPECT_TRUE(turn_of(steps.at(1).verb));
      }
    });
  }
  EXPECT_GT(spins, 5);
}

}  // namespace
}  // namespace quintet::tetra
