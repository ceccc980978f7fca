#include "games/bubbles/rules/flight.hpp"

#include <algorithm>
#include <array>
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

/// The line that a shot follows between two bounces. It is drawn back through the walls to the
/// cannon's mirror image, so that distance along it is distance flown.
struct Leg {
  double origin_x = 0;
  Point direction;

  /// The stretch of it that lies between the walls.
  double start = 0;
  double end = 0;
};

/// How far along `leg` a shot first touches a bubble at `centre`: where a line meets a circle.
double distance_to_bubble(const Leg& leg, Point centre) {
  const double across = centre.x - leg.origin_x;
  const double aside = across * leg.direction.y - centre.y * leg.direction.x;
  const double room = kContactDistance * kContactDistance - aside * aside;
  if (room < 0) {
    return kNever;
  }
  const double nearest = across * leg.direction.x + centre.y * leg.direction.y;
  const double half_chord = std::sqrt(room);
  // The line can cross the circle beyond a wall, where the shot never was.
  return nearest + half_chord < leg.start ? kNever : std::max(nearest - half_chord, leg.start);
}

/// How far the shot has flown when it meets a bubble, or else comes to the end of `leg`.
double distance_flown(const Board& board, const Leg& leg) {
  const Cells filled = board.filled();
  double distance = leg.end;
  // In each row only a few columns lie within touch of the line. The slack is for rounding.
  constexpr double kSlack = 0.001;
  const double slope = leg.direction.x / leg.direction.y;
  const double reach = kContactDistance / leg.direction.y + kSlack;
  for (int row = filled.depth() - 1; row >= 0; --row) {
    const Cell first = cell_at(row, 0);
    const Point left = board.centre(first);
    if (left.y - kContactDistance > distance * leg.direction.y) {
      break;
    }
    const double crossing = leg.origin_x + slope * left.y - left.x;
    const int last = std::min(static_cast<int>(crossing + reach), columns_in(row) - 1);
    for (int column = std::max(static_cast<int>(crossing - reach), 0); column <= last; ++column) {
      if (filled.has(first + column)) {
        distance = std::min(distance, distance_to_bubble(leg, {left.x + column, left.y}));
      }
    }
  }
  return distance;
}

double squared_distance(Point one, Point other) {
  return (one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y);
}

/// Cells come highest first and then leftmost, which settles a tie.
Cell nearest_berth(const Board& board, Point point) {
  const Cells berths = board.berths();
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

/// The line followed after `bounces` bounces, which ends at a wall or at `to_ceiling`.
Leg leg_of(const Flight& flight, int bounces, double to_ceiling) {
  const double sideways = bounces % 2 == 0 ? flight.direction.x : -flight.direction.x;
  const double to_wall = flight.angle == 0 ? kNever : flight.distance_to_bounce(bounces);
  return {.origin_x = (sideways > 0 ? -2 : 2) * kReach * bounces,
          .direction = {sideways, flight.direction.y},
          .start = bounces == 0 ? 0 : flight.distance_to_bounce(bounces - 1),
          .end = std::min(to_wall, to_ceiling)};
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

Flight trace(const Board& board, Angle angle) {
  Flight flight{.angle = angle, .direction = direction_of(angle)};
  const double to_ceiling = board.centre(0).y / flight.direction.y;
  for (;; ++flight.bounces) {
    const Leg leg = leg_of(flight, flight.bounces, to_ceiling);
    flight.length = distance_flown(board, leg);
    if (flight.length < leg.end || flight.length == to_ceiling) {
      break;
    }
  }
  flight.cell = nearest_berth(board, flight.point_at(flight.length));
  return flight;
}

}  // namespace quintet::bubbles
