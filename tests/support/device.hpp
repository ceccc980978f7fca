#pragma once

#include <gtest/gtest.h>

#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet {

/// One browser's storage, and a tab on it.
struct Device {
  explicit Device(std::uint64_t seed) : tab(games_and_drizzle(), browser, seed), seeds(seed) {}

  void finish_games(std::uint64_t first, int count) {
    for (int game = 0; game < count; ++game, browser.now += 1000) {
      finish(profile, slot_of("blocks"), first + game);
    }
  }

  std::string exported() {
    tab.send("settings");
    tab.choose("export");
    tab.choose("back");
    return tab.downloaded();
  }

  /// Returns what the player was shown first.
  std::string import(std::string_view file) {
    const auto before = browser.stored;
    tab.open_file(file);
    EXPECT_EQ(browser.stored, before);
    const std::string preview = tab.screen() == "import" ? tab.menu_text() : tab.notices.back();
    if (preview.starts_with("Import this file?")) {
      tab.choose("confirm");
    } else if (tab.screen() == "import") {
      tab.choose("back");
    }
    return preview;
  }

  /// Plays the slot's saved run, or a new one, and closes it if that ends it.
  std::optional<Receipt> play(Slot slot, std::int64_t moves, std::uint64_t style) {
    Run run = profile.load_run(slot);
    if (!run.game) {
      profile.look_at_calendar();
      run = Contests(slot.game(), profile).in(slot).begin(seeds);
    }
    play_out(run, *run.game, run.game->make_bot(Skill::Random, style), run.game->moves() + moves);
    browser.now += 1000;
    if (run.game->over()) {
      return close_in_its_contest(profile, run);
    }
    profile.save_run(run);
    return std::nullopt;
  }

  Scores scores() { return profile.scores(slot_of("blocks")); }

  MemoryBrowser browser;
  Profile profile{browser};
  Tab tab;
  Random seeds;
};

}  // namespace quintet
