#include "games/tenten/rules/supplies.hpp"

#include <algorithm>

#include "games/tenten/rules/deal.hpp"

namespace quintet::tenten {
namespace {

/// `count` of `cells`, or all of them if they are fewer.
Cells some_of(Cells cells, int count, Random& random) {
  Cells chosen;
  for (; count > 0; --count) {
    const Cells rest = cells - chosen;
    chosen = chosen | Cells(any_of(rest.empty() ? kGrid : rest, random));
  }
  return chosen & cells;
}

/// The largest piece that a turn would change, if there is one.
Piece* best_to_turn(Dock& dock) {
  Piece* best = nullptr;
  for (std::optional<Piece>& piece : dock) {
    if (piece && !piece->turnable && turned(*piece, 1).cells != piece->cells &&
        (best == nullptr || piece->cells.count() > best->cells.count())) {
      best = &*piece;
    }
  }
  return best;
}

/// How many marks there have been in all by this deal. It grows by the square, so the rate climbs.
int marks_by(int deals, const ComboTuning& tuning) {
  return deals * (tuning.opening_marks_per_mille + deals * tuning.more_marks_per_mille / 2) / 1000;
}

}  // namespace

void Earned::add(const Outcome& outcome, const Combo& before, const ComboTuning& tuning) {
  if (outcome.cleared.count() >= tuning.lines_for_a_turn || !outcome.taken.cracked.empty()) {
    turns = std::min(turns + 1, kMost);
  }
  if (outcome.after.streak.steps / tuning.steps_for_a_bomb >
      before.steps / tuning.steps_for_a_bomb) {
    bombs = std::min(bombs + 1, kMost);
  }
}

void add_gifts(Dock& dock, Earned& earned, int multiplier, const ComboTuning& tuning,
               Random& random) {
  for (int left = tuning.all_turn ? kSlots : std::min(earned.turns, 1); left > 0; --left) {
    if (Piece* piece = best_to_turn(dock)) {
      piece->turnable = true;
      earned.turns = std::max(earned.turns - 1, 0);
    }
  }
  const int gem_slot = random.below(kSlots);
  for (int slot = 0; slot < kSlots; ++slot) {
    std::optional<Piece>& piece = dock[slot];
    if (!piece) {
      continue;
    }
    const Cells block(any_of(piece->cells, random));
    if (slot == gem_slot && multiplier >= tuning.multiplier_for_gems) {
      piece->gems = block;
    } else if (slot == (gem_slot + 1) % kSlots && (earned.bombs > 0 || tuning.always_a_bomb)) {
      piece->bombs = block;
      earned.bombs = std::max(earned.bombs - 1, 0);
    }
  }
}

void scatter_opening(Board& board, const ComboTuning& tuning, Random& random) {
  const Cells gems = some_of(kGrid, tuning.opening_gems, random);
  const Cells crates = some_of(kGrid - gems, tuning.opening_crates, random);
  board.fill(gems | crates, Family::Other);
  board.set_specials({.gems = gems, .crates = crates});
}

Cells choose_marks(Cells filled, std::int64_t placed, const ComboTuning& tuning, Random& random) {
  // No player gets this far, and the square of a later deal could overflow.
  constexpr std::int64_t kLastDeal = 1000;
  const int deals = static_cast<int>(std::min(placed / kSlots, kLastDeal));
  return some_of(kGrid - filled, marks_by(deals + 1, tuning) - marks_by(deals, tuning), random);
}

Cells land_crates(Board& board, Cells marks) {
  constexpr Piece kCrate = piece(Family::Other, "#");
  Specials specials = board.specials();
  Cells landed;
  for (const Cell cell : marks) {
    if (!try_placing(kCrate, cell, board.filled()).cleared.cells.has(cell)) {
      board.fill(Cells(cell), kCrate.family);
      landed = landed | Cells(cell);
    }
  }
  specials.crates = specials.crates | landed;
  board.set_specials(specials);
  return landed;
}

}  // namespace quintet::tenten
