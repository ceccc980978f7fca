#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "match/match.hpp"
#include "profile/level_stars.hpp"
#include "profile/notebook.hpp"
#include "profile/records.hpp"
#include "profile/scores.hpp"
#include "profile/settings.hpp"
#include "profile/wallet.hpp"
#include "record/run.hpp"

namespace quintet {

/// A run that had a hint or an undo is ranked apart.
enum class Table : std::uint8_t { Unaided, Assisted };
constexpr std::array kTables{Table::Unaided, Table::Assisted};

/// The replays that each slot keeps.
enum class KeptReplay : std::uint8_t { Best, Latest };
constexpr std::array kKeptReplays{KeptReplay::Best, KeptReplay::Latest};

constexpr const char* kSettingsKey = "settings";
constexpr const char* kWalletKey = "wallet";
std::string journey_key(const GameInfo& game);
std::string match_key(const GameInfo& game);
std::string notebook_key(const GameInfo& game);
std::string practice_key(const GameInfo& game);
std::string run_key(Slot slot);
std::string key_of(Slot slot, Table table);
std::string key_of(Slot slot, KeptReplay kept);

/// All that a player has stored. Every change reads the stored record afresh and writes it straight
/// back, so a stale tab never undoes a newer one's work. Load a record before saving it.
class Profile {
 public:
  explicit Profile(Browser& browser);

  const Settings& settings() const { return settings_; }
  void reload_settings();
  void change_settings(const std::function<void(Settings&)>& change);

  /// Less motion, by the player's own setting or else the system's.
  bool calm() const { return settings_.calm.value_or(system_calm_); }
  void set_system_calm(bool calm) { system_calm_ = calm; }

  Scores scores(Slot slot, Table table = Table::Unaided);
  void save_scores(Slot slot, Table table, const Scores& scores);

  /// The date as the screens were last written, so that a button does what it says.
  Date today() const { return today_; }
  void look_at_calendar() { today_ = date_at(now_milliseconds(), browser_.zone_minutes()); }
  std::int64_t now_milliseconds();

  Run load_run(Slot slot);
  void save_run(const Run& run);
  void erase_run(Slot slot);

  /// Differs whenever the saved run does.
  std::optional<std::string> run_stamp(Slot slot);

  std::optional<Replay> replay(Slot slot, KeptReplay kept);
  void save_replay(KeptReplay kept, const Replay& replay);

  LevelStars level_stars(const GameInfo& game);
  void save_level_stars(const GameInfo& game, const LevelStars& stars);

  /// A game's latest, whether or not it is finished.
  std::optional<Match> match(const GameEntry& game);
  void save_match(const Match& match) {
    records_.save(match_key(match.slot.info()), match.write());
  }

  /// Differs whenever that does.
  std::optional<std::string> match_stamp(const GameInfo& game) {
    return records_.text(match_key(game));
  }

  Notebook notebook(const GameEntry& game);
  void change_notebook(const GameEntry& game, const std::function<void(Notebook&)>& change);

  /// The game that is being played on from a review's try. It begins where it stands, and is kept
  /// apart from every slot's run. Saving nothing erases it.
  std::optional<Recording> practice(const GameEntry& game);
  void save_practice(const GameEntry& game, const std::optional<Recording>& under_way);

  Wallet wallet();
  void save_wallet(const Wallet& wallet);

  /// Does nothing if the player neither owns the theme nor can pay for it.
  void buy_and_wear(const GameInfo& game, const Theme& theme);

  Records& records() { return records_; }
  Browser& browser() { return browser_; }

 private:
  Browser& browser_;
  Records records_;
  Settings settings_;
  Date today_;
  bool system_calm_ = false;
};

}  // namespace quintet
