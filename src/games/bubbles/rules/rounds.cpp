#include "games/bubbles/rules/rounds.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

namespace quintet::bubbles {
namespace {

struct Layout {
  /// On the first lap. Later laps have them all.
  int hues = 0;

  /// An "o" for each bubble, in rows of one length, drawn as they hang.
  std::string_view picture;
};

constexpr int kPictureWidth = 2 * kColumns - 1;

// Released replays depend on every bubble here.
constexpr std::array kLayouts{
    Layout{4,  // Wall
           "o o o o o o o o o o o"
           " o o o o o o o o o o "
           "o o o o o o o o o o o"
           " o o o o o o o o o o "
           "o o o o o o o o o o o"},
    Layout{4,  // Bunting
           "o o o o o o o o o o o"
           " o o o o o o o o o o "
           "o o o o o o o o o o o"
           " o o o o o o o o o o "
           "o o o . o o o . o o o"
           " o o . . o o . . o o "
           ". o . . . o . . . o ."},
    Layout{5,  // Chandelier
           "o o o o o o o o o o o"
           " o o o o o o o o o o "
           ". . . o o o o o . . ."
           " . . . o o o o . . . "
           ". . o o o o o o o . ."
           " . o o o o o o o o . "
           ". . o o . o . o o . ."},
    Layout{5,  // Lanterns
           "o o o o o o o o o o o"
           " o o o o o o o o o o "
           "o o o o o o o o o o o"
           " . o o . . . . o o . "
           ". o o o . . . o o o ."
           " o o o o . . o o o o "
           ". o o o . . . o o o ."
           " . o o . . . . o o . "},
    Layout{5,  // Heart
           "o o o o o o o o o o o"
           " o o o o o o o o o o "
           ". . o o o . o o o . ."
           " . o o o o o o o o . "
           ". . o o o o o o o . ."
           " . . o o o o o o . . "
           ". . . o o o o o . . ."
           " . . . o o o o . . . "
           ". . . . o o o . . . ."},
    Layout{6,  // Cave
           "o o o o o o o o o o o"
           " o o o o o o o o o o "
           "o o o o o o o o o o o"
           " o o o o . . o o o o "
           "o o o . . . . . o o o"
           " o o . . . . . . o o "
           "o o o o . . . o o o o"
           " o o o o . . o o o o "},
    Layout{6,  // Anchor
           "o o o o o o o o o o o"
           " o o o o o o o o o o "
           "o o o o o o o o o o o"
           " . . . o o o o . . . "
           ". . . . o o o . . . ."
           " . o . . o o . . o . "
           ". o o . o o o . o o ."
           " . o o o o o o o o . "
           ". . . o o o o o . . ."},
    Layout{6,  // Honeycomb
           "o o o o o o o o o o o"
           " o o o o o o o o o o "
           "o o . o o . o o . o o"
           " o o o o o o o o o o "
           "o o o o o o o o o o o"
           " o . o o . . o o . o "
           "o o o o o o o o o o o"
           " o o o o o o o o o o "
           ". o o . o o o . o o ."},
};

constexpr int kRoundsInLap = kLayouts.size();

/// The cells of `layout`, hung under full rows. Those come in pairs, so that long rows stay long.
Cells cells_of(const Layout& layout, int pairs_wanted, int most_rows) {
  const int own_rows = static_cast<int>(layout.picture.size()) / kPictureWidth;
  const int full_rows = 2 * std::min(pairs_wanted, (most_rows - own_rows) / 2);
  return Cells::top_rows(full_rows) | cells_in(layout.picture, "o", false, full_rows);
}

/// `cells` must not be empty.
Cell any_of(Cells cells, Random& deal) {
  auto cell = cells.begin();
  for (int skipped = deal.below(cells.count()); skipped > 0; --skipped) {
    ++cell;
  }
  return *cell;
}

/// The colour of a new bubble that touches those in `painted`, of which there are three at most.
Hue choose_hue(const Board& board, Cells painted, int hues, int clumping, Random& deal) {
  const bool swayed = !painted.empty() && deal.below(100) < std::abs(clumping);
  if (swayed && clumping > 0) {
    return board.hue_at(any_of(painted, deal));
  }
  Hue hue = kHues[deal.below(hues)];
  while (swayed && !(board.of(hue) & painted).empty()) {
    hue = kHues[deal.below(hues)];
  }
  return hue;
}

Board paint(Cells cells, int hues, int clumping, Random& deal) {
  Board board;
  for (const Cell cell : cells) {
    const Cells painted = Cells(cell).neighbours() & board.filled();
    board.put(cell, choose_hue(board, painted, hues, clumping, deal));
  }
  return board;
}

/// Whether each colour has at least half of an equal share, so that no round is a giveaway.
bool well_mixed(const Board& board, int hues) {
  return std::all_of(kHues.begin(), kHues.begin() + hues, [&](Hue hue) {
    return 2 * hues * board.of(hue).count() >= board.filled().count();
  });
}

}  // namespace

Cells cells_in(std::string_view picture, std::string_view marks, bool mirrored, int first_row) {
  Cells cells;
  for (int index = 0; index < std::ssize(picture); ++index) {
    const int across = index % kPictureWidth;
    if (marks.contains(picture[index])) {
      cells |= Cells(cell_at(first_row + index / kPictureWidth,
                             (mirrored ? kPictureWidth - 1 - across : across) / 2));
    }
  }
  return cells;
}

Board paint_evenly(Cells cells, int hues, int clumping, Random& deal) {
  Board board = paint(cells, hues, clumping, deal);
  while (!well_mixed(board, hues)) {
    board = paint(cells, hues, clumping, deal);
  }
  return board;
}

Board lay_out(const Tuning& tuning, int round, Random& deal) {
  const int cleared = round - 1;
  const Layout& layout = kLayouts[cleared % kRoundsInLap];
  const Cells cells = cells_of(layout, cleared / tuning.rounds_between_growth, tuning.most_rows);
  const int hues = cleared < kRoundsInLap ? layout.hues : static_cast<int>(kHues.size());
  const int clumping = tuning.first_clumping - cleared * tuning.clumping_lost_per_round;
  return paint_evenly(cells, hues, clumping, deal);
}

Hue deal_hue(const Board& board, Random& deal) {
  if (board.filled() == board.stones()) {
    return Hue::Red;
  }
  std::array<int, kHues.size()> chances{};
  std::ranges::transform(kHues, chances.begin(), [&](Hue hue) { return board.has(hue) ? 1 : 0; });
  return kHues[deal.weighted(chances)];
}

}  // namespace quintet::bubbles
