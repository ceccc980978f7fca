#include "games/tenten/rules/deal.hpp"

#include <algorithm>
#include <utility>

#include "games/tenten/rules/board.hpp"

namespace quintet::tenten {
namespace {

/// Plays the trio out as it is drawn: each piece comes from those that fit once the last has been
/// put somewhere. That proves a way through with no search, and so takes the same time on any grid.
Dock deal_placeable(const Chances& chances, Cells filled, Random& random) {
  Dock dock;
  for (std::optional<Piece>& slot : dock) {
    Chances fitting = chances;
    for (std::size_t index = 0; index < kPieces.size(); ++index) {
      fitting[index] = places_for(kPieces[index], filled).empty() ? 0 : chances[index];
    }
    const Piece& piece = kPieces[random.weighted(fitting)];
    filled = try_placing(piece, any_of(places_for(piece, filled), random), filled).left;
    slot = piece;
  }
  // Shuffled, so that the dock does not give the order away.
  for (int slot = kSlots - 1; slot > 0; --slot) {
    std::swap(dock[slot], dock[random.below(slot + 1)]);
  }
  return dock;
}

}  // namespace

Cell any_of(Cells cells, Random& random) {
  for (int skipped = random.below(cells.count()); skipped > 0; --skipped) {
    ++cells;
  }
  return cells.first();
}

Chances chances_for(const Tuning& tuning, Mode mode, std::int64_t score) {
  const int climbed = static_cast<int>(std::min<std::int64_t>(score, tuning.hardest_score));
  Chances chances{};
  std::ranges::transform(kPieces, chances.begin(), [&](const Piece& piece) {
    const auto [original, opening, hardest] = tuning.weights[std::to_underlying(piece.family)];
    return mode == Mode::Original ? original
                                  : opening * (tuning.hardest_score - climbed) + hardest * climbed;
  });
  return chances;
}

Dock deal(const Tuning& tuning, Mode mode, std::int64_t score, Cells filled, Random& random) {
  const Chances chances = chances_for(tuning, mode, score);
  // Play never fills the grid, but a position may, and then there is no fair deal.
  if (mode == Mode::Relaxed && filled != kGrid) {
    return deal_placeable(chances, filled, random);
  }
  Dock dock;
  for (std::optional<Piece>& slot : dock) {
    slot = kPieces[random.weighted(chances)];
  }
  return dock;
}

}  // namespace quintet::tenten
