// The part of `Box` that only Combo uses: live balls, wilds, bombs, stones and the shake.

#include <cmath>

#include <glm/geometric.hpp>

#include "games/balls/rules/box.hpp"
#include "games/balls/rules/physics.hpp"

namespace quintet::balls {
namespace {

/// In units a second.
constexpr float kBlastSpeed = 4;
constexpr glm::vec2 kShakeVelocity{3, 7};

/// From a point to a body's rim.
float gap_to(const Body& body, glm::vec2 point) {
  return glm::distance(body.position, point) - body.radius;
}

}  // namespace

BallSet Box::taken_by(Piece piece, const Landing& landing) const {
  if (piece.special == Special::Bomb) {
    return blasted_from(landing.centre);
  }
  BallSet taken;
  if (landing.on != kFloor && joins(piece, ball(landing.on).piece())) {
    taken.set(landing.on);
  }
  return taken;
}

BallSet Box::blasted_from(glm::vec2 centre) const {
  BallSet blasted;
  for (int index = 0; index < count(); ++index) {
    const Piece piece = ball(index).piece();
    const bool frail =
        piece.numbered() ? piece.exponent <= kLargestSmall : piece.special == Special::Stone;
    blasted[index] = frail && ball(index).landed && gap_to(body(index), centre) < kBlastReach;
  }
  return blasted;
}

BallSet Box::buried() const {
  BallSet found;
  for (int index = 0; index < count() && found.count() < kMostFreed; ++index) {
    if (!ball(index).piece().numbered() || ball(index).exponent > kLargestSmall ||
        ball(index).is_shot()) {
      continue;
    }
    for (int other = 0; other < count(); ++other) {
      const glm::vec2 offset = body(other).position - body(index).position;
      if (ball(other).landed && ball(other).exponent > ball(index).exponent && offset.y > 0 &&
          std::abs(offset.x) < body(other).radius + body(index).radius / 2) {
        found.set(index);
      }
    }
  }
  return found;
}

void Box::shake(std::vector<Event>& events) {
  events.push_back({.kind = Event::Kind::Shaken});
  const BallSet freed = buried();
  for (int index = 0; index < count(); ++index) {
    if (freed[index]) {
      events.push_back(event_of(Event::Kind::Freed, index));
    } else if (ball(index).landed) {
      pile_.bodies[index].velocity = kShakeVelocity * glm::vec2(index % 2 == 0 ? 1 : -1, 1);
    }
  }
  remove(freed);
  calm_ticks_ = 0;
}

void Box::strike_with_shots(int ticks, std::vector<Event>& events) {
  // From the last, since a strike removes balls.
  for (int index = count() - 1; index >= 0; --index) {
    if (index < count() && ball(index).is_shot()) {
      BallSet gone;
      strike(index, ticks, gone, events);
      remove(gone);
    }
  }
}

/// A shot acts just before the solver would have it touch, and by the guide's own functions. The
/// solver may press it on two balls in one step, and could not say which was first.
void Box::strike(int shot, int ticks, BallSet& gone, std::vector<Event>& events) {
  constexpr float kEarlyBy = 0.05F;
  const Piece piece = ball(shot).piece();
  Body& falling = pile_.bodies[shot];
  if (ball(shot).landed) {
    // The pile has risen to meet it.
    if (piece.special == Special::Bomb) {
      explode(shot, falling.position, gone, events);
    }
    return;
  }
  const Landing at = landing(piece.exponent, falling.position.x);
  const float seconds = kTickSeconds * static_cast<float>(ticks);
  const float fall = (kPhysics.gravity * seconds - falling.velocity.y) * seconds;
  if (falling.position.y - fall - kEarlyBy > at.centre.y) {
    return;
  }
  if (piece.special == Special::Bomb) {
    explode(shot, at.centre, gone, events);
  } else if (taken_by(piece, at).any()) {
    falling.position = at.centre;
    merge(shot, at.on, true, gone, events);
  }
}

void Box::explode(int bomb, glm::vec2 centre, BallSet& gone, std::vector<Event>& events) {
  const BallSet blasted = blasted_from(centre) & ~gone;
  const bool dropped = ball(bomb).is_shot();
  events.push_back(
      {.kind = Event::Kind::Exploded, .place = centre, .hit = dropped && blasted.any()});
  if (dropped && blasted.none()) {
    events.push_back({.kind = Event::Kind::Missed, .place = centre});
  }
  for (int index = 0; index < count(); ++index) {
    Body& each = pile_.bodies[index];
    if (blasted[index]) {
      events.push_back(event_of(Event::Kind::Broken, index));
    } else if (ball(index).landed && gap_to(each, centre) < kBlastReach) {
      each.velocity = (each.position - centre) * (kBlastSpeed / (kBlastReach + each.radius));
    }
  }
  gone |= blasted;
  gone.set(bomb);
  calm_ticks_ = 0;
}

void Box::break_beside(int made, BallSet& gone, std::vector<Event>& events) {
  const float reach = radius_of(ball(made).exponent) + kBreakingGap;
  for (int index = 0; index < made; ++index) {
    if (gone[index] || !ball(index).landed || gap_to(body(index), body(made).position) >= reach) {
      continue;
    }
    if (ball(index).special == Special::Stone) {
      events.push_back(event_of(Event::Kind::Broken, index));
      gone.set(index);
    } else if (ball(index).special == Special::Bomb) {
      // The ball that set it off is spared.
      explode(index, body(index).position, gone.set(made), events);
      gone.reset(made);
    }
  }
}

/// The pile stays awake until each has had its time.
void Box::age_live_balls(int ticks, std::vector<Event>& events) {
  for (int index = 0; index < count(); ++index) {
    Ball& each = balls_[index];
    if (!each.landed || each.live_ticks == 0) {
      continue;
    }
    calm_ticks_ = 0;
    each.live_ticks -= ticks;
    if (each.live_ticks <= 0) {
      each.live_ticks = 0;
      if (each.links == 0) {
        events.push_back(event_of(Event::Kind::Missed, index));
      }
      each.links = 0;
    }
  }
}

}  // namespace quintet::balls
