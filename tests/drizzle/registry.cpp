// Takes the place of src/games/registry.cpp in an engine whose one game is Drizzle.

#include "games/registry.hpp"

#include "game/registration.hpp"

namespace quintet {

struct Drizzle;

Games registered_games() {
  return Registry<Drizzle>::games();
}

}  // namespace quintet
