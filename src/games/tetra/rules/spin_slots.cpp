#include "games/tetra/rules/spin_slots.hpp"

#include <algorithm>
#include <bit>

namespace quintet::tetra {
namespace {

constexpr bool is_column(int x) {
  return x >= 0 && x < kColumns;
}

constexpr Piece t_about(Cell middle, int facing) {
  return {Kind::T, facing, {middle.x - 1, middle.y - 1}};
}

/// Both shapes have a notch: an empty cell between two filled ones of its column. The T's middle
/// is beside it, to the `side` of 1 or -1.
std::optional<Piece> slot_beside(const Well& well, const Skyline& skyline, Cell notch, int side) {
  const Cell middle{notch.x + side, notch.y};
  const int beyond = middle.x + side;
  if (!is_column(middle.x)) {
    return std::nullopt;
  }
  if (skyline[middle.x] < notch.y && is_column(beyond) && skyline[beyond] == notch.y) {
    return t_about(middle, 2);
  }

  // The T slides along the top of the notch's column until a roof stops it turning where it is.
  constexpr RowSet kShaftAndRoof = 0b11111;
  constexpr RowSet kRoofAlone = 0b10000;
  const int ledge = notch.y + 2;
  const int approach = notch.x - side;
  if (skyline[notch.x] == ledge &&
      ((well.column(middle.x) >> (notch.y - 1)) & kShaftAndRoof) == kRoofAlone &&
      is_column(approach) && skyline[approach] <= ledge && well.filled({beyond, notch.y + 1})) {
    return t_about(middle, side > 0 ? 3 : 1);
  }
  return std::nullopt;
}

bool can_only_be_turned_into(const Well& well, const Piece& place) {
  return !well.fits(place.moved({0, 1})) && !well.fits(place.moved({-1, 0})) &&
         !well.fits(place.moved({1, 0}));
}

}  // namespace

Skyline skyline_of(const Well& well) {
  Skyline skyline;
#pragma unroll
  for (int x = 0; x < kColumns; ++x) {
    skyline[x] = std::bit_width(well.column(x));
  }
  return skyline;
}

bool is_under_the_sky(const Piece& piece, const Skyline& skyline) {
  return std::ranges::all_of(piece.cells(), [&](Cell cell) { return cell.y >= skyline[cell.x]; });
}

Spin spin_into(const Well& well, const Skyline& skyline, const Piece& place) {
  // With both front corners filled there is no way in but a turn.
  if (const Spin unkicked = spin_of(well, place, 0); unkicked != Spin::Mini) {
    return unkicked;
  }
  Spin best = can_only_be_turned_into(well, place) ? Spin::Mini : Spin::None;
  for (const Turn way : {Turn::Right, Turn::Left}) {
    const int facing = turned(place.facing, way == Turn::Right ? Turn::Left : Turn::Right);
    for (const Cell kick : kicks_of(Kind::T, facing, way)) {
      const Piece before{Kind::T, facing, place.corner + Cell{-kick.x, -kick.y}};
      if (!well.fits(before) || !is_under_the_sky(before, skyline)) {
        continue;
      }
      if (const auto after = well.turn(before, way); after && after->piece == place) {
        best = std::max(best, spin_of(well, place, after->kick));
      }
    }
  }
  return best;
}

std::optional<SpinSlot> best_spin_slot(const Well& well, const Skyline& skyline) {
  std::optional<SpinSlot> best;
  const auto consider = [&](const std::optional<Piece>& slot) {
    if (slot) {
      const int lines = std::popcount(Well(well).lock(*slot));
      best = best && best->lines >= lines ? best : SpinSlot{*slot, lines};
    }
  };
  for (int x = 0; x < kColumns; ++x) {
    const RowSet column = well.column(x);
    if (const RowSet notches = ~column & (column << 1U) & (column >> 1U); notches != 0) {
      // A lower notch is hardly ever in reach.
      const Cell highest{x, std::bit_width(notches) - 1};
      consider(slot_beside(well, skyline, highest, -1));
      consider(slot_beside(well, skyline, highest, 1));
    }
  }
  return best;
}

}  // namespace quintet::tetra
