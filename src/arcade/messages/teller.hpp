#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "arcade/flow/lobby.hpp"

namespace quintet {

/// Puts messages for the host in the lobby's outbox. It remembers what the host was last told, so
/// that the host hears only of changes.
class Teller {
 public:
  /// The game, the scenery, the preferences and the screen. It reads storage, so it is not for
  /// every frame. Returns whether the scenery has changed.
  bool tell_screen(Lobby& lobby);
  bool screen_is_stale(const Navigation& navigation) const;

  /// The HUD, notices, questions for the bot and feedback. It allocates only if there is news.
  void tell_play(Lobby& lobby, const Camera& camera);

 private:
  std::string game_;
  std::string scenery_;
  std::string preferences_;
  std::string screen_;
  std::string_view base_id_;
  std::string_view screen_id_;
  std::optional<Hud> hud_;
};

}  // namespace quintet
