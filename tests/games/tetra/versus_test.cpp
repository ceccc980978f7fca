// cases.jsonl holds the attack table and cancelling. These are the finer points of Versus.

#include <gtest/gtest.h>

#include "games/tetra/play.hpp"
#include "support/helpers.hpp"

namespace quintet::tetra {
namespace {

Rules attacked(Rules rules, std::initializer_list<int> attacks) {
  Rules::Events events;
  for (const int rows : attacks) {
    EXPECT_TRUE(rules.apply(incoming(rows), events));
  }
  return rules;
}

Rules new_versus(std::uint64_t seed) {
  return Rules(Terms{.mode = static_cast<int>(Mode::Versus), .seed = seed});
}

Rules reloaded_versus(const Json& snapshot) {
  return Notation::read_snapshot(Field(snapshot), {.mode = static_cast<int>(Mode::Versus)});
}

TEST(TetraVersus, AnAttackKeepsOneHoleThoughItRisesInTwoParts) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Rules rules = attacked(new_versus(seed), {3, 7});
    wait(rules, 30);
    play(rules, "hard hard");
    const Well& well = rules.state().well;
    ASSERT_EQ(rules.state().garbage.in_well, 10);
    for (int row = 1; row < 10; ++row) {
      EXPECT_EQ(well.gap_in(row) == well.gap_in(row - 1), row != 7);
    }
  }
}

TEST(TetraVersus, AttackDoesNotChangeThePieces) {
  Rules calm = new_versus(4);
  Rules besieged = attacked(calm, {1, 1, 1});
  play(calm, "hard hard hard hard");
  play(besieged, "hard hard hard hard");
  EXPECT_EQ(calm.state().queue, besieged.state().queue);
}

TEST(TetraVersus, OnlyRipeRowsRise) {
  Rules rules = attacked(new_versus(1), {2});
  wait(rules, 30);
  rules = attacked(rules, {3});
  EXPECT_EQ(rules.state().duel.threat.ripe_rows(), 2);

  Rules::Events events;
  rules.apply(command(Verb::Hard), events);
  EXPECT_EQ(events.back().type, Event::Type::GarbageRose);
  EXPECT_EQ(events.back().garbage, 2);
  EXPECT_EQ(rules.exchange().waiting, 3);
}

TEST(TetraVersus, ALockTellsWhatItCancelledAndWhatItSent) {
  Rules rules = position(R"({"rows": ["####..####", "####..####"], "queue": "OT", "incoming": 3})",
                         Mode::Versus);
  EXPECT_EQ(rules.exchange().peril, 25);
  Rules::Events events;
  rules.apply(command(Verb::Hard), events);
  EXPECT_EQ(events.back().cancelled, 3);
  EXPECT_EQ(events.back().sent, 7);
  EXPECT_EQ(rules.exchange(),
            (Exchange{.attack = 10, .best_attack = 10, .sent = 7, .received = 3}));
}

TEST(TetraVersus, MoreAttacksThanThereIsRoomForLoseNoRows) {
  Rules rules = new_versus(1);
  for (int count = 0; count < 2 * Threat::kMostVolleys; ++count) {
    rules = attacked(rules, {2});
  }
  EXPECT_EQ(rules.exchange().waiting, 4 * Threat::kMostVolleys);
}

TEST(TetraVersus, ABoardThatIsLeftAloneUnderAttackIsLost) {
  Rules rules = attacked(new_versus(1), {kMostIncoming});
  wait(rules, 60 * 60);
  EXPECT_TRUE(rules.over());
  Rules::Events events;
  EXPECT_FALSE(rules.apply(incoming(1), events));
}

TEST(TetraVersus, TheLevelNeverRises) {
  Rules::State state = position(R"({"rows": ["###....###"], "queue": "IO"})", Mode::Versus).state();
  state.lines = 9;
  Rules rules(state);
  play(rules, "hard");
  EXPECT_EQ(rules.state().lines, 10);
  EXPECT_EQ(rules.state().level, 0);
}

TEST(TetraVersus, ASaveWithAttackWaitingGoesOnIdentically) {
  Rules rules = attacked(new_versus(2), {5, 6});
  wait(rules, 30);
  play(rules, "hard");
  rules = attacked(rules, {1});
  Rules loaded = reloaded_versus(Notation::write_snapshot(rules));
  for (Rules* each : {&rules, &loaded}) {
    *each = attacked(*each, {2});
    play(*each, "hard half hard");
  }
  EXPECT_EQ(loaded.exchange(), rules.exchange());
  EXPECT_EQ(Notation::write_snapshot(loaded), Notation::write_snapshot(rules));
}

TEST(TetraVersus, ASaveWithAHoleOutsideTheWellIsRefused) {
  std::string text = Notation::write_snapshot(attacked(new_versus(2), {5})).dump();
  text.insert(text.find(R"("hole":)") + 7, "1");
  EXPECT_TRUE(complaint([&] { reloaded_versus(Json::parse(text)); }).contains("hole"));
}

}  // namespace
}  // namespace quintet::tetra
