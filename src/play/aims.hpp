#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "profile/awards.hpp"
#include "record/run.hpp"

namespace quintet {

/// A game's feat, as one day's mission or as a badge.
struct Aim {
  const GameEntry* game = nullptr;
  const Feat* feat = nullptr;
  /// A badge has none.
  std::optional<int> day;

  int coins() const { return day ? Awards::kMissionCoins : Awards::kBadgeCoins; }
  Text text() const { return {feat->text, feat->amount}; }

  /// Where it must be done, if that is in one mode.
  std::optional<Slot> slot() const;

  bool is_in(const Awards& awards) const;
  void add_to(Awards& awards) const;

  /// The run is of its game and mode and, for a badge, has had no help.
  bool is_open_to(const Run& run) const;
  /// How far such a run has come, up to the feat's amount.
  std::int64_t progress_in(const Run& run) const;
};

/// Three, each in another game, and the same for everyone. The games take turns, and so do the
/// missions of each.
std::vector<Aim> missions_on(Games games, int day);

std::vector<Aim> badges_of(const GameEntry& game);

}  // namespace quintet
