#include <limits>

#include <gtest/gtest.h>

#include "core/strings.hpp"
#include "record/files.hpp"
#include "record/links.hpp"
#include "support/helpers.hpp"
#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet {
namespace {

std::string link_complaint(const GameInfo& game, std::string_view link) {
  try {
    tidy_link(game, link);
  } catch (const BadLink& error) {
    return english(error.reason);
  }
  return "no complaint";
}

using Steps = std::vector<std::optional<Command>>;

Steps steps_of(const Log& log) {
  Steps steps;
  for (Log::Place place; !log.ends_at(place);) {
    steps.push_back(log.next(place));
  }
  return steps;
}

class Replays : public testing::Test {
 public:
  void open(const Json& file) { tab.open_file(file.dump()); }
  Field transport() const { return tab.latest("hud")["transport"]; }

  MemoryBrowser browser;
  Tab tab{games_and_drizzle(), browser};
  Replay replay = played(slot_of("blocks"), 3).replay(0);
};

}  // namespace

TEST(Logs, HoldAnyCommandsAndWaits) {
  Random random(1);
  for (int round = 0; round < rounds(20); ++round) {
    Steps steps{Command{
        .verb = std::numeric_limits<int>::min(),
        .arguments = {std::numeric_limits<int>::min(), 0, std::numeric_limits<int>::max()}}};
    for (int count = random.below(40); count > 0; --count) {
      Command command{.verb = random.below(12)};
      for (std::int32_t& argument : command.arguments) {
        argument = random.below(2) == 0 ? 0 : random.below(4000) - 2000;
      }
      steps.emplace_back(command);
      steps.resize(steps.size() + std::size_t{20} * random.below(3));
    }
    Log log;
    for (const std::optional<Command>& step : steps) {
      log.add(step);
    }
    ASSERT_EQ(steps_of(log), steps);
    ASSERT_EQ(steps_of(Log::read(log.letters(), log.end().ticks)), steps);
  }
}

TEST(Logs, NameWhatIsWrong) {
  EXPECT_EQ(complaint([] { Log::read("AB*", 0); }), "commands: cannot be read from letter 2");
  EXPECT_EQ(complaint([] { Log::read("AB", 0); }), "commands: cannot be read from letter 2");
  EXPECT_EQ(complaint([] { Log::read("________A", 0); }), "commands: cannot be read from letter 7");
  EXPECT_EQ(complaint([] { Log::read("FA", 4); }),
            "commands: they go on after the last of 4 ticks");
}

TEST(Runs, ALongOneForgetsItsBeginningAndStillReplaysAndUndoes) {
  const Slot slot = slot_of("tetra", "marathon");
  quintet::Run run(slot, slot.terms(1), 400);
  play_out(run, *run.game, run.game->make_bot(Skill::Greedy, 1), 150);
  run.undo();
  EXPECT_EQ(run.game->moves(), 149);
  const Replay replay = run.replay(0);
  EXPECT_LT(replay.recording.log.letters().size(), 400U);
  EXPECT_EQ(replay.dispute(*Timeline(replay.recording).at_move(1000).game), std::nullopt);
  EXPECT_EQ(write_link(replay), std::nullopt);
}

TEST(Runs, AnUndoAfterAReloadStartsFromTheSavedCheckpoint) {
  quintet::Run run = played(slot_of("balls"), 1, 60);
  Json record = run.write();
  record.set("format", 2);
  // With another seed, playing the log from its start would come to something else.
  record.set("seed", Json::bits(2));
  quintet::Run loaded = quintet::Run::read(slot_of("balls"), Field(record));
  run.undo();
  loaded.undo();
  EXPECT_EQ(signature(*loaded.game), signature(*run.game));
}

TEST(Runs, OneUnderNewerRulesIsLeftAlone) {
  Json record = played(slot_of("blocks"), 1, 5).write();
  record.set("format", 2);
  record.set("rules", slot_of("blocks").info().newest_rules() + 1);
  MemoryBrowser browser;
  browser.stored["run/blocks/classic"] = record.dump();
  Tab tab(games_and_drizzle(), browser);
  tab.open("blocks");
  tab.choose("play");
  EXPECT_EQ(browser.stored["run/blocks/classic"], record.dump());
  EXPECT_TRUE(tab.notices.at(0).contains("newer Quintet"));
}

