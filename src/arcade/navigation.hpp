#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "arcade/visit.hpp"

namespace quintet {

/// A screen that opens over another, and returns to it.
enum class Sheet : std::uint8_t { None, Settings, ConfirmRestart, Standings, Help };

/// Where the player is.
struct Navigation {
  /// Null on the home page.
  std::unique_ptr<Visit> visit;
  Sheet sheet = Sheet::None;

  /// The address bar leads, so that Back works: we ask the host to go home, and it tells us when
  /// it has.
  bool wants_home = false;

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
