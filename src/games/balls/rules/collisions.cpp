#include "games/balls/rules/collisions.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

namespace quintet::balls {
namespace {

/// How far a body is watched beyond where its speed can take it, in case it is struck in mid-step.
constexpr float kMargin = 0.04F;

/// The box is watched from further off, since nothing may ever be knocked through it.
constexpr float kWallMargin = 0.5F;

/// Closer than this, two bodies are already where they will meet.
constexpr float kTouching = 0.01F;

/// No contact is more upright than this sine, so a ball dropped dead centre on another rolls off,
/// as a real one would.
constexpr float kLeastLean = 0.03F;

constexpr int kNone = -1;

/// Where one body will be, seen from another, when they first touch, or else when they are closest
/// in this step. It is now at `offset`, and moves by `travel`.
///
/// Touching is |offset + t travel| = distance: a quadratic, whose roots lie either side of the
/// moment of closest approach.
glm::vec2 offset_on_meeting(glm::vec2 offset, glm::vec2 travel, float distance) {
  const float closing = -glm::dot(offset, travel);
  const float squared_travel = glm::dot(travel, travel);
  if (closing <= 0 || squared_travel < kTouching * kTouching) {
    return offset;
  }
  const float excess = glm::dot(offset, offset) - distance * distance;
  const float discriminant = std::max(closing * closing - squared_travel * excess, 0.F);
  return offset +
         travel * std::clamp((closing - std::sqrt(discriminant)) / squared_travel, 0.F, 1.F);
}

/// The normal of a contact at `offset`. `body` settles which way a ball rolls off dead centre.
glm::vec2 leaning_normal(glm::vec2 offset, int body) {
  const float length = glm::length(offset);
  const glm::vec2 normal = length > kTouching ? offset / length : glm::vec2(1, 0);
  if (std::abs(normal.x) >= kLeastLean) {
    return normal;
  }
  const bool leftwards = normal.x == 0 ? body % 2 == 0 : normal.x < 0;
  return {leftwards ? -kLeastLean : kLeastLean,
          std::copysign(std::sqrt(1 - kLeastLean * kLeastLean), normal.y)};
}

/// Two circles that are apart along any one direction do not overlap, so every normal is safe. The
/// one at their meeting also deflects truly, and lets a near miss go by.
Contact between(const Pile& pile, float seconds, int first, int second) {
  const Body& a = pile.bodies[first];
  const Body& b = pile.bodies[second];
  const glm::vec2 offset = b.position - a.position;
  const glm::vec2 velocity = b.velocity - a.velocity;
  const float distance = a.radius + b.radius;

  const glm::vec2 normal =
      leaning_normal(offset_on_meeting(offset, velocity * seconds, distance), second);
  return {.load = {.first = first, .second = second},
          .normal = normal,
          .gap = glm::dot(offset, normal) - distance,
          .approach = -glm::dot(velocity, normal)};
}

/// An obstacle is taken for a circle about the point of its axis that is nearest to the body.
void find_obstacles(const Pile& pile, float seconds, int index, float reach,
                    std::vector<Contact>& contacts) {
  const Body& body = pile.bodies[index];
  int first = kFirstObstacle;
  for (const Obstacle& obstacle : pile.obstacles) {
    const glm::vec2 nearest = obstacle.nearest_to(body.position);
    const glm::vec2 offset = body.position - nearest;
    if (glm::length(offset) < reach + obstacle.radius + kWallMargin) {
      const bool at_an_end = nearest == obstacle.from || nearest == obstacle.to;
      const float distance = body.radius + obstacle.radius;
      const glm::vec2 normal =
          at_an_end || glm::length(offset) < kTouching
              ? leaning_normal(offset_on_meeting(offset, body.velocity * seconds, distance), index)
              : offset / glm::length(offset);
      contacts.push_back({.load = {.first = first, .second = index},
                          .normal = normal,
                          .gap = glm::dot(offset, normal) - distance,
                          .approach = -glm::dot(body.velocity, normal)});
    }
    --first;
  }
}

void find_walls(const Pile& pile, int index, float reach, std::vector<Contact>& contacts) {
  const Body& body = pile.bodies[index];
  const auto consider = [&](int wall, glm::vec2 normal, float distance) {
    if (distance < reach + kWallMargin) {
      contacts.push_back({.load = {.first = wall, .second = index},
                          .normal = normal,
                          .gap = distance - body.radius,
                          .approach = -glm::dot(body.velocity, normal)});
    }
  };
  consider(kFloor, {0, 1}, body.position.y);
  consider(kLeftWall, {1, 0}, body.position.x);
  consider(kRightWall, {-1, 0}, pile.width - body.position.x);
}

}  // namespace

void Collisions::reserve(int bodies) {
  reaches_.reserve(bodies);
  neighbours_.reserve(bodies);
  first_load_.reserve(bodies);
  next_load_.reserve(std::size_t{kUsualContactsPerBody} * bodies);
}

void Collisions::find(const Pile& pile, float seconds, std::vector<Contact>& contacts) {
  contacts.clear();
  sort_upwards(pile, seconds);
  sweep(pile, seconds, contacts);
  if (!pile.obstacles.empty()) {
    for (const Reach& reach : reaches_) {
      find_obstacles(pile, seconds, reach.body, reach.radius, contacts);
    }
  }
  recall_loads(pile, contacts);
}

/// An insertion sort, because the last step's order is nearly right. Ties go by index, so the
/// result owes nothing to that order.
void Collisions::sort_upwards(const Pile& pile, float seconds) {
  const int count = static_cast<int>(pile.bodies.size());
  std::erase_if(reaches_, [&](const Reach& reach) { return reach.body >= count; });
  for (int body = static_cast<int>(reaches_.size()); body < count; ++body) {
    reaches_.push_back({.body = body});
  }

  for (int sorted = 0; sorted < count; ++sorted) {
    Reach reach = reaches_[sorted];
    const Body& body = pile.bodies[reach.body];
    reach.centre = body.position;
    reach.radius = body.radius + glm::length(body.velocity) * seconds + kMargin;
    reach.bottom = reach.centre.y - reach.radius;

    const auto goes_before = [&](const Reach& other) {
      return reach.bottom < other.bottom ||
             (reach.bottom == other.bottom && reach.body < other.body);
    };
    int place = sorted;
    for (; place > 0 && goes_before(reaches_[place - 1]); --place) {
      reaches_[place] = reaches_[place - 1];
    }
    reaches_[place] = reach;
  }
}

/// A pile is tall and narrow, so each body need only be tried against those that start beside it.
void Collisions::sweep(const Pile& pile, float seconds, std::vector<Contact>& contacts) {
  neighbours_.resize(reaches_.size());
  for (auto own = reaches_.begin(); own != reaches_.end(); ++own) {
    find_walls(pile, own->body, own->radius, contacts);

    // Most tries fail, in no pattern, so they are counted without a branch.
    const float top = own->centre.y + own->radius;
    int found = 0;
    for (auto other = own + 1; other != reaches_.end() && other->bottom < top; ++other) {
      const glm::vec2 offset = other->centre - own->centre;
      const float distance = own->radius + other->radius;
      neighbours_[found] = other->body;
      found += glm::dot(offset, offset) < distance * distance ? 1 : 0;
    }
    for (int index = 0; index < found; ++index) {
      const auto [first, second] = std::minmax(own->body, neighbours_[index]);
      contacts.push_back(between(pile, seconds, first, second));
    }
  }
}

void Collisions::recall_loads(const Pile& pile, std::vector<Contact>& contacts) {
  first_load_.assign(pile.bodies.size(), kNone);
  next_load_.resize(pile.loads.size());
  for (int index = 0; index < std::ssize(pile.loads); ++index) {
    next_load_[index] = first_load_[pile.loads[index].second];
    first_load_[pile.loads[index].second] = index;
  }
  for (Contact& contact : contacts) {
    int index = first_load_[contact.load.second];
    while (index != kNone && pile.loads[index].first != contact.load.first) {
      index = next_load_[index];
    }
    if (index != kNone) {
      contact.load = pile.loads[index];
    }
  }
}

}  // namespace quintet::balls
