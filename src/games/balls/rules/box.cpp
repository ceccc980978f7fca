#include "games/balls/rules/box.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>

#include <glm/geometric.hpp>

#include "games/balls/rules/physics.hpp"

namespace quintet::balls {
namespace {

/// A merge adds its ball before it removes the two.
constexpr int kRoom = kMostBalls + kMostBalls / 2;

/// Equal balls weigh the same, so the mean of their velocities keeps their way.
Body midway(const Body& a, const Body& b) {
  return {.position = (a.position + b.position) / 2.F,
          .radius = std::max(a.radius, b.radius),
          .velocity = (a.velocity + b.velocity) / 2.F,
          .spin = (a.spin + b.spin) / 2};
}

}  // namespace

Box::Box(int version) : version_(version) {
  constexpr int kFullBox = 64;
  balls_.reserve(kFullBox);
  pile_.bodies.reserve(kFullBox);
  pile_.loads.reserve(std::size_t{kUsualContactsPerBody} * kFullBox);
  solver_.reserve(kFullBox);
}

void Box::add(Ball ball, const Body& body) {
  ball.id = next_id_++;
  balls_.push_back(ball);
  pile_.bodies.push_back(body);
  calm_ticks_ = 0;
}

void Box::drop(Exponent exponent, float x) {
  add({.exponent = exponent},
      {.position = {within_walls(x, exponent), kHoldHeight}, .radius = radius_of(exponent)});
}

Landing Box::landing(Exponent exponent, float x) const {
  Landing first{.centre = {within_walls(x, exponent), radius_of(exponent)}};
  for (int index = 0; index < count(); ++index) {
    const float distance = radius_of(exponent) + body(index).radius;
    const float across = body(index).position.x - first.centre.x;
    if (ball(index).landed && std::abs(across) < distance) {
      const float y = body(index).position.y + std::sqrt(distance * distance - across * across);
      if (y > first.centre.y) {
        first = {.centre = {first.centre.x, std::min(y, kHoldHeight)}, .on = index};
      }
    }
  }
  return first;
}

void Box::restore(std::span<const Load> loads, int calm_ticks) {
  pile_.loads.assign(loads.begin(), loads.end());
  calm_ticks_ = calm_ticks;
}

std::int64_t Box::tick(std::vector<Event>& events) {
  std::int64_t points = 0;
  if (!asleep()) {
    grow();
    solver_.step(pile_);
    note_touches(events);
    points = merge_equals(events);
    watch_for_calm();
  }
  watch_line();
  return points;
}

/// A little at a time, so that a new ball shoulders its neighbours aside and does not fire them.
void Box::grow() {
  for (int index = 0; index < count(); ++index) {
    float& radius = pile_.bodies[index].radius;
    if (const float full = radius_of(ball(index).exponent); radius < full) {
      radius = std::min(radius + kGrowth, full);
      calm_ticks_ = 0;
    }
  }
}

void Box::note_touches(std::vector<Event>& events) {
  for (const Contact& contact : solver_.contacts()) {
    if (!contact.pressed) {
      continue;
    }
    const int first = contact.load.first;
    Ball& second = balls_[contact.load.second];
    if (first >= 0) {
      second.landed = balls_[first].landed = second.landed || balls_[first].landed;
    } else if (first == kFloor) {
      second.landed = true;
    }
    if (contact.approach >= kPhysics.least_bounce) {
      events.push_back({.kind = first >= 0 ? Event::Kind::Clacked : Event::Kind::Knocked,
                        .exponent = first >= 0 ? std::max(ball(first).exponent, second.exponent)
                                               : second.exponent,
                        .place = body(contact.load.second).position,
                        .speed = contact.approach});
    }
  }
}

/// Contacts come from the floor up, so of three equals in a heap the lowest two merge.
std::int64_t Box::merge_equals(std::vector<Event>& events) {
  std::bitset<kRoom> merged;
  std::int64_t points = 0;
  for (const Contact& contact : solver_.contacts()) {
    const int first = contact.load.first;
    const int second = contact.load.second;
    if (first < 0 || ball(first).exponent != ball(second).exponent ||
        ball(first).exponent == kTopExponent || merged[first] || merged[second] ||
        (!contact.pressed && contact.gap > kMergingGap)) {
      continue;
    }
    merged.set(first).set(second);
    const Exponent exponent = ball(first).exponent + 1;
    const Body made = midway(body(first), body(second));
    add({.exponent = exponent, .landed = ball(first).landed || ball(second).landed}, made);
    events.push_back({.kind = Event::Kind::Merged, .exponent = exponent, .place = made.position});
    points += value_of(exponent);
  }
  for (int index = count() - 1; index >= 0; --index) {
    if (merged[index]) {
      balls_.erase(balls_.begin() + index);
      pile_.remove(index);
    }
  }
  return points;
}

void Box::watch_for_calm() {
  const bool calm = std::ranges::all_of(pile_.bodies, [](const Body& each) {
    return std::max(glm::length(each.velocity), std::abs(each.spin)) < kCalmSpeed;
  });
  calm_ticks_ = calm ? calm_ticks_ + 1 : 0;
  if (!asleep()) {
    return;
  }
  for (int index = 0; index < count(); ++index) {
    pile_.bodies[index].velocity = {0, 0};
    pile_.bodies[index].spin = 0;
    // Even one that is wedged between the walls and its like has finished falling.
    balls_[index].landed = true;
  }
}

void Box::watch_line() {
  for (int index = 0; index < count(); ++index) {
    Ball& each = balls_[index];
    const bool over = body(index).position.y + body(index).radius > tuning().dead_line;
    each.ticks_over = each.landed && over ? each.ticks_over + 1 : 0;
  }
}

std::optional<int> Box::offender() const {
  const auto longest = std::ranges::max_element(balls_, {}, &Ball::ticks_over);
  if (longest == balls_.end() || longest->ticks_over == 0) {
    return std::nullopt;
  }
  return static_cast<int>(longest - balls_.begin());
}

int Box::ticks_over() const {
  const std::optional<int> index = offender();
  return index ? ball(*index).ticks_over : 0;
}

Exponent Box::highest() const {
  return balls_.empty() ? 0 : std::ranges::max(balls_, {}, &Ball::exponent).exponent;
}

}  // namespace quintet::balls
