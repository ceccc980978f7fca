#pragma once

#include <array>

#include "game/command_line.hpp"
#include "game/game.hpp"

namespace quintet {

/// The faces of a game. They are defined in adapter.hpp, and instantiated once, in the game's
/// own folder.
template <class Definition>
struct Registration {
  static const GameEntry& entry();
  static const GameEntry& for_page();
  static const GameEntry& for_worker();
  static CommandLineEntry for_command_line();
};

/// A list of games, by their definitions, which need only be declared.
template <class... Definitions>
struct Registry {
  static Games games() {
    static const std::array all{&Registration<Definitions>::entry()...};
    return all;
  }

  static Games for_page() {
    static const std::array all{&Registration<Definitions>::for_page()...};
    return all;
  }

  static Games for_worker() {
    static const std::array all{&Registration<Definitions>::for_worker()...};
    return all;
  }

  static CommandLineEntries for_command_line() {
    static const std::array all{Registration<Definitions>::for_command_line()...};
    return all;
  }
};

}  // namespace quintet
