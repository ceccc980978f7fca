#include "profile/room.hpp"

#include <gtest/gtest.h>

#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet {
namespace {

class Room : public testing::Test {
 public:
  /// With a log as long as any that is stored. Nothing here plays it.
  static Json with_longest_log(Slot slot, Json record) {
    // A short game is given a quarter of an hour, where a mode is given the whole one.
    const std::size_t letters = quintet::Run::kStoredLetters / (slot.has_shared_deals() ? 4 : 1);
    record.set("commands", std::string(letters, 'A'));
    return record;
  }

  void keep(Slot slot, KeptReplay kept, const quintet::Run& run) {
    profile.records().save(key_of(slot, kept),
                           with_longest_log(slot, run.replay(++browser.now).write()));
  }

  void fill(Slot slot) {
    const quintet::Run run = played(slot, 1, 30);
    Json saved = with_longest_log(slot, run.write());
    saved.set("start", run.game->snapshot());
    profile.records().save(run_key(slot), saved);
    Scores full;
    for (std::uint64_t game = 0; game < 100; ++game) {
      full.add_finished({.run = game,
                         .points = 1'000'000'000,
                         .date_milliseconds = browser.now,
                         .note = "1,000 lines"});
      full.days.add({.day = 20'000 + 2 * static_cast<int>(game), .zone = -480});
    }
    full.given_up = full.days;
    for (const Table table : kTables) {
      profile.save_scores(slot, table, full);
    }
    keep(slot, KeptReplay::Best, run);
    keep(slot, KeptReplay::Latest, run);
  }

  std::ptrdiff_t count(std::string_view kind) const {
    return std::ranges::count_if(
        browser.stored, [&](const auto& record) { return record.first.starts_with(kind); });
  }

  MemoryBrowser browser;
  Profile profile{browser};
};

TEST_F(Room, WithEverySlotFullOldReplaysGoAndNoRunOrScoreDoes) {
  int slots = 0;
  for (const GameEntry* game : registered_games()) {
    for (const Slot slot : slots_of(*game)) {
      // The journey's slot has no tables, and its runs are short.
      if (slot != Slot::of_journey(*game)) {
        fill(slot);
        ++slots;
      }
    }
  }
  ASSERT_GT(browser.letters(), kStorageBudget);
  profile.records().trim();

  EXPECT_LE(browser.letters(), kStorageBudget);
  EXPECT_EQ(count("run/"), slots);
  EXPECT_EQ(count("scores/") + count("assisted/"), 2 * slots);
  EXPECT_EQ(count("latest/"), 0);
  // What is left of the budget is the room for runs and scores that are yet to be added.
  EXPECT_GE(count("best/"), 14);
  EXPECT_FALSE(browser.stored.contains("best/blocks/classic"));
  EXPECT_EQ(profile.records().take_notices().size(), 1U);
}

TEST_F(Room, InFullStorageAReplayMakesWayForARun) {
  fill(slot_of("blocks"));
  browser.quota = browser.letters();
  profile.save_run(played(slot_of("tenten"), 1, 3));
  EXPECT_EQ(count("run/"), 2);
  EXPECT_EQ(count("latest/"), 0);
  EXPECT_EQ(count("best/"), 1);
}

TEST_F(Room, NoReplayGoesInVain) {
  fill(slot_of("blocks"));
  const auto before = browser.stored;
  browser.quota = browser.letters();
  profile.records().save("huge", Json::object({{"text", std::string(100'000, 'x')}}));
  browser.full = true;
  profile.save_run(played(slot_of("tenten"), 1, 3));
  EXPECT_EQ(browser.stored, before);
}

}  // namespace
}  // namespace quintet
