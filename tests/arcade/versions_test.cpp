// Drizzle has two versions of its rules. Its fixture was made by a release that had only the first.

#include <gtest/gtest.h>

#include "coach/questions.hpp"
#include "coach/thinker.hpp"
#include "play/daily.hpp"
#include "record/files.hpp"
#include "record/links.hpp"
#include "support/english.hpp"
#include "support/helpers.hpp"
#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet {
namespace {

class RulesVersions : public testing::Test {
 public:
  RulesVersions() { browser.now = old["now"].integer64(); }

  void store_the_old_records() {
    for (const std::string& key : old["records"].keys()) {
      browser.stored[key] = old["records"][key].copy().dump();
    }
  }

  /// Catches drops for a while, as the fixture's player did, and then lets the game end.
  void play_to_the_results() {
    tab.choose("play");
    for (int frame = 0; tab.screen() != "results"; ++frame) {
      ASSERT_LT(frame, 1000);
      tab.run_frames(1, 10);
      if (frame < 70 && tab.screen() == "playing") {
        tab.tap_key("Space");
      }
    }
  }

  void watch_to_the_end() {
    tab.run_frames(1);
    tab.transport("seek", 1000);
    EXPECT_EQ(tab.notices, std::vector<std::string>{});
  }

  quintet::Run saved(std::string_view mode) {
    return Profile(browser).load_run(slot_of("drizzle", mode));
  }

  const Json fixture = parse_file(read_file("tests/drizzle/fixtures/rules-1.json"));
  const Field old{fixture};
  const std::int64_t old_score = old["replayFile"]["score"].integer64();
  MemoryBrowser browser;
  Tab tab{games_and_drizzle(), browser};
};

}  // namespace

TEST_F(RulesVersions, EachGameHasItsOwnAndANewRunHasTheNewest) {
  for (const auto& [game, mode, version] :
       {std::tuple("drizzle", "classic", 2), {"tetra", "marathon", 1}}) {
    tab.open(game);
    tab.choose("play");
    EXPECT_EQ(Profile(browser).load_run(slot_of(game, mode)).terms().version, version);
  }
}

TEST_F(RulesVersions, AnOldReplayPlaysAsItDidAndIsSharedAsItCame) {
  for (const bool as_file : {true, false}) {
    as_file ? tab.open_file(old["replayFile"].copy().dump())
            : tab.open("drizzle", old["replayLink"].text());
    watch_to_the_end();
    EXPECT_EQ(tab.score(), old_score);
    tab.transport("share");
    EXPECT_EQ(shown_link(tab), old["replayLink"].text());
    tab.choose("save");
    const Json file = Json::parse(tab.downloaded());
    EXPECT_EQ(Field(file)["rules"].integer(), 1);
  }
}

TEST_F(RulesVersions, TheSameReplayDoesNotPlayUnderTheOtherVersion) {
  Json file = old["replayFile"].copy();
  file.set("rules", 2);
  EXPECT_EQ(complaint([&] { dispute_of(Replay::read(games_and_drizzle(), Field(file))); }),
            "the rules refuse command 0");
}

TEST_F(RulesVersions, AnOldChallengeIsPlayedAndPassedOnUnderItsOwn) {
  // It is today's seed, but not today's game, so it does not spend the daily's try.
  tab.open("drizzle", old["challenge"].text());
  EXPECT_TRUE(english(tab.row("mode")["detail"]).contains("three misses"));
  play_to_the_results();
  EXPECT_EQ(tab.score(), old_score);
  EXPECT_FALSE(browser.stored.contains("scores/drizzle/daily"));
  tab.choose("challenge");
  EXPECT_EQ(shown_link(tab), old["challenge"].text());
}

TEST_F(RulesVersions, TodaysDailyIsTheNewShortGameAndSoIsItsChallenge) {
  tab.open("drizzle", "daily");
  EXPECT_TRUE(english(tab.row("mode")["detail"]).contains("40 drops"));
  play_to_the_results();
  EXPECT_NE(tab.score(), old_score);
  tab.choose("challenge");
  const std::string from_results = shown_link(tab);
  EXPECT_TRUE(from_results.starts_with("challenge/2."));

  tab.open("drizzle", "daily");
  tab.choose("challenge");
  EXPECT_EQ(shown_link(tab), from_results);
}

