// Whatever a release has stored or shared opens whole in this one. Never edit a fixture.

#include <gtest/gtest.h>

#include "play/daily.hpp"
#include "record/files.hpp"
#include "record/links.hpp"
#include "support/helpers.hpp"
#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet {
namespace {

constexpr std::array kExports{"format-2/export.json", "format-2/export-of-every-slot.json",
                              "format-3/export.json", "format-3/export-with-journeys.json",
                              "format-3/export-with-matches-and-reviews.json"};

Json fixture(const std::string& name) {
  return parse_file(read_file("tests/arcade/fixtures/" + name));
}

/// Whether `whole` has every field of `part`, but for the format, with the same value.
bool includes(const Field& whole, const Field& part) {
  return std::ranges::all_of(part.keys(), [&](const std::string& key) {
    const std::optional<Field> ours = whole.find(key);
    const std::optional<Field> theirs = part.find(key);
    return key == "format" || !theirs || (ours && ours->copy() == theirs->copy());
  });
}

class Formats : public testing::Test {
 public:
  void store(const Field& records) {
    for (const std::string& key : records.keys()) {
      // The space shows up a record that is never written back.
      browser.stored[key] = " " + records[key].copy().dump();
    }
  }

  /// Reads each stored record and writes it back, as today's release does.
  void rewrite_everything() {
    Profile profile(browser);
    profile.change_settings([](Settings& /*settings*/) {});
    profile.save_wallet(profile.wallet());
    for (const GameEntry* game : games_and_drizzle()) {
      for (const Slot slot : slots_and_editions_of(*game)) {
        rewrite(profile, slot);
      }
      profile.change_notebook(*game, [](Notebook& /*notebook*/) {});
      if (const std::optional<Match> match = profile.match(*game)) {
        profile.save_match(*match);
      }
      if (game->info.journey.exists()) {
        profile.save_level_stars(game->info, profile.level_stars(game->info));
      }
    }
    EXPECT_TRUE(profile.records().take_notices().empty());
  }

  void expect_nothing_lost(const Field& records) {
    for (const std::string& key : records.keys()) {
      const Json now = Json::parse(browser.stored.at(key));
      EXPECT_NE(browser.stored.at(key).front(), ' ') << key;
      EXPECT_EQ(Field(now)["format"].integer(), kFormat) << key;
      EXPECT_TRUE(includes(Field(now), records[key])) << key << ": " << now.dump();
    }
  }

  MemoryBrowser browser;

 private:
  static void rewrite(Profile& profile, Slot slot) {
    if (const quintet::Run run = profile.load_run(slot); run.game) {
      profile.save_run(run);
    }
    for (const Table table : {Table::Unaided, Table::Assisted}) {
      profile.save_scores(slot, table, profile.scores(slot, table));
    }
    for (const KeptReplay kept : {KeptReplay::Best, KeptReplay::Latest}) {
      if (const std::optional<Replay> replay = profile.replay(slot, kept)) {
        profile.save_replay(kept, *replay);
      }
    }
  }
};

}  // namespace

