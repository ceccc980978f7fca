#include "conformance/every_game.hpp"
#include "game/headless.hpp"
#include "support/helpers.hpp"

namespace quintet {

INSTANTIATE_TEST_SUITE_P(Conformance, EveryGame, testing::ValuesIn(every_slot()), slot_name);

TEST_P(EveryGame, TheSeedDecidesTheGame) {
  const auto played = [](std::uint64_t seed) {
    const auto game = start(seed);
    play_out(*game, game->make_bot(Skill::Random, 1), 10);
    return command_line_entry_of(entry()).position(*game).dump();
  };
  EXPECT_EQ(played(1), played(1));
  EXPECT_NE(played(1), played(2));
}

TEST_P(EveryGame, ACasualPlayerKeepsToTheRulesAndHasWhimsOfTheirOwn) {
  const auto played = [](std::uint64_t whim) {
    const auto game = start(1);
    const Game::Bot bot = game->make_bot(Skill::Casual, whim);
    while (!game->over() && game->moves() < 15 && !HasFatalFailure()) {
      obey(*game, bot());
    }
    return signature(*game);
  };
  const std::uint64_t first = played(1);
  EXPECT_EQ(played(1), first);
  EXPECT_TRUE(played(2) != first || played(3) != first || played(4) != first);
}

TEST_P(EveryGame, EachFeatThatItIsOpenToHasItsTallyAndIsNotYetDone) {
  const GameInfo& info = entry().info;
  const Standing standing = start(1)->standing();
  for (const std::span<const Feat> feats : {info.missions, info.badges}) {
    for (const Feat& feat : feats) {
      EXPECT_EQ(std::ranges::count(feats, feat.id, &Feat::id), 1) << feat.id;
      EXPECT_TRUE(feat.mode.empty() ||
                  std::ranges::count(info.modes, feat.mode, &ModeInfo::id) == 1)
          << feat.id;
      if (feat.mode.empty() || feat.mode == info.modes[GetParam().terms(1).mode].id) {
        EXPECT_LT(standing.tally(feat.tally).value_or(feat.amount), feat.amount) << feat.id;
      }
    }
  }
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
    for (int step = 0; step < 1000 && !game->over(); ++step) {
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
        const auto loaded = entry().resume(GetParam().terms(0), Field(damaged));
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
  const Json position = Json::parse(command_line_entry_of(entry()).position(*game).dump());
  const auto copy =
      command_line_entry_of(entry()).from_position(GetParam().terms(9), Field(position));
  EXPECT_EQ(command_line_entry_of(entry()).position(*copy).dump(), position.dump());
  EXPECT_EQ(copy->score(), 0);
}

TEST_P(EveryGame, WithNoViewItSaysWhoWonAndWhyAndWhatWasCounted) {
  const auto game = start(5);
  const Game::Bot bot = game->make_bot(Skill::Random, 5);
  const Standing first = game->standing();
  EXPECT_EQ(first.verdict, Verdict::Going);
  EXPECT_EQ(first.why, "");
  play_out(*game, bot, 2000);

  const long before = allocations();
  const Standing last = game->standing();
  EXPECT_EQ(allocations(), before);
  EXPECT_NE(last.verdict, Verdict::Going);
  EXPECT_NE(last.why, "");
  EXPECT_EQ(last.tally(kScoreTally), game->score());
  EXPECT_EQ(last.tally(kMovesTally), game->moves());
  EXPECT_TRUE(!GetParam().mode_info().by_time || last.tally(kTicksTally) > 0);
  EXPECT_TRUE(entry().info.note.tally.empty() || last.tally(entry().info.note.tally));

  // A goal may be met after a reload, so every tally is in the snapshot.
  const Standing loaded = saved_and_loaded(*game)->standing();
  EXPECT_EQ(loaded.why, last.why);
  for (int index = 0; index < Standing::kMostTallies; ++index) {
    const Tally& tally = last.tallies[index];
    EXPECT_EQ(tally.name, first.tallies[index].name);
    EXPECT_EQ(tally.count, loaded.tallies[index].count) << tally.name;
  }
}

TEST_P(EveryGame, AGoalWinsItAndALimitEndsIt) {
  const auto played_to = [](int move_limit, std::vector<Goal> goals) {
    Terms terms = GetParam().terms(6);
    terms.objective = {.move_limit = move_limit, .goals = std::move(goals)};
    auto game = entry().start(terms);
    play_out(*game, game->make_bot(Skill::Greedy, 6), 100);
    EXPECT_FALSE(game->ticking());
    return game->standing();
  };
  const Standing won = played_to(50, {{.tally = "score", .amount = 1}});
  EXPECT_EQ(won.verdict, Verdict::Won);
  EXPECT_EQ(won.why, kGoalsMet);
  EXPECT_LT(won.tally(kMovesTally), 50);

  const Standing lost = played_to(4, {{.tally = "score", .amount = 1'000'000}});
  EXPECT_EQ(lost.verdict, Verdict::Lost);
  EXPECT_EQ(lost.why, kOutOfMoves);
  EXPECT_EQ(lost.tally(kMovesTally), 4);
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
