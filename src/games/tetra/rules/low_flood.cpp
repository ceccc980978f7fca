// A flood fill that moves a piece from every position of a facing at once. It starts from all that
// lies open to the sky, and stops as soon as no resting place is left to find, which on a tidy
// stack is before its first step.

#include "games/tetra/rules/low_flood.hpp"

namespace quintet::tetra {
namespace {

using ByFacing = std::array<Lanes, 4>;

/// For each column of a piece's box: the corners at which that column's lowest cell is empty.
std::array<Lanes, 4> empty_cells(const Well& well) {
  Lanes empty;
#pragma unroll
  for (int x = 0; x < kColumns; ++x) {
    empty.set_column(x + kBoxReach, static_cast<Lanes::Column>(~well.column(x) << kBoxReach));
  }
  return {empty, empty.moved<-1, 0>(), empty.moved<-2, 0>(), empty.moved<-3, 0>()};
}

[[gnu::always_inline]] inline Lanes open_to_the_sky(Lanes room) {
#pragma unroll
  for (int rows = 1; rows < Lanes::kSide; rows *= 2) {
    room = room & room.lowered(rows);
  }
  return room;
}

/// A few shifts and falls: enough for most tucks, and the flood comes round again for the rest.
[[gnu::always_inline]] inline Lanes slid(Lanes reached, Lanes room) {
  constexpr int kSteps = 3;
#pragma unroll
  for (int step = 0; step < kSteps; ++step) {
    reached = (reached | reached.left() | reached.right()) & room;
    reached = (reached | reached.lowered(1)) & room;
  }
  return reached;
}

/// Where the positions in `from` turn to. Each takes the first kick that fits, and tries no more.
template <Kind Kicking, int Facing, Turn Way, std::size_t Tried = 0>
[[gnu::always_inline]] inline Lanes kicked(Lanes from, Lanes room) {
  constexpr Cell kKick = kicks_of(Kicking, Facing, Way)[Tried];
  const Lanes arrived = from.moved<kKick.x, kKick.y>() & room;
  if constexpr (Tried + 1 == Kicks().size()) {
    return arrived;
  } else {
    const Lanes blocked = from & ~room.moved<-kKick.x, -kKick.y>();
    return arrived | kicked<Kicking, Facing, Way, Tried + 1>(blocked, room);
  }
}

template <Kind Kicking, int Facing = 0>
[[gnu::always_inline]] inline void turn_each_facing(ByFacing& reached, const ByFacing& room) {
  constexpr int kRight = turned(Facing, Turn::Right);
  constexpr int kLeft = turned(Facing, Turn::Left);
  const Lanes from = reached[Facing];
  reached[kRight] = reached[kRight] | kicked<Kicking, Facing, Turn::Right>(from, room[kRight]);
  reached[kLeft] = reached[kLeft] | kicked<Kicking, Facing, Turn::Left>(from, room[kLeft]);
  if constexpr (Facing < 3) {
    turn_each_facing<Kicking, Facing + 1>(reached, room);
  }
}

class LowFlood {
 public:
  LowFlood(const Well& well, Kind kind)
      : kind_(kind), facings_(kind == Kind::O ? 1 : 4), looks_(distinct_facings(kind)) {
    const std::array<Lanes, 4> empty = empty_cells(well);
    for (int facing = 0; facing < facings_; ++facing) {
      Lanes room = ~Lanes();
#pragma unroll
      for (const Cell cell : shape_of(kind, facing)) {
        room = room & empty[cell.x].lowered(cell.y);
      }
      room_[facing] = room;
      reached_[facing] = open_to_the_sky(room);
    }
  }

  ByFacing resting_places() {
    while (!has_found_all()) {
      const ByFacing before = reached_;
      slide();
      if (has_found_all()) {
        break;
      }
      turn();
      if (has_stood_still_since(before)) {
        break;
      }
    }
    ByFacing places;
    for (int facing = 0; facing < looks_; ++facing) {
      places[facing] = reached_either_way_up(facing) & resting(facing);
    }
    return places;
  }

 private:
  [[gnu::always_inline]] Lanes resting(int facing) const {
    return room_[facing] & ~room_[facing].raised(1);
  }

  /// Upside down, an I, S or Z fills the cells that it would a row lower, or a column to the left.
  [[gnu::always_inline]] Lanes reached_either_way_up(int facing) const {
    if (looks_ != 2) {
      return reached_[facing];
    }
    return reached_[facing] | (facing == 0 ? reached_[2].lowered(1) : reached_[3].left());
  }

  bool has_found_all() const {
    Lanes missing;
    for (int facing = 0; facing < looks_; ++facing) {
      missing = missing | (resting(facing) & ~reached_either_way_up(facing));
    }
    return missing.empty();
  }

  bool has_stood_still_since(const ByFacing& before) const {
    Lanes gained;
    for (int facing = 0; facing < facings_; ++facing) {
      gained = gained | (reached_[facing] & ~before[facing]);
    }
    return gained.empty();
  }

  void slide() {
    for (int facing = 0; facing < facings_; ++facing) {
      reached_[facing] = slid(reached_[facing], room_[facing]);
    }
  }

  /// The kicks are constants of the code, and all but I and O have T's.
  void turn() {
    if (kind_ == Kind::I) {
      turn_each_facing<Kind::I>(reached_, room_);
    } else if (kind_ != Kind::O) {
      turn_each_facing<Kind::T>(reached_, room_);
    }
  }

  Kind kind_;
  int facings_;
  int looks_;
  ByFacing room_;
  ByFacing reached_;
};

}  // namespace

std::array<Lanes, 4> flood_low_stack(const Well& well, Kind kind) {
  return LowFlood(well, kind).resting_places();
}

}  // namespace quintet::tetra