TEST_F(RulesVersions, ADailyFromBeforeAnUpdateIsSentUnderTheRulesThatMadeItsScore) {
  store_the_old_records();
  tab.open("drizzle", "daily");
  tab.choose("challenge");
  EXPECT_EQ(shown_link(tab), old["challenge"].text());
}

TEST_F(RulesVersions, OldDailyScoresAreKeptApartFromNewOnesAndTheStreakGoesOn) {
  store_the_old_records();
  browser.now += 86'400'000;
  tab.open("drizzle", "daily");
  play_to_the_results();
  const std::int64_t new_score = tab.score();
  EXPECT_TRUE(tab.menu_text().contains("2 days in a row")) << tab.menu_text();
  tab.choose("back");
  tab.choose("standings");
  const auto only_score = [&] {
    return tab.latest("screen")["standings"]["top"].items(1, 1)[0]["score"].integer64();
  };
  EXPECT_EQ(only_score(), new_score);
  EXPECT_EQ(english(tab.row("mode")["options"].items(3, 3)[2]), "Old daily");
  tab.choose("mode", 2);
  EXPECT_EQ(only_score(), old_score);

  // Both travel.
  tab.send("settings");
  tab.choose("export");
  MemoryBrowser elsewhere;
  Tab other(games_and_drizzle(), elsewhere);
  other.open_file(tab.downloaded());
  other.choose("confirm");
  const Slot daily = slot_of("drizzle", "daily");
  EXPECT_EQ(Profile(elsewhere).scores(daily).best(), old_score);
  EXPECT_EQ(Profile(elsewhere).scores(daily.under(2)).best(), new_score);
  EXPECT_EQ(Profile(elsewhere).replay(daily.under(2), KeptReplay::Best).value().score, new_score);
}

TEST_F(RulesVersions, ASavedRunGoesOnUnderItsOwnThroughAnUndoAndIntoItsReplay) {
  store_the_old_records();
  const std::int64_t moves = saved("classic").game->moves();
  tab.open("drizzle");
  tab.choose("play");
  tab.send("undo");
  tab.choose("confirm");
  tab.send("pause");
  EXPECT_EQ(saved("classic").game->moves(), moves - 1);
  play_to_the_results();

  const Replay replay = Profile(browser).replay(slot_of("drizzle"), KeptReplay::Latest).value();
  EXPECT_EQ(replay.recording.terms.version, 1);
  EXPECT_EQ(dispute_of(replay), std::nullopt);
  EXPECT_EQ(replay.score, Field(replay.end.value())["caught"].integer());
}

TEST_F(RulesVersions, TheWorkerThinksUnderTheRunsOwn) {
  const Slot slot = slot_of("drizzle");
  for (const auto& [version, ticks_to_reach] : {std::pair(1, 30 - 10), {2, 24 - 8}}) {
    const Terms terms = slot.terms(1, version);
    const Question question = ask(Wanted::Moves, slot, terms, *slot.game().start(terms));
    const Log log = Answer::read(Thinker(games_and_drizzle()).think(question.text)).log;
    EXPECT_EQ(log.place_after(ticks_to_reach).commands, 0);
    EXPECT_EQ(log.place_after(ticks_to_reach + 1).commands, 1);
  }
}

TEST_F(RulesVersions, AVersionThatOnlyALaterReleaseHasIsRefusedGameByGame) {
  const Challenge second{.seed = 1, .target = 10, .version = 2};
  tab.open("drizzle", write_link(slot_of("drizzle").info(), second));
  EXPECT_EQ(tab.notices, std::vector<std::string>{});
  tab.open("tetra", write_link(slot_of("tetra", "daily").info(), second));
  EXPECT_TRUE(tab.notices.at(0).contains("newer Quintet"));
}

TEST_F(RulesVersions, ACasePlaysTheFirstUnlessItNamesAnother) {
  const auto score = [](const std::string& more) {
    const Json answer =
        answer_case(Registry<Drizzle>::for_command_line(),
                    R"({"game":"drizzle","moves":["wait 20","catch"])" + more + "}");
    return Field(answer)["score"].integer();
  };
  EXPECT_EQ(score(""), 1);
  EXPECT_EQ(score(R"(,"rules":2)"), 5);
  EXPECT_EQ(complaint([&] { score(R"(,"rules":3)"); }),
            "rules: expected a whole number from 1 to 2, found 3");
}

}  // namespace quintet
