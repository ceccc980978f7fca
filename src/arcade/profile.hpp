#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "arcade/game.hpp"
#include "arcade/records.hpp"
#include "arcade/scores.hpp"
#include "arcade/settings.hpp"
#include "arcade/wallet.hpp"

namespace quintet {

/// A game and one of its modes. Each has its own scores and its own saved run.
struct Slot {
  const GameEntry* game = nullptr;
  int mode = 0;

  const ModeInfo& mode_info() const { return game->info.modes[mode]; }
};

/// A game in progress. With no `game`, there is none.
struct Run {
  std::uint64_t seed = 0;
  std::unique_ptr<Game> game;
};

/// What a run came to as it closed.
struct Receipt {
  /// In the top ten, from 0.
  std::optional<int> place;
  int coins = 0;
};

/// All that a player has stored. Every change reads the stored record afresh and writes it straight
/// back, so a stale tab never undoes a newer one's work.
class Profile {
 public:
  explicit Profile(Host& host);

  const Settings& settings() const { return settings_; }
  void reload_settings();
  void change_settings(const std::function<void(Settings&)>& change);

  Scores scores(Slot slot);

  Run load_run(Slot slot);
  void save_run(Slot slot, const Run& run);

  /// Moves a run from its save to the scores, and pays for it, whether it is over or is being
  /// abandoned. Its save is then gone, which is why no run is paid twice.
  Receipt close_run(Slot slot, const Run& run, const Outcome& outcome);

  /// Puts the first three characters of `text` on a run's score, and remembers them for the next.
  void sign(Slot slot, std::uint64_t run, std::string_view text);

  Wallet wallet();

  /// Does nothing if the player neither owns the theme nor can pay for it.
  void buy_and_wear(const GameInfo& game, const Theme& theme);

  /// Differs whenever the saved run does.
  std::optional<std::string> run_stamp(Slot slot);

  std::vector<std::string> take_notices() { return records_.take_notices(); }

 private:
  Host& host_;
  Records records_;
  Settings settings_;
};

}  // namespace quintet
