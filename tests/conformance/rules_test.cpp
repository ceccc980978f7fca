#include "arcade/headless.hpp"
#include "conformance/every_game.hpp"
#include "support/helpers.hpp"

namespace quintet {

INSTANTIATE_TEST_SUITE_P(Conformance, EveryGame, testing::ValuesIn(every_slot()), slot_name);

TEST_P(EveryGame, TheSeedDecidesTheGame) {
  const auto played = [](std::uint64_t seed) {
    const auto game = start(seed);
    play_out(*game, game->make_bot(Skill::Random, 1), 10);
    return console_of(entry()).position(*game).dump();
  };
  EXPECT_EQ(played(1), played(1));
  EXPECT_NE(played(1), played(2));
}

TEST_P(EveryGame, ARefusedCommandChangesNothing) {
  int refusals = 0;
  for (int seed = 0; seed < rounds(2); ++seed) {
    const auto game = start(seed);
    Random random(seed);
    for (int step = 0; step < 150; ++step) {
      Command command{.verb = random.below(12) - 1};
      for (std::int32_t& argument : command.arguments) {
        argument =
            random.below(8) == 0 ? static_cast<std::int32_t>(random.next()) : random.below(8);
      }
      const std::uint64_t before = signature(*game);
      if (!game->apply(command)) {
        ASSERT_EQ(signature(*game), before) << "verb " << command.verb;
        ++refusals;
      }
      game->tick();
    }
  }
  EXPECT_GT(refusals, 0);
}

TEST_P(EveryGame, ASaveAtAnyMoveContinuesIdentically) {
  for (int seed = 0; seed < rounds(1); ++seed) {
    const auto game = start(seed);
    const Game::Bot bot = game->make_bot(Skill::Random, seed);
    auto twin = saved_and_loaded(*game);
    for (int step = 0; step < 400 && !game->over(); ++step) {
      const std::optional<Command> choice = bot();
      obey(*game, choice);
      obey(*twin, choice);
      twin = saved_and_loaded(*twin);
      ASSERT_EQ(signature(*twin), signature(*game)) << "step " << step;
      ASSERT_EQ(twin->score(), game->score());
      ASSERT_EQ(twin->moves(), game->moves());
    }
  }
}

TEST_P(EveryGame, ASaveThatLacksAnyOneFieldIsRefusedOrStillPlays) {
  const auto game = start(3);
  play_out(*game, game->make_bot(Skill::Random, 3), 5);
  const Json whole = game->snapshot();
  int refusals = 0;
  for (const std::string& key : Field(whole).keys()) {
    for (const Json& damage : {Json(), Json(-1), Json("?"), Json(1e18), Json::array()}) {
      Json damaged = whole;
      damaged.set(key, damage);
      try {
        const auto loaded = entry().from_snapshot(GetParam().mode, Field(damaged));
        play_out(*loaded, loaded->make_bot(Skill::Random, 3), loaded->moves() + 2);
      } catch (const BadInput& error) {
        EXPECT_TRUE(std::string_view(error.what()).contains(key)) << error.what();
        ++refusals;
      }
    }
  }
  EXPECT_GT(refusals, 0);
}

TEST_P(EveryGame, APositionIsValidInput) {
  const auto game = start(4);
  play_out(*game, game->make_bot(Skill::Greedy, 4), 12);
  const Json position = Json::parse(console_of(entry()).position(*game).dump());
  const auto copy = console_of(entry()).from_position(GetParam().mode, 9, Field(position));
  EXPECT_EQ(console_of(entry()).position(*copy).dump(), position.dump());
  EXPECT_EQ(copy->score(), 0);
}

TEST_P(EveryGame, ACarelessPlayerLosesAndThenNothingMoves) {
  const auto game = start(5);
  play_out(*game, game->make_bot(Skill::Random, 5), 2000);
  ASSERT_TRUE(game->over());
  const std::uint64_t last = signature(*game);
  game->tick();
  for (int verb = 0; verb < 12; ++verb) {
    EXPECT_FALSE(game->apply({.verb = verb}));
  }
  EXPECT_EQ(signature(*game), last);
}

}  // namespace quintet
