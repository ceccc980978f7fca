#include <map>

#include "conformance/every_game.hpp"
#include "record/files.hpp"
#include "record/links.hpp"
#include "support/helpers.hpp"
#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet {
namespace {

quintet::Run reloaded(const quintet::Run& run) {
  MemoryBrowser browser;
  Profile profile(browser);
  profile.save_run(run);
  return profile.load_run(run.slot());
}

}  // namespace

TEST_P(EveryGame, UndoGoesBackThroughEveryMoveAndItsDealEvenAfterAReload) {
  quintet::Run run(GetParam(), GetParam().terms(11));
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
      run = reloaded(run);
    }
  }
  EXPECT_FALSE(run.can_undo());
}

TEST_P(EveryGame, AFumbledRunWithUndosAndReloadsReplaysAsAFileAndAsALink) {
  MemoryBrowser browser;
  quintet::Run opening(GetParam(), GetParam().terms(12));
  play_out(opening, *opening.game, opening.game->make_bot(Skill::Greedy, 12), 8);
  Profile profile(browser);
  profile.save_run(opening);
  Random random(12);
  int undos = 0;
  for (int visit = 0; visit < 3; ++visit) {
    Tab tab(games_and_drizzle(), browser, visit);
    start_playing(tab);
    for (int step = 0; step < 25 && tab.screen() != "ending"; ++step) {
      if (step % 12 == 0 && tab.latest("hud")["coaching"]["canUndo"].boolean()) {
        const int commands = profile.load_run(GetParam()).commands();
        const std::int64_t moves = profile.load_run(GetParam()).game->moves();
        tab.send("undo");
        if (tab.screen() == "assist") {
          tab.choose("confirm");
        }
        const quintet::Run undone = profile.load_run(GetParam());
        ASSERT_TRUE(undone.commands() < commands || undone.game->moves() < moves);
        ++undos;
      }
      tab.fumble(random);
      tab.run_frames(1, random.between(5, 30));
    }
    tab.send("pause");
    EXPECT_EQ(tab.notices, std::vector<std::string>{});
  }
  EXPECT_GE(undos, 3);
  const quintet::Run run = profile.load_run(GetParam());
  const Replay replay =
      run.game ? run.replay(0) : profile.replay(GetParam(), KeptReplay::Latest).value();
  ASSERT_GT(replay.recording.log.end().steps(), 0);

  const Json file = parse_file(replay.write().dump());
  EXPECT_EQ(dispute_of(Replay::read(games_and_drizzle(), Field(file))), std::nullopt);
  EXPECT_EQ(dispute_of(std::get<Replay>(read_link(entry(), write_link(replay).value()))),
            std::nullopt);
}

TEST_P(EveryGame, ASeekFindsTheGameAsItWasAtThatMove) {
  quintet::Run run(GetParam(), GetParam().terms(13));
  const Game::Bot bot = run.game->make_bot(Skill::Greedy, 13);
  std::map<std::int64_t, std::uint64_t> at_move;
  while (!run.game->over() && run.game->moves() < 25) {
    at_move[run.game->moves()] = signature(*run.game);
    play_out(run, *run.game, bot, run.game->moves() + 1);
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
    EXPECT_EQ(entry().resume(GetParam().terms(0), Field(snapshot))->advice(), game->advice());
    play_out(*game, bot, moves);
  }
}

TEST_P(EveryGame, TheBotCanBeWatchedAndStoresNothing) {
  MemoryBrowser browser;
  Tab tab(games_and_drizzle(), browser);
  tab.open(entry().info.id);
  tab.choose("mode", place_in_menu());
  const auto before = browser.stored;
  tab.choose("watch");
  for (int frame = 0; tab.latest("hud")["transport"]["move"].integer() < 2; ++frame) {
    ASSERT_LT(frame, 200);
    tab.run_frames(1, 4);
    tab.answer();
    ASSERT_FALSE(tab.arcade.frame().overflowed());
  }
  tab.tap_key("Escape");
  EXPECT_EQ(tab.screen(), "start");
  EXPECT_EQ(browser.stored, before);
  EXPECT_EQ(tab.notices, std::vector<std::string>{});
}

}  // namespace quintet
