#pragma once

#include <algorithm>
#include <iterator>
#include <memory>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "profile/profile.hpp"
#include "support/drizzle.hpp"
#include "support/tab.hpp"

// Every registered game inherits the tests in this folder, in each of its modes.
namespace quintet {

inline std::vector<Slot> every_slot() {
  std::vector<Slot> slots;
  for (const GameEntry* game : games_and_drizzle()) {
    // A friend's challenge and a past day are the same game as the daily one, and a level as its
    // mode.
    std::ranges::copy_if(slots_of(*game), std::back_inserter(slots), [&](Slot slot) {
      return slot == Slot::of_daily(*game) ||
             (!slot.has_shared_deals() && slot != Slot::of_journey(*game));
    });
  }
  return slots;
}

inline std::string slot_name(const testing::TestParamInfo<Slot>& slot) {
  return std::string(slot.param.info().id) + "_" + std::string(slot.param.mode_info().id);
}

class EveryGame : public testing::TestWithParam<Slot> {
 public:
  static const GameEntry& entry() { return GetParam().game(); }

  static std::unique_ptr<Game> start(std::uint64_t seed) {
    return entry().start(GetParam().terms(seed));
  }

  /// Through text, as a save goes.
  static std::unique_ptr<Game> saved_and_loaded(const Game& game) {
    const Json snapshot = Json::parse(game.snapshot().dump());
    return entry().resume(GetParam().terms(0), Field(snapshot));
  }

  static int place_in_menu() {
    const std::vector<Slot> slots = slots_of(entry());
    return static_cast<int>(std::ranges::find(slots, GetParam()) - slots.begin());
  }

  /// Opens the game in its mode, and plays or continues it.
  static void start_playing(Tab& tab) {
    tab.open(entry().info.id);
    tab.choose("mode", place_in_menu());
    tab.choose("play");
    get_ready(tab);
  }

  static void get_ready(Tab& tab) {
    while (tab.screen() == "ready") {
      tab.run_frames(1, 8);
    }
    ASSERT_EQ(tab.screen(), "playing");
  }

  /// Obeys a bot's choice: a command, or a tick.
  static void obey(Game& game, const std::optional<Command>& choice) {
    if (choice) {
      ASSERT_TRUE(game.apply(*choice));
    } else {
      game.tick();
    }
  }
};

}  // namespace quintet