TEST(Runs, ALogThatDoesNotPlayCostsOnlyTheUndo) {
  const Slot slot = slot_of("blocks");
  Json record = played(slot, 1, 5).write();
  record.set("format", 2);
  record.set("commands", "AcAc");
  quintet::Run run = quintet::Run::read(slot, Field(record));
  run.undo();
  EXPECT_EQ(run.game->moves(), 5);
  EXPECT_FALSE(run.can_undo());
}

TEST_F(Replays, PlayPauseChangeSpeedAndSeek) {
  open(replay.write());
  EXPECT_EQ(tab.screen(), "watching");
  tab.run_frames(40, 10);
  const int slowly = transport()["move"].integer();
  EXPECT_GT(slowly, 0);

  tab.transport("play");
  tab.settle();
  EXPECT_EQ(transport()["move"].integer(), slowly);
  tab.transport("seek", 0);
  tab.transport("speed");
  tab.tap_key("Space");
  tab.run_frames(40, 10);
  EXPECT_GT(transport()["move"].integer(), slowly);

  tab.transport("seek", 20);
  EXPECT_EQ(tab.score(), played(slot_of("blocks"), 3, 20).game->score());
  tab.tap_key("ArrowLeft");
  EXPECT_EQ(transport()["move"].integer(), 19);
  tab.transport("seek", replay.moves - 2);
  tab.transport("play");
  tab.settle();
  EXPECT_EQ(tab.score(), replay.score);
  EXPECT_FALSE(transport()["playing"].boolean());
  EXPECT_EQ(tab.notices, std::vector<std::string>{});
  EXPECT_EQ(tab.count("vibrate"), 0);
}

TEST_F(Replays, AFalseClaimOrAnImpossibleMoveIsShownUp) {
  Json file = replay.write();
  file.set("score", 1'000'000);
  open(file);
  tab.run_frames(1);
  EXPECT_TRUE(tab.notices.at(0).contains("it claims a score of 1,000,000, but makes "));

  file.set("commands", "ABCAc");
  open(file);
  tab.settle();
  EXPECT_TRUE(tab.notices.at(1).contains("the rules refuse one of its moves"));
  EXPECT_EQ(transport()["move"].integer(), 1);
}

TEST_F(Replays, OneThatCountsPastWhatASaveMayHoldCanStillBeScrubbed) {
  Json start = played(slot_of("blocks"), 1, 0).game->snapshot();
  start.set("drops", std::int64_t{1} << 50);
  Json file = played(slot_of("blocks"), 1, 1).replay(0).write();
  file.set("start", start);
  open(file);
  tab.run_frames(1);
  tab.transport("seek", 1);
  EXPECT_EQ(transport()["move"].integer(), 1);
}

