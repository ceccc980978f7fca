#include <gtest/gtest.h>

#include "core/bad_input.hpp"
#include "games/bubbles/play.hpp"
#include "games/bubbles/rules/rival.hpp"

namespace quintet::bubbles {
namespace {

constexpr VersusTuning kVersusTuning;

Terms versus_terms(std::uint64_t seed) {
  return {.mode = std::to_underlying(Mode::Versus), .seed = seed};
}

void pass_ticks(Rules& rules, int ticks) {
  std::vector<Event> events;
  for (int tick = 0; tick < ticks; ++tick) {
    rules.tick(events);
  }
}

/// A straight shot misses on it.
Rules bare_versus_board() {
  return set_up({.rows = {"G.........Y"}, .current = "G", .next = "Y", .mode = Mode::Versus});
}

/// Plays one move, and returns its commands. The ticks that it took are added to `ticks`.
Commands play_as_rival(Rules& rules, int rank, Random& whim, int& ticks) {
  Rival rival(rank, Random(whim.next()));
  Commands commands;
  for (const std::int64_t moves = rules.moves(); rules.moves() == moves;) {
    if (const std::optional<Command> command = rival.choose(rules)) {
      EXPECT_FALSE(play(rules, *command).empty());
      commands.push_back(*command);
    } else {
      pass_ticks(rules, 1);
      ++ticks;
    }
  }
  return commands;
}

TEST(BubblesVersus, OnlyVersusTakesAnAttackOrAnAim) {
  Rules classic(Terms{});
  EXPECT_TRUE(play(classic, incoming(3)).empty());
  EXPECT_TRUE(play(classic, aim(100)).empty());

  Rules versus(versus_terms(1));
  for (const Command refused : {incoming(0), incoming(kMostIncoming + 1), aim(kWidestAngle + 1)}) {
    EXPECT_TRUE(play(versus, refused).empty());
  }
  EXPECT_TRUE(includes(play(versus, incoming(3)), Event::Kind::Threatened));
  EXPECT_TRUE(includes(play(versus, aim(100)), Event::Kind::Aimed));
}

TEST(BubblesVersus, AnAttackLandsAfterTheFirstShotOnceItsWarningIsOver) {
  Rules rules = bare_versus_board();
  play(rules, incoming(kVersusTuning.most_in_volley + 2));
  pass_ticks(rules, kVersusTuning.warning_ticks - 1);
  EXPECT_FALSE(includes(play(rules, shoot(0)), Event::Kind::Pelted));

  pass_ticks(rules, 1);
  const int before = rules.board().filled().count();
  EXPECT_TRUE(includes(play(rules, shoot(-120)), Event::Kind::Pelted));
  EXPECT_EQ(rules.board().filled().count(), before + 1 + kVersusTuning.most_in_volley);
  EXPECT_EQ(rules.exchange().waiting, 2);
}

TEST(BubblesVersus, ASteadyTrickleOfAttackStillRipens) {
  Rules rules = bare_versus_board();
  for (int tick = 0; tick < kVersusTuning.warning_ticks; ++tick) {
    EXPECT_EQ(rules.state().versus.inbox.ripe(), 0);
    play(rules, incoming(1));
    pass_ticks(rules, 1);
  }
  EXPECT_EQ(rules.state().versus.inbox.ripe(), 1);
  EXPECT_EQ(rules.exchange().waiting, kVersusTuning.warning_ticks);
}

TEST(BubblesVersus, APlayerWhoNeverShootsLosesWithEveryBubbleStillHanging) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Rules rules(versus_terms(seed));
    const Board first = rules.board();
    play(rules, incoming(kMostIncoming));
    play(rules, incoming(kMostIncoming));
    pass_ticks(rules, kVersusTuning.patience_ticks - 1);
    EXPECT_EQ(rules.board(), first);

    pass_ticks(rules, 60 * TickClock::kTicksPerSecond);
    EXPECT_EQ(rules.standing().verdict, Verdict::Lost);
    EXPECT_EQ(rules.exchange().peril, 100);
    const Cells filled = rules.board().filled();
    EXPECT_EQ(filled.joined_to(kTopRow), filled);
  }
}

