#include "games/tetra/rules/placements.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

#include "games/tetra/rules/low_flood.hpp"

namespace quintet::tetra {
namespace {

using Grid = Placements::Grid;
constexpr int kSlots = Placements::kSlots;

Heights raised(Heights heights, int rows) {
  return rows >= 0 ? heights << rows : heights >> -rows;
}

/// `heights`, and all that lies below them within `room`. Each round doubles the distance covered.
Heights with_falls(Heights heights, Heights room) {
  for (unsigned rows = 1; rows < kRows; rows *= 2) {
    heights |= (heights >> rows) & room;
    room &= room >> rows;
  }
  return heights;
}

/// A flood fill over facings and columns that carries all heights at once. It takes any well and
/// any start, where the quicker `flood_low_stack` takes only the usual ones.
class Flood {
 public:
  Flood(const Well& well, const Piece& start) : kind_(start.kind) {
    for (int facing = 0; facing < 4; ++facing) {
      for (int slot = 0; slot < kSlots; ++slot) {
        room_[facing][slot] = well.room_for(kind_, facing, slot - kBoxReach);
      }
    }
    reach(start.facing, start.corner.x + kBoxReach, Heights{1} << (start.corner.y + kBoxReach));
    while (to_spread_ != 0) {
      const int index = std::countr_zero(to_spread_);
      to_spread_ &= to_spread_ - 1;
      spread(index / kSlots, index % kSlots);
    }
  }

  Heights resting(int facing, int slot) const {
    return reached_[facing][slot] & ~(room_[facing][slot] << 1U);
  }

 private:
  /// Returns those of `heights` that fit.
  Heights reach(int facing, int slot, Heights heights) {
    if (slot < 0 || slot >= kSlots) {
      return 0;
    }
    heights &= room_[facing][slot];
    if ((heights & ~reached_[facing][slot]) != 0) {
      reached_[facing][slot] |= with_falls(heights, room_[facing][slot]);
      to_spread_ |= std::uint64_t{1} << (facing * kSlots + slot);
    }
    return heights;
  }

  void spread(int facing, int slot) {
    const Heights here = reached_[facing][slot];
    reach(facing, slot - 1, here);
    reach(facing, slot + 1, here);
    for (const Turn turn : {Turn::Right, Turn::Left}) {
      // Each height takes the first kick that fits it, and tries no more.
      Heights unturned = here;
      for (const Cell kick : kicks_of(kind_, facing, turn)) {
        const Heights kicked = reach(turned(facing, turn), slot + kick.x, raised(unturned, kick.y));
        unturned &= ~raised(kicked, -kick.y);
      }
    }
  }

  Kind kind_;
  Grid room_{};
  Grid reached_{};
  std::uint64_t to_spread_ = 0;
};

/// The bottom left of the smallest box round a shape.
Cell lower_left(const Cells& cells) {
  return {std::ranges::min(cells, {}, &Cell::x).x, std::ranges::min(cells, {}, &Cell::y).y};
}

}  // namespace

Placements::Placements(const Well& well, const Piece& start) : kind_(start.kind) {
  if (well.height() <= std::min(kLowStackRows, start.corner.y)) {
    slot_shift_ = std::countr_zero(unsigned{Lanes::kSide});
    const std::array<Lanes, 4> places = flood_low_stack(well, kind_);
    for (int facing = 0; facing < distinct_facings(kind_); ++facing) {
      const Lanes::Words words = places[facing].words();
      std::memcpy(resting_[facing].data(), words.data(), sizeof(words));
    }
    return;
  }
  slot_shift_ = std::countr_zero(unsigned{kWordBits});
  const Flood flood(well, start);
  for (int facing = 0; facing < 4; ++facing) {
    for (int slot = 0; slot < kSlots; ++slot) {
      resting_[facing][slot] = flood.resting(facing, slot);
    }
  }
  merge_twins();
}

void Placements::merge_twins() {
  const int looks = distinct_facings(kind_);
  for (int facing = looks; facing < 4; ++facing) {
    const Cell own = lower_left(shape_of(kind_, facing));
    const Cell twins = lower_left(shape_of(kind_, facing % looks));
    for (int slot = 0; slot < kSlots; ++slot) {
      if (Heights& heights = resting_[facing][slot]; heights != 0) {
        resting_[facing % looks][slot + own.x - twins.x] |= raised(heights, own.y - twins.y);
        heights = 0;
      }
    }
  }
}

int Placements::count() const {
  int total = 0;
  for (int facing = 0; facing < distinct_facings(kind_); ++facing) {
    for (int word = 0; word < words_in_use(); ++word) {
      total += std::popcount(resting_[facing][word]);
    }
  }
  return total;
}

// NOLINTNEXTLINE(misc-no-recursion): it goes as deep as the queue is long, which is a few pieces.
std::int64_t count_sequences(const Well& well, std::span<const Kind> queue) {
  if (queue.empty()) {
    return 1;
  }
  const Placements placements(well, queue.front());
  if (queue.size() == 1) {
    return placements.count();
  }
  std::vector<Well> outcomes;
  outcomes.reserve(placements.count());
  placements.each([&](const Piece& piece) { outcomes.emplace_back(well).lock(piece); });
  std::int64_t total = 0;
  for (const Well& outcome : outcomes) {
    total += count_sequences(outcome, queue.subspan(1));
  }
  return total;
}

}  // namespace quintet::tetra
