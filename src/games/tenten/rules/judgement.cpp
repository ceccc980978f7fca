#include "games/tenten/rules/judgement.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "games/tenten/rules/board.hpp"

namespace quintet::tenten {
namespace {

constexpr Cell kAcross{1, 0};
constexpr Cell kDown{0, 1};

constexpr Cells kInland = Cells::box(kSide - 2, kSide - 2).moved({1, 1});
constexpr Cells kCentre = Cells::box(kSide - 4, kSide - 4).moved({2, 2});

/// The cells from which `Length` cells in a row, going by `Step`, all lie in `room`.
template <int Length, Cell Step>
Cells starts(Cells room) {
  Cells found = room;
  for (int index = 1; index < Length; ++index) {
    found = found & room.moved_back({index * Step.x, index * Step.y});
  }
  return found;
}

/// All that is covered by `Length` cells in a row from each of `origins`.
template <int Length, Cell Step>
Cells swept(Cells origins) {
  Cells found = origins;
  for (int index = 1; index < Length; ++index) {
    found = found | origins.moved({index * Step.x, index * Step.y});
  }
  return found;
}

/// The tenth place for a piece matters far less than the first.
int scarcity(Cells places, int weight) {
  return weight / (1 + places.count());
}

/// What the free cells cost as they lie along the rows, or along the columns.
template <Cell Step>
int cost_along(Cells free, const Weights& weights) {
  const Cells firsts = free - free.moved(Step);
  const Cells bars5 = starts<5, Step>(free);
  return weights.run * firsts.count() + weights.slit * (firsts - free.moved_back(Step)).count() +
         weights.beyond_bar3 * (free - swept<3, Step>(starts<3, Step>(free))).count() +
         weights.beyond_bar5 * (free - swept<5, Step>(bars5)).count() +
         weights.begun_line * (kSide - starts<kSide, Step>(free).count()) +
         scarcity(bars5, weights.scarce_bar5);
}

int cost_of_crannies(Cells free, const Weights& weights) {
  const Cells open_both_ways =
      swept<2, kDown>(swept<2, kAcross>(starts<2, kDown>(starts<2, kAcross>(free))));
  const Cells passages = (free.moved(kAcross) & free.moved_back(kAcross)) |
                         (free.moved(kDown) & free.moved_back(kDown));
  const Cells beside_free =
      free.moved(kAcross) | free.moved_back(kAcross) | free.moved(kDown) | free.moved_back(kDown);
  return weights.beyond_square * (free - open_both_ways).count() +
         weights.nook * (free - passages).count() + weights.hole * (free - beside_free).count();
}

int cost_to_big_pieces(Cells free, const Weights& weights) {
  const Cells rows = starts<3, kAcross>(free);
  const Cells columns = starts<3, kDown>(free);
  const Cells squares = starts<3, kDown>(rows);
  int cost =
      scarcity(squares, weights.scarce_big_square) +
      weights.beyond_big_square * (free - swept<3, kDown>(swept<3, kAcross>(squares))).count();
  // A big corner is the top or the bottom row of its box, with the left or the right column.
  for (const Cells row : {rows, rows.moved_back({0, 2})}) {
    for (const Cells column : {columns, columns.moved_back({2, 0})}) {
      cost += scarcity(row & column, weights.scarce_big_corner);
    }
  }
  return cost;
}

/// Indices into `kPieces`, from the least.
using Trio = std::array<int, kSlots>;

/// Whether the pieces can be placed in just this order.
template <int Placed = 0>
bool fits_in_order(const Trio& trio, Cells filled) {
  const Piece& next = kPieces[trio[Placed]];
  const Cells places = places_for(next, filled);
  if constexpr (Placed + 1 < kSlots) {
    // NOLINTNEXTLINE(readability-use-anyofallof): `Cells` is not a range that the library takes.
    for (const Cell corner : places) {
      if (fits_in_order<Placed + 1>(trio, try_placing(next, corner, filled).left)) {
        return true;
      }
    }
    return false;
  } else {
    return !places.empty();
  }
}

/// How many orders the pieces could be dealt in, if they fit in none; and else 0.
int fatal_orders(Trio trio, Cells filled) {
  int orders = 0;
  for (bool more = true; more; more = std::ranges::next_permutation(trio).found) {
    if (fits_in_order(trio, filled)) {
      return 0;
    }
    ++orders;
  }
  return orders;
}

}  // namespace

int cost_of(Cells filled, const Weights& weights) {
  const Cells free = kGrid - filled;
  return weights.filled * filled.count() + weights.inland * (filled & kInland).count() +
         weights.central * (filled & kCentre).count() + cost_along<kAcross>(free, weights) +
         cost_along<kDown>(free, weights) + cost_of_crannies(free, weights) +
         cost_to_big_pieces(free, weights);
}

double peril_of(Cells filled, const Chances& chances) {
  // The other pieces seldom end a game, and trying them too would take many times as long.
  constexpr int kLeastLargeCells = 5;
  std::vector<int> large;
  for (int index = 0; index < std::ssize(kPieces); ++index) {
    if (kPieces[index].cells.count() >= kLeastLargeCells) {
      large.push_back(index);
    }
  }
  double fatal = 0;
  for (auto first = large.begin(); first != large.end(); ++first) {
    for (auto second = first; second != large.end(); ++second) {
      for (auto third = second; third != large.end(); ++third) {
        const double orders = fatal_orders({*first, *second, *third}, filled);
        fatal += orders * chances[*first] * chances[*second] * chances[*third];
      }
    }
  }
  const double all = std::reduce(chances.begin(), chances.end());
  return fatal / (all * all * all);
}

}  // namespace quintet::tenten
