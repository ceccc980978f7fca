#include <array>
#include <cmath>
#include <cstdlib>
#include <set>

#include <gtest/gtest.h>

#include "record/links.hpp"
#include "support/helpers.hpp"
#include "support/memory_browser.hpp"
#include "support/played.hpp"

namespace quintet {
namespace {

bool in_full() {
  return rounds(1) > 1;
}

/// Someone who does anything at all, in any order.
class Monkey {
 public:
  Monkey(Tab& tab, MemoryBrowser& browser) : tab_(tab), browser_(browser) {}

  void act() {
    const bool in_menu = tab_.latest("screen").find("menu").has_value();
    const int dice = random_.below(1000);
    if (dice < 3 || (tab_.screen() == "home" && dice < 500)) {
      go_somewhere();
    } else if (dice < 25) {
      tab_.send(pick(kRequests));
    } else if (dice < 35) {
      const int width = 1 + random_.below(1600);
      tab_.resize(width, 1 + random_.below(1000));
    } else if (dice < 50) {
      tab_.tap_key(pick(kKeys));
    } else if (dice < 60) {
      tab_.answer();
    } else if (dice < 200) {
      tab_.run_frames(1, random_.between(2, 144));
    } else if (tab_.screen() == "playing" && dice < 202) {
      rush_to_the_end();
    } else if (in_menu && dice < 900) {
      choose_a_row();
    } else if (tab_.screen() == "watching" && dice < 500) {
      const std::string_view action = pick(kTransport);
      tab_.transport(action, random_.below(60));
    } else {
      tab_.fumble(random_);
    }
  }

 private:
  static constexpr std::array kRequests{"settings", "shop",    "restart", "pause",
                                        "hint",     "refresh", "undo"};
  static constexpr std::array kKeys{"Escape", "Space", "KeyR", "KeyG", "KeyH", "GamepadStart"};
  static constexpr std::array kTransport{"play",  "speed",  "seek", "seek",
                                         "share", "review", "close"};

  template <class List>
  List::value_type pick(const List& list) {
    return list[random_.below(static_cast<int>(list.size()))];
  }

  void go_somewhere() {
    const GameInfo& game = pick(games_and_drizzle())->info;
    const int way = random_.below(8);
    if (way == 0 && tab_.count("download") > 0) {
      tab_.open_file(tab_.downloaded());
    } else if (way == 1) {
      browser_.now += 86'400'000;
      tab_.open(game.id, "daily");
    } else if (way == 2) {
      tab_.open(game.id, write_link(game, {.seed = random_.next(), .target = 100}));
    } else if (way == 4 && game.review.exists()) {
      tab_.open(game.id, game.versus.exists() ? "versus" : "review");
    } else {
      tab_.open(way == 3 ? "" : game.id);
    }
  }

  /// Chance alone seldom loses a game before it leaves it.
  void rush_to_the_end() {
    for (int step = 0; step < 40 && (tab_.screen() == "playing" || tab_.screen() == "ending");
         ++step) {
      tab_.tap_key("ArrowUp");
      tab_.run_frames(1, 4);
    }
  }

  void choose_a_row() {
    const Field row = pick(tab_.latest("screen")["menu"]["rows"].items(1, 100));
    const std::string id(row["id"].text());
    const auto options = static_cast<int>(row["options"].items(0, 100).size());
    if (row["kind"].text() == "letters" || id == "language") {
      tab_.request(Json::object({{"type", "choose"}, {"row", id}, {"value", "<é>x"}}));
    } else {
      tab_.choose_blindly(id,
                          random_.below(row["kind"].text() == "toggle" ? 2 : std::max(options, 1)));
    }
  }

  Tab& tab_;
  MemoryBrowser& browser_;
  Random random_{1};
};

bool is_finite(const Frame& frame) {
  for (int batch = 0; batch < Frame::kMostBatches; ++batch) {
    for (const Instance& instance : frame.instances(batch)) {
      const glm::vec4 sum = instance.transform * glm::vec4(1) + instance.detail;
      if (!std::isfinite(sum.x + sum.y + sum.z + sum.w)) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace

TEST(Soak, RandomEventsBreakNothingAndLeakNothing) {
  const int events = in_full() ? 1'000'000 : 6000;
  MemoryBrowser browser;
  Tab tab(games_and_drizzle(), browser);
  Monkey monkey(tab, browser);
  std::set<std::string> screens;
  std::vector<long> held_at_home;
  for (int event = 1; event <= events; ++event) {
    monkey.act();
    screens.insert(tab.screen());
    ASSERT_FALSE(tab.arcade.frame().overflowed()) << event;
    ASSERT_TRUE(event % 16 != 0 || is_finite(tab.arcade.frame())) << event;
    // Any other notice would mean that the arcade had stored something it could not read or replay.
    std::erase(tab.notices, "The file has been imported.");
    std::erase(tab.notices, "Finish a game, and you can review it here.");
    ASSERT_EQ(tab.notices, std::vector<std::string>{}) << event;
    if (event % (events / 10) == 0) {
      tab.open("");
      held_at_home.push_back(live_allocations() - 3 * std::ssize(browser.stored));
    }
  }
  // There are over 20, of which a short run meets most.
  EXPECT_GE(screens.size(), in_full() ? 20U : 14U) << testing::PrintToString(screens);
  // What varies is the size of the last message of each kind, which the tab keeps.
  EXPECT_LT(held_at_home.back(), held_at_home[4] + 600) << testing::PrintToString(held_at_home);
}

TEST(Soak, StorageStopsGrowingHoweverManyGamesArePlayed) {
  const Slot slot = slot_of("blocks");
  const quintet::Run run = played(slot, 1);
  MemoryBrowser browser;
  Profile profile(browser);
  const auto play = [&](int games) {
    browser.writes = 0;
    for (int game = 0; game < games; ++game, ++browser.now) {
      profile.save_run(run);
      close_in_its_contest(profile, run);
    }
    return browser.writes / games;
  };
  const int writes_at_first = play(60);
  const std::size_t letters_at_first = browser.letters();
  EXPECT_LE(play(in_full() ? 10'000 : 100), writes_at_first);
  // Only the counts of games and coins have more digits.
  EXPECT_LT(browser.letters(), letters_at_first + 10);
}

}  // namespace quintet
