#include "games/tetra/rules/prospect.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "games/tetra/rules/garbage.hpp"
#include "games/tetra/rules/spin_slots.hpp"

namespace quintet::tetra {
namespace {

constexpr int kHalfWell = kWellRows / 2;
constexpr int kFourLines = 4;

constexpr RowSet rows_below(int row) {
  return (RowSet{1} << row) - 1;
}

int price_of_clear(const Clear& clear, const AttackWeights& weights) {
  if (clear.spin == Spin::Full) {
    return entry_or_last(std::array{weights.spin_single, weights.spin_double, weights.spin_triple},
                         clear.lines - 1);
  }
  if (clear.spin == Spin::Mini) {
    return weights.mini_spin;
  }
  return clear.lines >= kFourLines ? weights.four_lines
                                   : weights.burn + weights.burnt_line * clear.lines;
}

int price_of_height(const Skyline& skyline, const Prospect& prospect,
                    const AttackWeights& weights) {
  // Pieces enter over these columns.
  const int middle = std::max({skyline[3], skyline[4], skyline[5], skyline[6]});
  const int height = std::ranges::max(skyline) + prospect.risen + prospect.waiting;
  const int too_high = std::clamp(height - kHalfWell, 0, kRows);
  return weights.height * height + weights.danger * too_high * too_high +
         (middle + prospect.risen >= kWellRows ? kToppingOutCost : 0);
}

/// A slot that would clear two lines or more is played, so that its roof is not held against it
/// and what it would leave is judged instead.
int price_of_slots(Well& well, Skyline& skyline, int slots, const AttackWeights& weights) {
  const std::array by_lines{weights.slot_for_none, weights.slot_for_one, weights.slot_for_two,
                            weights.slot_for_three};
  int price = 0;
  for (int count = 0; count < slots; ++count) {
    const std::optional<SpinSlot> slot = best_spin_slot(well, skyline);
    if (!slot) {
      break;
    }
    price += entry_or_last(by_lines, slot->lines);
    if (slot->lines < 2) {
      break;
    }
    well.lock(slot->piece);
    skyline = skyline_of(well);
  }
  return price;
}

int price_of_holes(const Well& well, const Skyline& skyline, const AttackWeights& weights) {
  constexpr int kMostCover = 6;
  int price = 0;
  for (int x = 0; x < kColumns; ++x) {
    const RowSet column = well.column(x);
    const RowSet holes = ~column & rows_below(skyline[x]);
    if (holes == 0) {
      continue;
    }
    // A piece needs two open columns to slide in from.
    const int left = x >= 2 ? std::max(skyline[x - 1], skyline[x - 2]) : kRows;
    const int right = x + 2 < kColumns ? std::max(skyline[x + 1], skyline[x + 2]) : kRows;
    const RowSet shut = rows_below(std::min(left, right));
    price += weights.cavity * std::popcount(holes & shut) +
             weights.overhang * std::popcount(holes & ~shut) +
             weights.roof * std::popcount(holes & (column >> 1U)) +
             weights.cover * std::min(skyline[x] - std::bit_width(holes), kMostCover);
  }
  return price;
}

/// The columns that are kept open for clears, from `first` up to `end`.
struct Chute {
  int first = 0;
  int end = 0;
};

Chute chute_of(const Skyline& skyline, const AttackWeights& weights) {
  if (weights.chute_width > 0) {
    return {.first = kColumns - weights.chute_width, .end = kColumns};
  }
  const auto lowest = static_cast<int>(std::ranges::min_element(skyline) - skyline.begin());
  return {.first = lowest, .end = lowest + 1};
}

int price_of_surface(const Well& well, const Skyline& skyline, const AttackWeights& weights) {
  const Chute chute = chute_of(skyline, weights);
  int price = 0;
  int floor = 0;
  int previous = skyline[chute.first == 0 ? chute.end : 0];
  RowSet stacked = ~RowSet{0};
  for (int x = 0; x < kColumns; ++x) {
    if (x >= chute.first && x < chute.end) {
      floor = std::max(floor, skyline[x]);
      continue;
    }
    const int step = std::abs(skyline[x] - previous);
    price += (weights.step + weights.step_squared * step) * step;
    previous = skyline[x];
    stacked &= well.column(x);
  }

  const int ready = std::countr_one(stacked >> floor);
  const int from_wall = std::min(chute.first, kColumns - chute.end);
  return price + weights.ready_row * std::min(ready, kFourLines) +
         weights.spare_ready_row * std::clamp(ready - kFourLines, 0, kFourLines) +
         (from_wall == 0 ? weights.chute_at_wall : 0) +
         (from_wall == 1 ? weights.chute_near_wall : 0);
}

int price_of_choking(const Prospect& prospect, const AttackWeights& weights) {
  int cells = 0;
  for (int x = kColumns - weights.chute_width; x < kColumns; ++x) {
    cells += std::popcount(prospect.well.column(x) >> prospect.garbage);
  }
  return weights.choke * cells;
}

}  // namespace

int cost_of_locking(Prospect& prospect, const Piece& piece, Spin spin, const Tuning& tuning,
                    const AttackWeights& weights) {
  const RowSet cleared = prospect.well.lock(piece);
  const bool wastes_t = piece.kind == Kind::T && (cleared == 0 || spin == Spin::None);
  const bool locks_out = piece.corner.y >= kWellRows - kBoxReach && piece.bottom() >= kWellRows;
  const int cost = (wastes_t ? weights.wasted_t : 0) + (locks_out ? kToppingOutCost : 0);
  if (cleared == 0) {
    const int rising = std::min(prospect.waiting, tuning.most_rows_rising);
    prospect.waiting -= rising;
    prospect.risen += rising;
    prospect.streak.clears = 0;
    return cost;
  }

  const int height = prospect.well.height();
  const Clear clear = carry_streak(
      {.lines = std::popcount(cleared), .spin = spin, .perfect = height == 0}, prospect.streak);
  const int attack = attack_of(clear, tuning.attack);
  const int dug = count_lowest(cleared, prospect.garbage);
  prospect.waiting = std::max(prospect.waiting - attack, 0);
  prospect.garbage -= dug;
  return cost + weights.attack * attack + price_of_clear(clear, weights) + weights.dug_row * dug +
         (clear.combo > 0 ? weights.combo * clear.combo
                          : weights.haste * std::max(kHalfWell - height, 0));
}

int cost_of_prospect(const Prospect& prospect, int slots, const AttackWeights& weights) {
  Well well = prospect.well;
  Skyline skyline = skyline_of(well);
  int cost = price_of_height(skyline, prospect, weights) + price_of_choking(prospect, weights);
  cost += price_of_slots(well, skyline, slots, weights);
  cost += price_of_holes(well, skyline, weights) + price_of_surface(well, skyline, weights);
  return cost + (prospect.streak.hard_won ? weights.back_to_back : 0) +
         (prospect.spare == Kind::T ? weights.spare_t : 0) +
         (prospect.spare == Kind::I ? weights.spare_i : 0);
}

}  // namespace quintet::tetra
