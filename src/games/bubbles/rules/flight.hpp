#pragma once

#include <array>
#include <cstdint>

#include "games/bubbles/rules/board.hpp"

namespace quintet::bubbles {

/// In tenths of a degree. 0 is straight up, and positive is to the right.
using Angle = int;
constexpr Angle kWidestAngle = 840;

constexpr int kTenthsInDegree = 10;

/// The whole path of a shot. Seen through mirrors at the walls it is one straight line, so a
/// direction and a length describe it.
struct Flight {
  Angle angle = 0;

  /// A unit vector, as the shot leaves the cannon.
  Point direction{0, 1};
  double length = 0;
  int bounces = 0;

  /// Where the bubble settles.
  Cell cell = 0;

  bool banked() const { return bounces > 0; }

  /// Where the bubble's centre is after it has flown this far.
  Point point_at(double distance) const;

  /// How far it flies before its first bounce (0), its second (1) and so on. It must make that one.
  double distance_to_bounce(int bounce) const;
};

/// Follows any number of shots at one board, which must outlive it. The game must not be lost.
class Tracer {
 public:
  explicit Tracer(const Board& board);

  /// The one function behind the shot, the guide and the bots. `angle` must be within the cannon's
  /// reach.
  Flight trace(Angle angle) const;

 private:
  /// Until it meets a bubble or the ceiling.
  double distance_flown(Point direction) const;

  const Board& board_;
  Cells berths_;
  int depth_;

  /// A bit for each bubble of a row, from the left wall, and on through its mirror images.
  std::array<std::uint64_t, kRows> rows_{};
};

inline Flight trace(const Board& board, Angle angle) {
  return Tracer(board).trace(angle);
}

}  // namespace quintet::bubbles
