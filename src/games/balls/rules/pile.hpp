#pragma once

#include <algorithm>
#include <vector>

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include "core/tick_clock.hpp"

// Circles in a box with no lid. Lengths are in board units and times in seconds; y is up.
namespace quintet::balls {

constexpr float kTickSeconds = 1.F / TickClock::kTicksPerSecond;

/// Its mass is the square of its radius.
struct Body {
  glm::vec2 position{0};
  float radius = 1;
  glm::vec2 velocity{0};

  /// The speed of its rim about its centre, anticlockwise.
  float spin = 0;

  /// How far it has turned, in turns, between -1 and 1.
  float angle = 0;

  bool operator==(const Body&) const = default;
};

/// A fixed rod with round ends. With no length, it is a peg.
struct Obstacle {
  glm::vec2 from{0};
  glm::vec2 to{0};
  float radius = 1;

  /// On its axis.
  glm::vec2 nearest_to(glm::vec2 point) const {
    const glm::vec2 along = to - from;
    const float squared = glm::dot(along, along);
    return squared > 0
               ? from + along * std::clamp(glm::dot(point - from, along) / squared, 0.F, 1.F)
               : from;
  }

  bool operator==(const Obstacle&) const = default;
};

/// Where a body's index may stand, these stand for the box, and the obstacles count down from the
/// last.
constexpr int kFloor = -1;
constexpr int kLeftWall = -2;
constexpr int kRightWall = -3;
constexpr int kFirstObstacle = -4;

/// The impulses that a contact gave in each substep as the last step ended. The next step starts
/// from them, so it need not find the weight of the pile all over again.
struct Load {
  /// `first` is the lesser, so only it can be a part of the box.
  int first = 0;
  int second = 0;
  float push = 0;
  float friction = 0;

  bool operator==(const Load&) const = default;
};

/// All that the solver remembers. A copy goes on exactly as its original does.
struct Pile {
  float width = 10;
  std::vector<Body> bodies;
  std::vector<Load> loads;
  std::vector<Obstacle> obstacles;

  /// Later bodies move down by one.
  void remove(int body) {
    bodies.erase(bodies.begin() + body);
    std::erase_if(loads,
                  [&](const Load& load) { return load.first == body || load.second == body; });
    for (Load& load : loads) {
      load.first -= load.first > body ? 1 : 0;
      load.second -= load.second > body ? 1 : 0;
    }
  }

  bool operator==(const Pile&) const = default;
};

}  // namespace quintet::balls
