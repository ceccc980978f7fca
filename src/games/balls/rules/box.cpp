#include "games/balls/rules/box.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

#include "games/balls/rules/physics.hpp"

namespace quintet::balls {
namespace {

/// Equal balls weigh the same, so the mean of their velocities keeps their way.
Body midway(const Body& a, const Body& b) {
  return {.position = (a.position + b.position) / 2.F,
          .radius = std::max(a.radius, b.radius),
          .velocity = (a.velocity + b.velocity) / 2.F,
          .spin = (a.spin + b.spin) / 2};
}

/// The height at which a ball that falls down `x` would touch, or 0 if it would not.
float height_on(const Obstacle& obstacle, float x, float radius) {
  const float distance = radius + obstacle.radius;
  float height = 0;
  for (const glm::vec2 end : {obstacle.from, obstacle.to}) {
    if (const float across = end.x - x; std::abs(across) < distance) {
      height = std::max(height, end.y + std::sqrt(distance * distance - across * across));
    }
  }
  // Its centre then lies on the axis, lifted by that distance.
  const glm::vec2 along = obstacle.to - obstacle.from;
  if (along.x != 0) {
    const glm::vec2 up = glm::vec2(-along.y, along.x) / std::copysign(glm::length(along), along.x);
    const glm::vec2 start = obstacle.from + up * distance;
    const float share = (x - start.x) / along.x;
    height = share >= 0 && share <= 1 ? std::max(height, start.y + share * along.y) : height;
  }
  return height;
}

}  // namespace

Box::Box(int version, Mode mode) : version_(version), mode_(mode), line_(tuning().dead_line) {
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

void Box::drop(Piece piece, float x) {
  const bool live = mode_ == Mode::Combo && piece.special != Special::Stone;
  add({.exponent = piece.exponent, .special = piece.special, .live_ticks = live ? kLiveTicks : 0},
      {.position = {within_walls(x, piece.exponent), kHoldHeight},
       .radius = radius_of(piece.exponent)});
}

Landing Box::landing(Exponent exponent, float x) const {
  Landing first{.centre = {within_walls(x, exponent), radius_of(exponent)}};
  for (const Obstacle& obstacle : pile_.obstacles) {
    const float y = height_on(obstacle, first.centre.x, radius_of(exponent));
    first.centre.y = std::clamp(y, first.centre.y, kHoldHeight);
  }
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

std::int64_t Box::tick(std::vector<Event>& events, int ticks) {
  std::int64_t points = 0;
  if (!asleep()) {
    if (mode_ == Mode::Combo) {
      age_live_balls(ticks, events);
      strike_with_shots(ticks, events);
    }
    grow(ticks);
    solver_.step(pile_, ticks);
    note_touches(events);
    points = merge_equals(events);
    watch_for_calm(ticks);
  }
  watch_line(ticks);
  return points;
}

/// A little at a time, so that a new ball shoulders its neighbours aside and does not fire them.
void Box::grow(int ticks) {
  for (int index = 0; index < count(); ++index) {
    float& radius = pile_.bodies[index].radius;
    if (const float full = radius_of(ball(index).exponent); radius < full) {
      radius = std::min(radius + kGrowth * static_cast<float>(ticks), full);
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
    } else if (first == kFloor || first <= kFirstObstacle) {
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
  // What a falling shot brushes past is not its landing.
  const auto is_free = [&](const Ball& each) { return each.landed || !each.is_shot(); };
  BallSet gone;
  std::int64_t points = 0;
  for (const Contact& contact : solver_.contacts()) {
    const int first = contact.load.first;
    const int second = contact.load.second;
    if (first < 0 || !joins(ball(first).piece(), ball(second).piece()) || gone[first] ||
        gone[second] || (!contact.pressed && contact.gap > kMergingGap) || !is_free(ball(first)) ||
        !is_free(ball(second))) {
      continue;
    }
    merge(first, second, false, gone, events);
    points += value_of(balls_.back().exponent);
  }
  remove(gone);
  return points;
}

/// A wild doubles the other where it lies.
void Box::merge(int first, int second, bool hit, BallSet& gone, std::vector<Event>& events) {
  const Ball a = ball(first);
  const Ball b = ball(second);
  const int numbered = a.piece().numbered() ? first : second;
  const Special special = std::max(a.special, b.special);
  const Body made = special == Special::Wild ? body(numbered) : midway(body(first), body(second));
  // A drop starts its own chain, so that haste lengthens none.
  const int link =
      a.is_shot() || b.is_shot() ? 1 : std::min(std::max(a.links, b.links) + 1, kTopExponent);
  add({.exponent = ball(numbered).exponent + 1, .landed = a.landed || b.landed}, made);
  gone.set(first).set(second);
  events.push_back({.kind = Event::Kind::Merged,
                    .special = special,
                    .exponent = balls_.back().exponent,
                    .place = made.position,
                    .hit = hit,
                    .link = link});
  if (mode_ == Mode::Combo) {
    balls_.back().live_ticks = kLiveTicks;
    balls_.back().links = link;
    break_beside(count() - 1, gone, events);
  }
}

void Box::remove(const BallSet& gone) {
  for (int index = count() - 1; index >= 0; --index) {
    if (gone[index]) {
      balls_.erase(balls_.begin() + index);
      pile_.remove(index);
    }
  }
}

Event Box::event_of(Event::Kind kind, int index) const {
  return {.kind = kind,
          .special = ball(index).special,
          .exponent = ball(index).exponent,
          .place = body(index).position};
}

void Box::watch_for_calm(int ticks) {
  const bool calm = std::ranges::all_of(pile_.bodies, [](const Body& each) {
    return std::max(glm::length(each.velocity), std::abs(each.spin)) < kCalmSpeed;
  });
  calm_ticks_ = calm ? calm_ticks_ + ticks : 0;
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

void Box::watch_line(int ticks) {
  for (int index = 0; index < count(); ++index) {
    Ball& each = balls_[index];
    const bool over = body(index).position.y + body(index).radius > line_;
    each.ticks_over = each.landed && over ? each.ticks_over + ticks : 0;
  }
}

float Box::top() const {
  float top = 0;
  for (int index = 0; index < count(); ++index) {
    if (ball(index).landed) {
      top = std::max(top, body(index).position.y + body(index).radius);
    }
  }
  return top;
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
  Exponent highest = 0;
  for (const Ball& each : balls_) {
    highest = std::max(highest, each.piece().numbered() ? each.exponent : 0);
  }
  return highest;
}

}  // namespace quintet::balls
