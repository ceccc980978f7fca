#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "arcade/flow/visit.hpp"
#include "arcade/replay/theatre.hpp"
#include "arcade/stored/import.hpp"

namespace quintet {

/// A screen that opens over another, and returns to it.
enum class Sheet : std::uint8_t {
  None,
  Settings,
  ConfirmRestart,
  Standings,
  Help,
  Controls,
  Initials,
  Shop,
  Import,
  Assist,
  Statistics,
  Replays,
  ShareReplay,
  ShareChallenge,
};

/// Where the player is.
struct Navigation {
  /// Null on the home page.
  std::unique_ptr<Visit> visit;

  /// A replay or a bot's game, which covers the visit's start screen or its results.
  std::unique_ptr<Theatre> theatre;

  Sheet sheet = Sheet::None;

  /// On the Controls sheet: the action that waits for a key, and what came of the last one.
  std::optional<int> rebinding;
  std::string remark;

  /// In the shop: the theme that is being looked at.
  std::optional<int> tried_on;

  /// What the Import, Assist and ShareChallenge sheets are about.
  std::unique_ptr<Import> import;
  Aid aid = Aid::Hint;
  Challenge challenge;

  /// What follows the game's id in the address. It stays there until the player moves on from it,
  /// so that it can be reloaded, or opened in another browser.
  std::string link;

  /// The address bar leads, so that Back works: we ask the host to go home, and it tells us when
  /// it has.
  bool wants_home = false;

  const GameInfo* game() const { return visit ? &visit->info() : nullptr; }

  /// Needs a visit.
  Scene& scene() const { return theatre ? theatre->scene() : visit->scene(); }

  /// The index of the theme that is showing.
  int theme(const Settings& settings) const;

  /// `Sheet::None` closes the sheet that is open.
  void open(Sheet next);

  /// These two need a visit.
  void watch(const Replay& replay);
  void watch_the_bot(std::uint64_t seed);

  /// Gives a hint or an undo, unless the player must first agree to an assisted run.
  void ask_for(Aid wanted);

  void pause() const;

  /// One step out: what Escape does.
  void back();

  /// The id of the screen beneath any sheet, and of the one on top.
  std::string_view base_id() const;
  std::string_view screen_id() const;
};

}  // namespace quintet
