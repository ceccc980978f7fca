#include "games/balls/view/heap.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <glm/common.hpp>

#include "games/balls/view/guides.hpp"
#include "games/balls/view/palette.hpp"
#include "games/balls/view/sphere.hpp"
#include "stage/shape.hpp"

namespace quintet::balls {
namespace {

constexpr float kPopSeconds = 0.36F;
constexpr float kFlinchSeconds = 0.3F;

/// In board units, whatever the ball's size, so that a large one does not swallow its neighbours.
constexpr float kPopSwell = 0.2F;

constexpr float kStaleTickSeconds = 3 * kTickSeconds;

/// A number sways with its ball's spin, but never too far to read.
float lean_of(float spin, float radius) {
  constexpr float kMostRadians = 0.55F;
  constexpr float kSeconds = 0.25F;
  return kMostRadians * std::tanh(kSeconds * spin / radius / kMostRadians);
}

}  // namespace

Heap::Heap(const Box& box) : box_(box) {
  traces_.reserve(kMostBalls);
  trace_new_balls(false);
}

/// Both lists are in order of id, and balls only leave them or join at the end.
void Heap::follow_tick() {
  int kept = 0;
  for (const Trace& trace : traces_) {
    if (kept < box_.count() && box_.ball(kept).id == trace.id) {
      Trace& moved = traces_[kept] = trace;
      moved.before = std::exchange(moved.now, box_.body(kept));
      feel_blow(moved);
      ++kept;
    }
  }
  traces_.resize(kept);
  trace_new_balls(true);
  since_tick_.start(kStaleTickSeconds);
}

void Heap::feel_blow(Trace& trace) {
  // Changes of speed within a tick, in units a second.
  constexpr float kLightestBlow = 3.5F;
  constexpr float kHardestBlow = 26;
  const glm::vec2 change = trace.now.velocity - trace.before.velocity;
  const float strength = glm::length(change);
  if (strength > kLightestBlow && trace.flinch.progress() > 0.5F) {
    const float depth = std::lerp(0.05F, 0.22F, phase(strength, kLightestBlow, kHardestBlow));
    // A large ball gives no further than a small one.
    trace.blow = change / strength * depth / std::max(trace.now.radius, 1.F);
    trace.flinch.start(kFlinchSeconds);
  }
}

void Heap::follow_drop() {
  trace_new_balls(false);
}

void Heap::trace_new_balls(bool popping) {
  for (int index = static_cast<int>(traces_.size()); index < box_.count(); ++index) {
    const Body& body = box_.body(index);
    traces_.push_back({.id = box_.ball(index).id, .before = body, .now = body});
    if (popping) {
      traces_.back().pop.start(kPopSeconds);
    }
  }
}

void Heap::advance(float seconds) {
  since_tick_.advance(seconds);
  for (Trace& trace : traces_) {
    trace.pop.advance(seconds);
    trace.flinch.advance(seconds);
  }
}

bool Heap::running() const {
  return since_tick_.running() || std::ranges::any_of(traces_, [](const Trace& trace) {
           return trace.pop.running() || trace.flinch.running();
         });
}

void Heap::draw(Frame& frame, const Stage& stage, const Sight& hand, float gloom) const {
  // Measured back from the present, so that a ball at rest is drawn exactly where it is.
  const float lag = 1 - blend(stage);
  const auto seen = [&](auto before, auto now) { return now + (before - now) * lag; };
  const bool ended = box_.overflowed();
  const std::optional<int> offender = box_.offender();
  const int last = box_.count() - 1;
  const Sight sight = last >= 0 && !box_.ball(last).landed
                          ? Sight{box_.body(last).position, box_.ball(last).piece()}
                          : hand;

  for (int index = 0; index < box_.count(); ++index) {
    const auto& [id, before, now, pop, flinch, blow] = traces_[index];
    const Ball& ball = box_.ball(index);
    const float turns_back = std::remainder(before.angle - now.angle, 1.F);
    const float popped = stage.calm ? 1 : pop.progress();
    Expression expression = expression_of(box_, index, sight);
    if (ended && stage.trophy) {
      expression = {.cheer = 1};
    } else if (pop.running()) {
      expression = {.cheer = 1, .eyes_shut = 1};
    } else if (flinch.progress() < 0.7F && !stage.calm) {
      expression.eyes_shut = 1;
    }
    const Sphere sphere{.piece = ball.piece(),
                        .centre = seen(before.position, now.position),
                        .radius = seen(before.radius, now.radius) + kPopSwell * wobble(popped),
                        .roll = 2 * kPi * (now.angle + turns_back * lag),
                        .lean = stage.calm ? 0 : lean_of(seen(before.spin, now.spin), now.radius),
                        .squash = blow * (stage.calm ? 0 : std::abs(wobble(flinch.progress()))),
                        .expression = expression,
                        .flash = 0.7F * (1 - phase(popped, 0, 0.4F)),
                        .gloom = ended && index != offender ? 0.6F * gloom : 0,
                        .shadow = now.position.y + now.radius < kWallTop};
    draw_sphere(frame, stage, sphere);

    if (ended ? index == offender : ball.ticks_over >= kTicksBeforeAlarm) {
      const glm::vec3 centre{sphere.centre, 0};
      draw_circle(frame, Sparkle, centre, sphere.radius + 0.2F, kDanger, 0.16F);
    }
  }
}

}  // namespace quintet::balls
