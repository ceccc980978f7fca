#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

#include "arcade/game.hpp"

namespace quintet {

/// A game and one of its modes. Each has its own scores, replays and saved run.
struct Slot {
  const GameEntry* game = nullptr;
  int mode = 0;

  const GameInfo& info() const { return game->info; }
  const ModeInfo& mode_info() const { return game->modes[mode]; }

  bool is_daily() const { return mode == game->daily_mode(); }
  bool is_challenge() const { return mode == game->challenge_mode(); }
  bool is_short() const { return mode >= game->daily_mode(); }
};

/// In a short game that ends by its moves, adds their count to the HUD's figures.
inline void show_moves_left(Hud& hud, Slot slot, const Game& game) {
  auto* const unused = std::ranges::find(hud.stats, std::string_view(), &HudStat::label);
  if (const int last = terms_of(slot.info(), slot.mode).moves;
      last > 0 && unused != hud.stats.end()) {
    *unused = {.label = "Left", .value = ShortText(std::max<std::int64_t>(last - game.moves(), 0))};
  }
}

inline std::vector<Slot> slots_of(const GameEntry& game) {
  std::vector<Slot> slots;
  slots.reserve(game.modes.size());
  for (int mode = 0; mode < std::ssize(game.modes); ++mode) {
    slots.push_back({.game = &game, .mode = mode});
  }
  return slots;
}

}  // namespace quintet
