#pragma once

#include <cstdint>

#include "games/tenten/rules/cells.hpp"

namespace quintet::tenten {

/// What a filled cell may be in Combo, other than a plain block.
enum class Special : std::uint8_t { None, Gem, Bomb, Crate, Cracked, Wall };

constexpr bool is_crate(Special special) {
  return special == Special::Crate || special == Special::Cracked;
}

/// Some cells of each kind. No cell is in two.
struct Specials {
  Cells gems;
  Cells bombs;

  /// Crates that are whole, and those that one more clear will break.
  Cells crates;
  Cells cracked;

  /// They give a level's board its shape. They count towards a line, and never leave.
  Cells walls;

  constexpr Cells all_crates() const { return crates | cracked; }

  constexpr Special at(Cell cell) const {
    if (all_crates().has(cell)) {
      return crates.has(cell) ? Special::Crate : Special::Cracked;
    }
    if (walls.has(cell)) {
      return Special::Wall;
    }
    if (gems.has(cell)) {
      return Special::Gem;
    }
    return bombs.has(cell) ? Special::Bomb : Special::None;
  }

  bool operator==(const Specials&) const = default;
};

}  // namespace quintet::tenten
