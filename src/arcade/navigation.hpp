#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "arcade/visit.hpp"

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
  Shop
};

/// Where the player is.
struct Navigation {
  /// Null on the home page.
  std::unique_ptr<Visit> visit;
  Sheet sheet = Sheet::None;

  /// On the Controls sheet: the action that waits for a key, and what came of the last one.
  std::optional<int> rebinding;
  std::string remark;

  /// In the shop: the theme that is being looked at.
  std::optional<int> tried_on;

  /// The address bar leads, so that Back works: we ask the host to go home, and it tells us when
  /// it has.
  bool wants_home = false;

  const GameInfo* game() const { return visit ? &visit->info() : nullptr; }

  /// The index of the theme that is showing.
  int theme(const Settings& settings) const;

  /// `Sheet::None` closes the sheet that is open.
  void open(Sheet next);

  void pause() const {
    if (visit) {
      visit->pause();
    }
  }

  /// One step out: what Escape does.
  void back();

  /// The id of the screen beneath any sheet, and of the one on top.
  std::string_view base_id() const;
  std::string_view screen_id() const;
};

}  // namespace quintet
