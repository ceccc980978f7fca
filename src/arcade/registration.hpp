#pragma once

#include <array>

#include "arcade/console.hpp"
#include "arcade/game.hpp"

namespace quintet {

/// The two faces of a game. They are defined in adapter.hpp, and instantiated once, in the game's
/// own folder.
template <class Definition>
struct Registration {
  static const GameEntry& entry();
  static Console console();
};

/// A list of games, by their definitions, which need only be declared.
template <class... Definitions>
struct Registry {
  static Games games() {
    static const std::array all{&Registration<Definitions>::entry()...};
    return all;
  }

  static Consoles consoles() {
    static const std::array all{Registration<Definitions>::console()...};
    return all;
  }
};

}  // namespace quintet
