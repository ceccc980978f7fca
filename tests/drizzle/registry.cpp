// Takes the place of src/games/registry.cpp in an engine whose one game is Drizzle.

#include "games/registry.hpp"

#include <array>

namespace quintet {

struct Drizzle;

Games registered_games() {
  static const std::array games{&entry_of<Drizzle>()};
  return games;
}

}  // namespace quintet
