#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "game/game.hpp"

namespace quintet {

/// Where a game's runs of one kind are kept: each slot has its own saved run, scores and replays.
/// There is one for each of the game's modes, three for its short game, and one for its journey.
class Slot {
 public:
  Slot() = default;

  /// `mode` is an index into the game's own.
  static Slot of_mode(const GameEntry& game, int mode);
  static Slot of_daily(const GameEntry& game);
  static Slot of_past_day(const GameEntry& game);
  static Slot of_challenge(const GameEntry& game);
  static Slot of_journey(const GameEntry& game);

  /// One board of a match. The match keeps both, so nothing is stored under this slot.
  static Slot of_versus(const GameEntry& game);

  const GameEntry& game() const { return *game_; }
  const GameInfo& info() const { return game_->info; }

  /// Its id and name, and how it is ranked.
  const ModeInfo& mode_info() const { return *mode_info_; }

  /// Others are dealt the same game here, so its objective is fixed, and a seed is not one run's.
  bool has_shared_deals() const { return !own_mode_; }

  /// Where the scores and the best replay go that are made under that version of the rules. Each
  /// version has a short game of its own, whose scores compare with no other's. Its editions share
  /// one saved run, one latest replay and one calendar.
  Slot under(int version) const;
  Slot under_newest() const { return under(info().newest_rules()); }
  int edition() const { return edition_; }

  /// Of a new game under that version of the rules, or else the newest.
  Terms terms(std::uint64_t seed, int version) const;
  Terms terms(std::uint64_t seed) const { return terms(seed, info().newest_rules()); }

  const ShortGame& short_game(int version) const {
    return info().rules_versions[version - 1].short_game;
  }

  bool operator==(const Slot&) const = default;

 private:
  Slot(const GameEntry& game, const ModeInfo& mode_info, std::optional<int> own_mode)
      : game_(&game), mode_info_(&mode_info), own_mode_(own_mode) {}

  const GameEntry* game_ = nullptr;
  const ModeInfo* mode_info_ = nullptr;

  /// With none, the slot plays the short game.
  std::optional<int> own_mode_;
  int edition_ = 1;
};

std::vector<Slot> slots_of(const GameEntry& game);

/// Those, and the daily's later editions.
std::vector<Slot> slots_and_editions_of(const GameEntry& game);

/// By the id that files, links and the command line call a mode. Throws a BadInput that lists them.
Slot find_slot(const GameEntry& game, const Field& id);

}  // namespace quintet
