#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <utility>

#include "core/field.hpp"
#include "core/json.hpp"
#include "game/info.hpp"
#include "profile/awards.hpp"
#include "profile/carried_runs.hpp"
#include "profile/level_stars.hpp"

namespace quintet {

/// The coins that all games share, and what they have bought. The balance is worked out, never
/// stored, so a purchase and its price are one fact that cannot be half written or counted twice.
class Wallet {
 public:
  std::int64_t coins() const;
  bool owns(const GameInfo& game, const Theme& theme) const;

  void earn(int coins);
  /// A run has closed. Returns what it has added, which is less if a copy of it has been paid.
  int pay_for(const Run& run, int coins);
  CarriedRuns& carried_runs() { return carried_; }
  const CarriedRuns& carried_runs() const { return carried_; }
  Awards& awards() { return awards_; }
  const Awards& awards() const { return awards_; }

  /// Returns whether the theme is now owned. One that already was costs nothing.
  bool buy(const GameInfo& game, const Theme& theme);

  /// Pays for a journey's stars and gives its prizes, as far as that has not been done.
  void reward(const GameInfo& game, const LevelStars& stars);

  /// A wallet needs a name before it is exported, by which others know its earnings.
  bool has_name() const { return !name_.empty(); }
  void set_name(std::string name) { name_ = std::move(name); }

  /// Adds the other's purchases, earnings and awards, each only once however often they are merged.
  void merge(const Wallet& other);
  int purchases() const { return static_cast<int>(purchases_.size()); }

  Json write() const;
  static Wallet read(const Field& record);

 private:
  void note_earnings(const std::string& name, std::int64_t coins);
  void write_off_debt();

  std::string name_;

  /// The coins ever earned here, and in each other wallet that has been merged, by its name.
  std::int64_t earned_ = 0;
  std::map<std::string, std::int64_t, std::less<>> earned_elsewhere_;

  CarriedRuns carried_;
  Awards awards_;
  /// The same coins may be spent on two devices. Both purchases stand, and the debt is written off,
  /// or it would swallow the next earnings.
  std::int64_t written_off_ = 0;
  /// The price paid, by "game/theme".
  std::map<std::string, int, std::less<>> purchases_;
};

/// What beating one's own best pays.
constexpr int kRecordCoins = 10;

/// The little that any run pays as it closes. It goes by moves, so that all games pay alike.
int coins_for(const GameInfo& game, std::int64_t moves, bool finished);

}  // namespace quintet
