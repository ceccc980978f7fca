#pragma once

namespace quintet::balls {

/// Every tuned number of the solver. The game and the benchmark use the same ones, and
/// docs/physics.md says how they bear on each other.
struct Physics {
  /// In units a second squared.
  float gravity = 30;
  float friction = 0.3F;

  /// The share of its speed that a collision gives back, if it was faster than `least_bounce`, in
  /// units a second.
  float restitution = 0.2F;
  float least_bounce = 1;

  /// How fast a rim loses its speed, in units a second squared. It is what stops a rolling ball.
  float rolling_drag = 0.9F;

  int substeps = 32;

  /// The shares of an overlap that a contact undoes, and of its impulse that it forgets, in each
  /// substep. Together they make it a stiff, heavily damped spring.
  float recovery = 0.02F;
  float leak = 0.03F;

  /// In units a second: the fastest that an overlap is undone, and that anything moves or spins.
  float fastest_recovery = 3;
  float top_speed = 100;

  /// A small body that is pinched between two heavy ones would shoot up like a pip. This keeps its
  /// hop to about one unit.
  float fastest_rise = 8;

  /// The share of its radius past which a body is lifted out of the box's walls and floor.
  float deepest_dent = 0.04F;

  /// Far above any real load. It bounds what a save may hold.
  float greatest_impulse = 10'000;
};

constexpr Physics kPhysics;

/// A review tries most drops roughly, about fifteen times as fast. Its substeps are twenty times as
/// long, so each must undo more of an overlap. Any longer, and balls end up in other places.
constexpr int kTicksInARoughStep = 6;
constexpr Physics kRoughPhysics{.substeps = 10, .recovery = 0.1F, .leak = 0.02F};

}  // namespace quintet::balls
