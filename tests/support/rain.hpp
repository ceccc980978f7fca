#pragma once

#include <gtest/gtest.h>

#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet {

/// An arcade that has only Drizzle, in which a test can make any score that it likes.
class InTheRain : public testing::Test {
 public:
  static constexpr int kToday = 20'000;
  static constexpr std::int64_t kDayMilliseconds = 86'400'000;

  InTheRain() { browser.now = kToday * kDayMilliseconds; }

  static Games drizzle_alone() { return games_and_drizzle().last(1); }

  /// Presses Play, and catches that many drops in all. Each is worth five points.
  void catch_drops(int drops) {
    if (tab.screen() != "playing" && tab.screen() != "ready") {
      tab.choose("play");
    }
    while (tab.screen() == "ready" ||
           (tab.screen() == "playing" && tab.score() < std::int64_t{5} * drops)) {
      tab.run_frames(1, 10);
      if (tab.screen() == "playing") {
        tab.tap_key("Space");
      }
    }
  }

  /// Then lets the rest fall.
  void finish_with(int drops) {
    catch_drops(drops);
    tab.settle();
    ASSERT_EQ(tab.screen(), "results");
  }

  void ask_for_a_hint() {
    tab.send("hint");
    tab.choose("confirm");
  }

  Wallet wallet() { return Profile(browser).wallet(); }
  Field shown(std::string_view part) const { return tab.latest("screen")[part]; }

  MemoryBrowser browser;
  Tab tab{drizzle_alone(), browser};
};

}  // namespace quintet
