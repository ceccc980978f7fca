#pragma once

#include <memory>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "arcade/profile.hpp"
#include "support/drizzle.hpp"

// Every registered game inherits the tests in this folder, in each of its modes.
namespace quintet {

inline std::vector<Slot> every_slot() {
  std::vector<Slot> slots;
  for (const GameEntry* game : games_and_drizzle()) {
    for (int mode = 0; mode < std::ssize(game->info.modes); ++mode) {
      slots.push_back({.game = game, .mode = mode});
    }
  }
  return slots;
}

inline std::string slot_name(const testing::TestParamInfo<Slot>& slot) {
  return std::string(slot.param.game->info.id) + "_" + std::string(slot.param.mode_info().id);
}

class EveryGame : public testing::TestWithParam<Slot> {
 public:
  static const GameEntry& entry() { return *GetParam().game; }

  static std::unique_ptr<Game> start(std::uint64_t seed) {
    return entry().start(GetParam().mode, seed);
  }

  /// Through text, as a save goes.
  static std::unique_ptr<Game> saved_and_loaded(const Game& game) {
    const Json snapshot = Json::parse(game.snapshot().dump());
    return entry().from_snapshot(GetParam().mode, Field(snapshot));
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
