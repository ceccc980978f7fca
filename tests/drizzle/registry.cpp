// Takes the place of src/games/registry.cpp in modules whose one game is Drizzle.

#include "games/registry.hpp"

#include "game/registration.hpp"

namespace quintet {

struct Drizzle;

Games registered_for_page() {
  return Registry<Drizzle>::for_page();
}

Games registered_for_worker() {
  return Registry<Drizzle>::for_worker();
}

}  // namespace quintet