TEST(BubblesVersus, TwoPlayersAreDealtAlikeHoweverTheyPlayAndWhateverLands) {
  Rules calm(versus_terms(7));
  Rules pelted = calm;
  play(pelted, incoming(10));
  pass_ticks(pelted, kVersusTuning.warning_ticks);
  for (int shot = 0; shot < 8; ++shot) {
    play(calm, shoot(-400 + 100 * shot));
    play(pelted, shoot(300 - 70 * shot));
    EXPECT_EQ(calm.state().next, pelted.state().next);
  }
  EXPECT_NE(calm.board(), pelted.board());
}

TEST(BubblesVersus, ClearingTheBoardAttacksAndBringsAFreshOne) {
  Rules rules = set_up({.rows = {"...RR......"}, .mode = Mode::Versus});
  EXPECT_TRUE(includes(play(rules, shoot(0)), Event::Kind::Cleared));
  EXPECT_EQ(rules.exchange().sent, kVersusTuning.clear_attack);
  EXPECT_EQ(rules.board().filled(), Cells::top_rows(kVersusTuning.rows));
  EXPECT_TRUE(rules.ticking());
}

TEST(BubblesVersus, ASnapshotAtAnyMoveGoesOnIdentically) {
  const Terms terms = versus_terms(3);
  Rules rules(terms);
  Random whim(3);
  int ticks = 0;
  while (!rules.over()) {
    play(rules, incoming(1 + whim.below(9)));
    const Json saved = Notation::write_snapshot(rules);
    Rules loaded = Notation::read_snapshot(Field(saved), terms);
    Random same_whim = whim;
    play_as_rival(rules, 3, whim, ticks);
    play_as_rival(loaded, 3, same_whim, ticks);
    ASSERT_EQ(Notation::write_snapshot(loaded).dump(), Notation::write_snapshot(rules).dump());
    ASSERT_EQ(loaded.exchange(), rules.exchange());
  }
  EXPECT_GT(rules.moves(), 10);
}

TEST(BubblesVersus, ASnapshotOutsideTheLimitsIsRefused) {
  const Terms terms = versus_terms(1);
  for (const auto& [key, value] : {std::pair{"ripe", "1000"},
                                   {"warned", "[[1, 0]]"},
                                   {"warned", "[[1, 1], [1, 2], [1, 3], [1, 4], [1, 5]]"},
                                   {"idleTicks", "480"},
                                   {"sent", "1"},
                                   {"received", "-1"}}) {
    Json saved = Notation::write_snapshot(Rules(terms));
    saved.set(key, Json::parse(value));
    EXPECT_THROW(Notation::read_snapshot(Field(saved), terms), BadInput) << key;
  }
}

TEST(BubblesRivals, EachAimsBeforeItShootsAndIsDoneBeforeAVolleyCouldLand) {
  for (int rank = 0; rank < kRivals; ++rank) {
    Rules rules(versus_terms(rank));
    Random whim(rank);
    for (int move = 0; move < 10; ++move) {
      int ticks = Rival::kLeadTicks;
      const Commands commands = play_as_rival(rules, rank, whim, ticks);
      ASSERT_GE(commands.size(), 2);
      EXPECT_EQ(commands[commands.size() - 2], aim(commands.back().arguments[0]));
      EXPECT_LT(ticks, kVersusTuning.patience_ticks);
    }
  }
}

TEST(BubblesRivals, NoneSeesTheDealOrWhereAVolleyWillLand) {
  const State state = Rules(versus_terms(5)).state();
  State other = state;
  other.deal = other.versus.volleys = Random(99);
  other.boards_seed = 99;
  for (const Style& style : kStyles) {
    Random whim(1);
    Random same_whim(1);
    EXPECT_EQ(shot_in_style(state, style, whim), shot_in_style(other, style, same_whim));
  }
}

}  // namespace
}  // namespace quintet::bubbles
