#include "games/registry.hpp"

#include <array>
#include <vector>

namespace quintet {

/// One line a game. Each name is a `GameDefinition` in the game's own folder.
constexpr std::array kEntries{
    &entry_of<struct Blocks>, &entry_of<struct Tetra>,   &entry_of<struct TenTen>,
    &entry_of<struct Balls>,  &entry_of<struct Bubbles>,
};

Games registered_games() {
  static const std::vector<const GameEntry*> games = [] {
    std::vector<const GameEntry*> entries;
    entries.reserve(kEntries.size());
    for (const auto entry : kEntries) {
      entries.push_back(&entry());
    }
    return entries;
  }();
  return games;
}

}  // namespace quintet
