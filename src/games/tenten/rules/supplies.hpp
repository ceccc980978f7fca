#pragma once

#include <cstdint>

#include "core/random.hpp"
#include "games/tenten/rules/outcome.hpp"

// What Combo adds to a deal: gifts for good play, and crates as the run goes on. However a player
// has played, each of these draws as many numbers, so that one seed deals everyone the same shapes.
namespace quintet::tenten {

/// Gifts that wait for the next deal, which hands over one of each.
struct Earned {
  static constexpr int kMost = 3;

  int bombs = 0;
  int turns = 0;

  /// `before` is the streak as it stood before the move.
  void add(const Outcome& outcome, const Combo& before, const ComboTuning& tuning);
};

/// Puts gifts on a dock that has just been filled, and takes them off `earned`.
void add_gifts(Dock& dock, Earned& earned, int multiplier, const ComboTuning& tuning,
               Random& random);

/// The gems and the crates that a twist begins with.
void scatter_opening(Board& board, const ComboTuning& tuning, Random& random);

/// The empty cells on which crates will land with the deal after this one.
Cells choose_marks(Cells filled, std::int64_t placed, const ComboTuning& tuning, Random& random);

/// Puts a crate on each mark, unless it would fill a line. Returns those that land.
Cells land_crates(Board& board, Cells marks);

}  // namespace quintet::tenten