TEST_F(Replays, AFileThatAsksTooMuchOrComesFromTheFutureIsRefused) {
  const auto refusal = [&](std::string_view key, const Json& value) {
    Json file = replay.write();
    file.set(key, value);
    open(file);
    EXPECT_EQ(tab.screen(), "home");
    return tab.notices.back();
  };
  EXPECT_TRUE(refusal("ticks", 1'000'000'000).contains("damaged"));
  EXPECT_TRUE(refusal("commands", std::string(900'002, 'A')).contains("damaged"));
  EXPECT_TRUE(
      refusal("rules", replay.recording.slot.info().newest_rules() + 1).contains("newer Quintet"));
  EXPECT_TRUE(refusal("format", kFormat + 1).contains("newer Quintet"));
  EXPECT_TRUE(refusal("game", "chess").contains("damaged"));
}

TEST_F(Replays, OneThatHasLostItsBeginningSaysSo) {
  tab.open_file(read_file("tests/arcade/fixtures/format-2/long-replay.json"));
  EXPECT_EQ(tab.notices.at(0),
            "The beginning of this game is missing. The replay starts at a score of " +
                with_commas(tab.score()) + ".");
}

TEST_F(Replays, AScoreThatJavaScriptWouldRoundIsSentAsDigits) {
  Json file = replay.write();
  file.set("score", (std::int64_t{1} << 53) + 1);
  open(file);
  EXPECT_EQ(tab.latest("hud")["best"].text(), "9007199254740993");
}

TEST_F(Replays, TheBestAndTheLatestAreKept) {
  Profile profile(browser);
  std::int64_t best = 0;
  for (const std::uint64_t seed : {1, 2, 3, 4, 5}) {
    finish(profile, slot_of("blocks"), seed);
    best = std::max(best, played(slot_of("blocks"), seed).game->score());
  }
  const std::int64_t latest = played(slot_of("blocks"), 5).game->score();
  ASSERT_LT(latest, best);
  for (const auto& [row, score] : {std::pair("best", best), std::pair("latest", latest)}) {
    tab.open("blocks");
    tab.choose("replays");
    tab.choose(row);
    tab.run_frames(1);
    tab.transport("seek", 1'000'000);
    EXPECT_EQ(tab.score(), score) << row;
  }
}

TEST_F(Replays, ALinkOpensTheSameGameAndLeavesTheSavedRunAlone) {
  tab.open("blocks");
  tab.choose("play");
  tab.tap_key("Digit2");
  const auto before = browser.stored;
  open(replay.write());
  tab.transport("share");
  const std::string link = shown_link(tab);

  tab.open("blocks", link + ").");
  tab.run_frames(1);
  tab.transport("seek", replay.moves);
  EXPECT_EQ(tab.score(), replay.score);
  tab.transport("close");
  EXPECT_EQ(tab.latest("screen")["route"].text(), "blocks");
  EXPECT_EQ(tab.row_labels().at(1), "Continue");
  EXPECT_EQ(browser.stored, before);
}

TEST_F(Replays, AnIntactLinkOpensWhateverHasBeenDoneToIt) {
  const GameInfo& blocks = replay.recording.slot.info();
  const std::string challenge = "challenge/1.00000000deadbeef.1234.d41e16";
  for (const std::string& link : {challenge, write_link(replay).value(), std::string("daily")}) {
    for (const char* tail : {"", "?utm_source=chat.example", "&amp;x=1", "\"", ">", "…", " ", ").",
                             "/", " Try this", "#/blocks", "_"}) {
      EXPECT_EQ(tidy_link(blocks, link + tail), link) << tail;
    }
    for (const char* wrap : {"\r\n", "\u00ad", "\u200b", "\\"}) {
      EXPECT_EQ(tidy_link(blocks, std::string(link).insert(link.size() / 2, wrap)), link);
    }
  }
  EXPECT_EQ(tidy_link(blocks, "Daily"), "daily");
  EXPECT_EQ(tidy_link(blocks, "CHALLENGE//1.00000000DEADBEEF.1234.D41E16"), challenge);
  EXPECT_EQ(tidy_link(blocks, "?utm_source=chat"), "");
  EXPECT_EQ(link_complaint(blocks, "replay/" + std::string(1'000'000, '.')),
            "That link cannot be opened: it is longer than the limit of 4,000 letters.");

  tab.open("blocks", challenge + "?utm_source=chat");
  EXPECT_EQ(tab.latest("screen")["route"].text(), "blocks/" + challenge);
}

TEST_F(Replays, ALinkThatIsCutOrChangedAnywhereSaysSo) {
  const GameEntry& blocks = replay.recording.slot.game();
  const std::string link = write_link(replay).value();
  for (std::size_t at = std::string_view("replay/").size(); at < link.size(); ++at) {
    std::string changed = link;
    changed[at] = changed[at] == '1' ? '2' : '1';
    ASSERT_EQ(link_complaint(blocks.info, changed),
              "That link cannot be opened: it has been cut short or changed.");
    ASSERT_NE(link_complaint(blocks.info, link.substr(0, at)), "no complaint");
  }
  tab.open("tenten", link);
  EXPECT_EQ(tab.screen(), "start");
  EXPECT_EQ(tab.notices.at(0),
            "That link cannot be opened: it has been cut short or changed. Nothing has changed.");
}

}  // namespace quintet
