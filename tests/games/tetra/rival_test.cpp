// How strong each rival is takes many games to tell, and is measured by `./run cli match`.

#include "games/tetra/rules/rival.hpp"

#include <gtest/gtest.h>

#include "games/tetra/play.hpp"
#include "games/tetra/rules/spin_slots.hpp"

namespace quintet::tetra {
namespace {

enum Rank : std::uint8_t { Snail, Duckling, Beaver, Frog, Badger, Octopus, Owl, Dragon };

/// Lets a rival play `pieces` more, and returns their locks.
std::vector<Event> locks_by(Rival rival, Rules& rules, int pieces) {
  Rules::Events events;
  for (const std::int64_t last = rules.moves() + pieces; !rules.over() && rules.moves() < last;) {
    if (const std::optional<Command> command = rival.choose(rules)) {
      EXPECT_TRUE(rules.apply(*command, events));
    } else {
      rules.tick(events);
    }
  }
  std::erase_if(events, [](const Event& event) { return event.type != Event::Type::Locked; });
  return events;
}

Rules played_alone(Rank rank, int pieces) {
  Rules rules = position("{}", Mode::Versus);
  locks_by(Rival(rank, Random(1)), rules, pieces);
  return rules;
}

TEST(TetraRival, TheLadderRunsFromUnderHalfAPieceASecondToOverTwo) {
  constexpr int kPieces = 10;
  EXPECT_GT(played_alone(Snail, kPieces).state().ticks, 120 * kPieces);
  EXPECT_LT(played_alone(Dragon, kPieces).state().ticks, 30 * kPieces);
}

TEST(TetraRival, SeesNeitherTheSixthPieceNorTheHolesToCome) {
  for (int rank = 0; rank < kRivals; ++rank) {
    Rules rules = position(R"({"queue": "SZOJLSI", "hold": "Z", "incoming": 3})", Mode::Versus);
    Rules::State state = rules.state();
    state.queue[Rules::kVersusPreviews] = Kind::T;
    state.deal = Random(99);
    state.garbage.holes = Random(99);
    const int hole = (state.duel.threat.volleys().front().hole + 5) % kColumns;
    state.duel.threat = {};
    state.duel.threat.add({.rows = 3, .hole = hole});
    Rules other(state);
    EXPECT_EQ(locks_by(Rival(rank, Random(1)), rules, 1).at(0).to,
              locks_by(Rival(rank, Random(1)), other, 1).at(0).to);
  }
}

TEST(TetraRival, TheSnailClearsSinglesWhereTheBeaverWaitsForFours) {
  const Rules snail = played_alone(Snail, 40);
  EXPECT_GT(snail.state().lines, 8);
  EXPECT_EQ(snail.state().counts.fours, 0);
  const Rules beaver = played_alone(Beaver, 40);
  EXPECT_GT(2 * 4 * beaver.state().counts.fours, beaver.state().lines);
}

TEST(TetraRival, TheFrogMakesALongCombo) {
  Rules rules = position("{}", Mode::Versus);
  const std::vector<Event> locks = locks_by(Rival(Frog, Random(1)), rules, 30);
  EXPECT_TRUE(std::ranges::any_of(locks, [](const Event& lock) { return lock.clear.combo >= 4; }));
}

TEST(TetraRival, TheBadgerDigsOut) {
  Rules rules = position(R"({"rows": ["#.########", "######.###", "###.######", "########.#"]})",
                         Mode::Versus);
  locks_by(Rival(Badger, Random(1)), rules, 16);
  EXPECT_EQ(rules.state().garbage.in_well, 0);
}

TEST(TetraRival, TheOctopusSetsUpSpins) {
  EXPECT_GE(played_alone(Octopus, 24).state().counts.spins, 2);
}

TEST(TetraRival, SteersIntoATripleThatOnlyTheLastKickReaches) {
  Rules rules = position(R"({"queue": "TOOOOO", "hold": "O", "rows":
      ["##........", "#.........", "#.########", "#..#######", "#.########"]})",
                         Mode::Versus);
  const Well& well = rules.state().well;
  EXPECT_EQ(best_spin_slot(well, skyline_of(well)).value_or(SpinSlot()).lines, 3);
  const Style glance{.foresight = {.previews = 0}};
  EXPECT_EQ(locks_by(Rival(glance, Random(1)), rules, 1).at(0).sent, 6);
}

TEST(TetraRival, PlaysOnToTheEndOfAGameThatCannotBeSaved) {
  for (const Rank rank : {Snail, Frog, Dragon}) {
    Rules rules = position(R"({"incoming": 100})", Mode::Versus);
    locks_by(Rival(rank, Random(1)), rules, 20);
    EXPECT_TRUE(rules.over());
  }
}

}  // namespace
}  // namespace quintet::tetra
