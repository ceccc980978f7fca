#include <map>

#include "arcade/replay/links.hpp"
#include "arcade/stored/files.hpp"
#include "conformance/every_game.hpp"
#include "support/helpers.hpp"
#include "support/memory_host.hpp"
#include "support/played.hpp"

namespace quintet {
namespace {

quintet::Run reloaded(Slot slot, const quintet::Run& run) {
  MemoryHost host;
  Profile profile(host);
  profile.save_run(slot, run);
  return profile.load_run(slot);
}

}  // namespace

TEST_P(EveryGame, UndoGoesBackThroughEveryMoveAndItsDealEvenAfterAReload) {
  quintet::Run run(GetParam(), 11);
  const Game::Bot bot = run.game->make_bot(Skill::Greedy, 11);
  std::vector<std::uint64_t> before_each{signature(*run.game)};
  while (run.game->moves() < 12) {
    const std::int64_t moves = run.game->moves();
    const std::optional<Command> choice = bot();
    if (choice && !entry().info.steered) {
      before_each.back() = signature(*run.game);
    }
    choice ? (void)run.apply(*choice) : run.tick();
    if (entry().info.steered ? run.game->moves() != moves : choice.has_value()) {
      before_each.push_back(signature(*run.game));
    }
  }
  for (before_each.pop_back(); !before_each.empty(); before_each.pop_back()) {
    ASSERT_TRUE(run.can_undo());
    run.undo();
    ASSERT_EQ(signature(*run.game), before_each.back()) << before_each.size();
    if (before_each.size() % 3 == 0) {
      run = reloaded(GetParam(), run);
    }
  }
  EXPECT_FALSE(run.can_undo());
}

TEST_P(EveryGame, AFumbledRunWithUndosAndReloadsReplaysAsAFileAndAsALink) {
  MemoryHost host;
  quintet::Run opening(GetParam(), 12);
  play_out(opening, opening.game->make_bot(Skill::Greedy, 12), 8);
  Profile profile(host);
  profile.save_run(GetParam(), opening);
  Random random(12);
  for (int visit = 0; visit < 3; ++visit) {
    Tab tab(games_and_drizzle(), host, visit);
    start_playing(tab);
    for (int step = 0; step < 25; ++step) {
      tab.fumble(random);
      tab.run_frames(1, random.between(5, 30));
      if (step % 12 == 11) {
        tab.send("undo");
        tab.choose("confirm");
      }
    }
    tab.send("pause");
    EXPECT_EQ(tab.notices, std::vector<std::string>{});
  }
  const quintet::Run run = profile.load_run(GetParam());
  const Replay replay = run.game ? run.replay(0) : profile.replay(GetParam(), Kept::Latest).value();
  ASSERT_GT(replay.recording.log.end().steps(), 0);

  const Json file = parse_file(replay.write().dump());
  EXPECT_EQ(dispute_of(Replay::read(games_and_drizzle(), Field(file))), std::nullopt);
  EXPECT_EQ(dispute_of(std::get<Replay>(read_link(entry(), write_link(replay).value()))),
            std::nullopt);
}

TEST_P(EveryGame, ASeekFindsTheGameAsItWasAtThatMove) {
  quintet::Run run(GetParam(), 13);
  const Game::Bot bot = run.game->make_bot(Skill::Greedy, 13);
  std::map<std::int64_t, std::uint64_t> at_move;
  while (!run.game->over() && run.game->moves() < 25) {
    at_move[run.game->moves()] = signature(*run.game);
    play_out(run, bot, run.game->moves() + 1);
  }
  Timeline timeline(run.replay(0).recording);
  Random random(13);
  for (int seek = 0; seek < 8; ++seek) {
    const int move = random.below(static_cast<int>(at_move.size()));
    ASSERT_EQ(signature(*timeline.at_move(move).game), at_move.at(move)) << move;
  }
}

TEST_P(EveryGame, AHintIsTheSameWhateverTheDealHolds) {
  const auto game = start(14);
  const Game::Bot bot = game->make_bot(Skill::Greedy, 14);
  for (int moves = 1; moves <= rounds(3) && !game->over(); ++moves) {
    Json snapshot = game->snapshot();
    ASSERT_TRUE(Field(snapshot).find("deal"));
    snapshot.set("deal", Json::bits(moves));
    EXPECT_EQ(entry().from_snapshot(GetParam().mode, Field(snapshot))->advice(), game->advice());
    play_out(*game, bot, moves);
  }
}

TEST_P(EveryGame, TheBotCanBeWatchedAndStoresNothing) {
  MemoryHost host;
  Tab tab(games_and_drizzle(), host);
  tab.open(entry().info.id);
  tab.choose("mode", GetParam().mode);
  const auto before = host.stored;
  tab.choose("watch");
  for (int frame = 0; tab.latest("hud")["transport"]["move"].integer() < 2; ++frame) {
    ASSERT_LT(frame, 200);
    tab.run_frames(1, 4);
    tab.answer();
    ASSERT_FALSE(tab.arcade.frame().overflowed());
  }
  tab.tap_key("Escape");
  EXPECT_EQ(tab.screen(), "start");
  EXPECT_EQ(host.stored, before);
  EXPECT_EQ(tab.notices, std::vector<std::string>{});
}

}  // namespace quintet
