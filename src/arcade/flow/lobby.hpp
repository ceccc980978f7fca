#pragma once

#include <cstdint>
#include <vector>

#include "arcade/flow/navigation.hpp"
#include "arcade/stored/profile.hpp"

namespace quintet {

/// Everything that a request, a key or a menu's row may act on.
struct Lobby {
  Lobby(Games all_games, Host& host, std::uint64_t seed)
      : games(all_games), profile(host), seeds(seed) {}

  Games games;
  Profile profile;
  Random seeds;
  Feedback feedback;
  Navigation navigation;

  /// Messages that wait for the host.
  std::vector<Json> outbox;
};

}  // namespace quintet
