#include <gtest/gtest.h>

#include "profile/profile.hpp"
#include "support/english.hpp"
#include "support/helpers.hpp"
#include "support/memory_browser.hpp"

namespace quintet {
namespace {

class Storage : public testing::Test {
 public:
  std::optional<int> load() {
    std::optional<int> value;
    records.load("key", "storage.wallet",
                 [&](const Field& record) { value = record["n"].integer(); });
    return value;
  }

  void save(int value) { records.save("key", Json::object({{"n", value}})); }

  MemoryBrowser browser;
  Records records{browser};
};

}  // namespace

TEST_F(Storage, ARecordCarriesItsFormat) {
  save(7);
  EXPECT_EQ(browser.stored["key"], R"({"format":3,"n":7})");
  EXPECT_EQ(load(), 7);
  EXPECT_TRUE(records.take_notices().empty());
}

TEST_F(Storage, EachDamagedRecordIsSetAsideWholeAndThePlayerIsTold) {
  for (const char* damaged : {"{", "[]", "", R"({"n":1})", R"({"format":1,"n":"x"})"}) {
    browser.stored["key"] = damaged;
    EXPECT_EQ(load(), std::nullopt);
    EXPECT_EQ(std::ranges::count_if(browser.stored,
                                    [&](const auto& record) {
                                      return record.first.starts_with("aside/key/") &&
                                             record.second == damaged;
                                    }),
              1);
    EXPECT_TRUE(english(records.take_notices().at(0).text).contains("set aside: your wallet."));
  }
  EXPECT_EQ(browser.stored.size(), 5U);
}

TEST_F(Storage, ADamagedRecordStaysPutWhenThereIsNoRoomToMoveIt) {
  browser.stored["key"] = "{";
  browser.full = true;
  load();
  browser.full = false;
  save(1);
  records.erase("key");
  EXPECT_EQ(browser.stored["key"], "{");
}

TEST_F(Storage, ANewerRecordIsNeverOverwritten) {
  browser.stored["key"] = R"({"format":99,"n":9})";
  EXPECT_EQ(load(), std::nullopt);
  save(1);
  EXPECT_EQ(load(), 1);
  records.erase("key");
  EXPECT_EQ(browser.stored["key"], R"({"format":99,"n":9})");
  EXPECT_EQ(records.take_notices().size(), 1U);
}

TEST_F(Storage, FullStorageIsMentionedOnceAndPlayGoesOnInMemory) {
  browser.full = true;
  save(1);
  save(2);
  EXPECT_EQ(load(), 2);
  EXPECT_EQ(records.take_notices().size(), 1U);
  browser.full = false;
  save(3);
  EXPECT_EQ(browser.stored["key"], R"({"format":3,"n":3})");
}

TEST_F(Storage, WhatCouldNotBeWrittenGoesOutWithTheNextWriteThatWorks) {
  browser.full = true;
  save(1);
  browser.full = false;
  records.save("other", Json::object());
  EXPECT_EQ(browser.stored["key"], R"({"format":3,"n":1})");
}

TEST_F(Storage, WhatCouldNotBeWrittenGivesWayToAnotherTabsRecord) {
  browser.full = true;
  save(1);
  browser.full = false;
  browser.stored["key"] = R"({"format":1,"n":2})";
  EXPECT_EQ(load(), 2);
  records.save("other", Json::object());
  EXPECT_EQ(browser.stored["key"], R"({"format":1,"n":2})");
}

TEST_F(Storage, AStaleTabKeepsTheOtherTabsSettings) {
  Profile stale(browser);
  Profile(browser).change_settings([](Settings& settings) { settings.music = false; });
  stale.change_settings([](Settings& settings) { settings.dark = false; });
  const Settings settings = Profile(browser).settings();
  EXPECT_FALSE(settings.music);
  EXPECT_EQ(settings.dark, false);
}

TEST(Scores, KeepTheBestTenAndTheLatestFifty) {
  Scores scores;
  for (std::uint64_t run = 0; run < 200; ++run) {
    scores.add_finished({.run = run, .points = static_cast<std::int64_t>(run % 100)});
  }
  ASSERT_EQ(scores.top.size(), 10U);
  EXPECT_EQ(scores.top[0].run, 99U);
  EXPECT_EQ(scores.top[1].run, 199U);
  EXPECT_EQ(scores.top[9].points, 95);
  ASSERT_EQ(scores.recent.size(), 50U);
  EXPECT_EQ(scores.recent.front().run, 150U);
  EXPECT_EQ(scores.finished, 200);
}

TEST(Scores, AnAbandonedRunIsRankedButNotRated) {
  Scores scores;
  scores.add_abandoned({.points = 0});
  scores.add_abandoned({.points = 40});
  EXPECT_EQ(scores.top.size(), 1U);
  EXPECT_TRUE(scores.recent.empty());
}

TEST(Rating, EachDoublingBetweenRungsAddsTheSame) {
  constexpr std::array kLadder{Rung{"", 100, 70}, Rung{"", 800, 100}, Rung{"", 3200, 140}};
  EXPECT_EQ(puzzle_iq(kLadder, 100), 70);
  EXPECT_EQ(puzzle_iq(kLadder, 200), 80);
  EXPECT_EQ(puzzle_iq(kLadder, 1600), 120);
  EXPECT_EQ(puzzle_iq(kLadder, 6400), 160);
  EXPECT_EQ(puzzle_iq(kLadder, 50), 60);
  EXPECT_EQ(puzzle_iq(kLadder, 0), kLowestIq);
  EXPECT_EQ(puzzle_iq(kLadder, 1'000'000'000), kHighestIq);
}

}  // namespace quintet