TEST_F(Formats, OneOpensWholeAndItsRunIsRecordedFromWhereItStands) {
  const Json records = fixture("format-1/profile.json");
  store(Field(records));
  rewrite_everything();
  expect_nothing_lost(Field(records));

  Profile profile(browser);
  const Slot relaxed = slot_of("blocks", "relaxed");
  EXPECT_EQ(profile.settings().quality, Quality::Medium);
  EXPECT_EQ(profile.settings().music_volume, Settings::kFullVolume);
  EXPECT_EQ(profile.wallet().coins(), 80);
  EXPECT_EQ(profile.scores(relaxed).best(), 5200);
  quintet::Run run = profile.load_run(relaxed);
  EXPECT_FALSE(run.can_undo());
  ASSERT_TRUE(run.apply({.arguments = {1}}));
  run.undo();
  EXPECT_EQ(run.game->score(), 12'480);
}

TEST_F(Formats, WhatLaterOnesStoredOpensWhole) {
  for (const char* name : kExports) {
    const Json file = fixture(name);
    browser.stored.clear();
    store(Field(file)["records"]);
    rewrite_everything();
    expect_nothing_lost(Field(file)["records"]);
  }
}

TEST_F(Formats, AnExportImportsWhole) {
  for (const char* name : kExports) {
    const Json file = fixture(name);
    browser.stored.clear();
    Profile profile(browser);
    const Import import(games_and_drizzle(), Field(file));
    EXPECT_TRUE(import.preview(profile).omissions.empty());
    import.apply(profile);
    const Field records = Field(file)["records"];
    for (const std::string& key : records.keys()) {
      const bool is_empty_table =
          key.starts_with("scores/") && Scores::read(records[key]).top.empty();
      const bool is_untouched_run =
          key.starts_with("run/") && records[key]["commands"].text().empty();
      if (key != "wallet" && !is_empty_table && !is_untouched_run) {
        const Json now = Json::parse(browser.stored.at(key));
        EXPECT_TRUE(includes(Field(now), records[key])) << key;
      }
    }
    EXPECT_EQ(profile.wallet().coins(), Wallet::read(records["wallet"]).coins());
  }
}

TEST_F(Formats, EveryRunAndReplayInAnExportOfTwoPlaysToWhereItStood) {
  const Json file = fixture("format-2/export-of-every-slot.json");
  store(Field(file)["records"]);
  Profile profile(browser);
  int slots = 0;
  for (const GameEntry* game : registered_games()) {
    for (const Slot slot : slots_of(*game)) {
      if (const quintet::Run run = profile.load_run(slot); run.game) {
        EXPECT_EQ(dispute_of(run.replay(0)), std::nullopt) << run_key(slot);
        EXPECT_EQ(dispute_of(profile.replay(slot, KeptReplay::Latest).value()), std::nullopt);
        ++slots;
      }
    }
  }
  EXPECT_EQ(slots, 22);
}

TEST_F(Formats, ReplaysUnderRulesOnePlayBackTheSameAsFilesAndAsLinks) {
  for (const char* name : {"format-2/shared.json", "format-2/replays-of-challenges.json"}) {
    const Json shared = fixture(name);
    for (const Field& each : Field(shared)["replays"].items(1, 100)) {
      const Replay file = Replay::read(games_and_drizzle(), each["file"]);
      Replay link = std::get<Replay>(read_link(file.recording.slot.game(), each["link"].text()));
      link.end = file.end;
      EXPECT_EQ(dispute_of(file), std::nullopt) << each["link"].text();
      EXPECT_EQ(dispute_of(link), std::nullopt) << each["link"].text();
    }
  }
}

TEST_F(Formats, ReplaysOfTwoMinutesStillEndOnTime) {
  for (const char* name : {"format-2/ultra-to-time.json", "format-2/daily-to-time.json"}) {
    const Json file = fixture(name);
    const Replay replay = Replay::read(games_and_drizzle(), Field(file));
    EXPECT_EQ(dispute_of(replay), std::nullopt);
    EXPECT_EQ(replay.recording.resume(Field(file)["end"])->standing().why, "time-up");
  }
}

TEST_F(Formats, AnAssistedChallengeOfThreeOpens) {
  const Link link =
      read_link(slot_of("blocks").game(), "challenge/1.00000000deadbeef.1234.1.03a9d1");
  EXPECT_EQ(std::get<Challenge>(link),
            (Challenge{.seed = 0xdeadbeef, .target = 1234, .assisted = true}));
}

TEST_F(Formats, ChallengesAndDaysUnderRulesOneDealTheSame) {
  const Json shared = fixture("format-2/shared.json");
  for (const Field& each : Field(shared)["challenges"].items(1, 100)) {
    const Slot slot = slot_of(each["game"].text(), "challenge");
    const auto challenge = std::get<Challenge>(read_link(slot.game(), each["link"].text()));
    EXPECT_EQ(challenge.seed, daily_seed(slot.info(), each["day"].integer(), 1));
    EXPECT_EQ(challenge.target, each["score"].integer64());
    const Terms terms = slot.terms(challenge.seed, challenge.version);
    const CommandLineEntry listed = command_line_entry_of(slot.game());
    EXPECT_EQ(listed.position(*slot.game().start(terms)).dump(),
              listed.position(*slot.game().resume(terms, each["state"])).dump());
  }
}

}  // namespace quintet
