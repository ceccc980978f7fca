#include "games/bubbles/rules/flight.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <limits>

namespace quintet::bubbles {
namespace {

/// A shot stops this far from a bubble's centre. Less than 1 lets a near miss slip past.
constexpr double kContactDistance = 0.82;

/// How far a bubble's centre can go to either side.
constexpr double kReach = kColumns * kRadius - kRadius;

constexpr double kNever = std::numeric_limits<double>::infinity();

/// Taylor's series, since libraries differ in their last digit and a replay must not. Up to a right
/// angle, the first term left out is under 10^-17.
double sine(Angle angle) {
  constexpr int kLastPower = 21;
  const double radians = angle * (std::numbers::pi / (180 * kTenthsInDegree));
  double sum = 1;
  for (int power = kLastPower; power > 1; power -= 2) {
    sum = 1 - sum * (radians * radians / (power * (power - 1)));
  }
  return radians * sum;
}

/// A unit vector. A sweep asks for hundreds, so each is worked out once.
Point direction_of(Angle angle) {
  static const auto rightwards = [] {
    std::array<Point, kWidestAngle + 1> directions;
    for (Angle each = 0; each <= kWidestAngle; ++each) {
      const double sideways = sine(each);
      directions[each] = {sideways, std::sqrt(1 - sideways * sideways)};
    }
    return directions;
  }();
  const Point direction = rightwards[std::abs(angle)];
  return {angle < 0 ? -direction.x : direction.x, direction.y};
}

/// Through the mirrors a row repeats after this many bubbles: itself, and then itself backwards.
constexpr int kPeriod = static_cast<int>(4 * kReach);

/// How far a shot flies before it touches a bubble at `centre`: where a line meets a circle.
double distance_to_bubble(Point direction, Point centre) {
  const double aside = centre.x * direction.y - centre.y * direction.x;
  const double room = kContactDistance * kContactDistance - aside * aside;
  return room < 0 ? kNever : centre.x * direction.x + centre.y * direction.y - std::sqrt(room);
}

double squared_distance(Point one, Point other) {
  return (one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y);
}

/// Cells come highest first and then leftmost, which settles a tie.
Cell nearest_berth(const Board& board, Cells berths, Point point) {
  // Nearly every shot stops well inside a berth's own circle, and then no other can be as near.
  constexpr double kWellInside = 0.99 * kRadius * kRadius;
  const auto nearest_of = [](int count, double place) {
    return std::clamp(static_cast<int>(place + kRadius), 0, count - 1);
  };
  const int row = nearest_of(kRows, (board.centre(0).y - point.y) / kRowHeight);
  const Cell first = cell_at(row, 0);
  Cell nearest = first + nearest_of(columns_in(row), point.x - board.centre(first).x);
  if (berths.has(nearest) && squared_distance(board.centre(nearest), point) < kWellInside) {
    return nearest;
  }
  nearest = 0;
  double least = kNever;
  for (const Cell cell : berths) {
    if (const double squared = squared_distance(board.centre(cell), point); squared < least) {
      least = squared;
      nearest = cell;
    }
  }
  return nearest;
}

}  // namespace

Point Flight::point_at(double distance) const {
  const double unfolded = std::abs(direction.x) * distance;
  const int walls = static_cast<int>((unfolded + kReach) / (2 * kReach));
  const double folded = unfolded - 2 * kReach * walls;
  return {.x = (walls % 2 == 0) == (direction.x > 0) ? folded : -folded,
          .y = direction.y * distance};
}

double Flight::distance_to_bounce(int bounce) const {
  return (2 * bounce + 1) * kReach / std::abs(direction.x);
}

Tracer::Tracer(const Board& board)
    : board_(board), berths_(board.berths()), depth_(board.filled().depth()) {
  for (const Cell cell : board.filled()) {
    const int row = row_of(cell);
    const int column = cell - cell_at(row, 0);
    constexpr std::uint64_t kRepeats = 1 | 1ULL << kPeriod | 1ULL << 2 * kPeriod;
    rows_[row] |= kRepeats << column | kRepeats << (kPeriod - row % 2 - column);
  }
}

Flight Tracer::trace(Angle angle) const {
  Flight flight{.angle = angle, .direction = direction_of(angle)};
  flight.length = distance_flown(flight.direction);
  while (angle != 0 && flight.distance_to_bounce(flight.bounces) < flight.length) {
    ++flight.bounces;
  }
  flight.cell = nearest_berth(board_, berths_, flight.point_at(flight.length));
  return flight;
}

double Tracer::distance_flown(Point direction) const {
  // A shot to the left sees what one to the right does, half a period on.
  const int turn = direction.x < 0 ? kPeriod / 2 : 0;
  direction.x = std::abs(direction.x);

  // In each row only a few bubbles lie within touch of the line. The slack is for rounding.
  constexpr double kSlack = 0.001;
  const double slope = direction.x / direction.y;
  const double reach = kContactDistance / direction.y + kSlack;
  double distance = board_.centre(0).y / direction.y;
  for (int row = depth_ - 1; row >= 0; --row) {
    const Point left = board_.centre(cell_at(row, 0));
    if (left.y - kContactDistance > distance * direction.y) {
      break;
    }
    const double crossing = slope * left.y - left.x;
    const int first = static_cast<int>(crossing - reach) + 1;
    const int count = static_cast<int>(crossing + reach) + 1 - first;
    for (std::uint64_t near = rows_[row] >> (first + turn) % kPeriod & ((1ULL << count) - 1);
         near != 0; near &= near - 1) {
      const Point centre{left.x + first + std::countr_zero(near), left.y};
      distance = std::min(distance, distance_to_bubble(direction, centre));
    }
  }
  return distance;
}

}  // namespace quintet::bubbles
