#include "games/balls/rules/benchmark.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include <glm/geometric.hpp>

#include "core/strings.hpp"
#include "games/balls/rules/solver.hpp"

namespace quintet::balls {
namespace {

constexpr int kSteps = 600;
constexpr int kSeeds = 5;

/// The grid of this many just fits under `kHeight`.
constexpr int kMostBodies = 2400;

/// A body above this has escaped.
constexpr float kHeight = 200;

int read_count(const Field& field) {
  const std::int64_t count = as_integer(field.text()).value_or(0);
  if (count < 1 || count > kMostBodies) {
    field.expected("a whole number from 1 to " + std::to_string(kMostBodies));
  }
  return static_cast<int>(count);
}

double median(std::array<double, kSeeds> values) {
  std::ranges::nth_element(values, values.begin() + kSeeds / 2);
  return values[kSeeds / 2];
}

}  // namespace

Pile benchmark_scene(int count, std::uint32_t seed) {
  constexpr double kPitch = 1.6;
  constexpr int kMostInNarrowBox = 150;
  // A generator that is one line in any language, so that every engine gets the same scene.
  const auto draw = [&] {
    seed = seed * 1'664'525U + 1'013'904'223U;
    return seed / 0x1p32;
  };

  Pile pile{.width = count > kMostInNarrowBox ? 32.F : 10.F};
  const int columns = static_cast<int>(pile.width / kPitch + 1e-9);
  const double left = (pile.width - (columns - 1) * kPitch) / 2;
  for (int index = 0; index < count; ++index) {
    const double radius = 0.25 + 0.5 * draw();
    const double x = left + (index % columns) * kPitch + 0.08 * (draw() - 0.5);
    const int row = index / columns;
    pile.bodies.push_back(
        {.position = {x, 1 + row * kPitch}, .radius = static_cast<float>(radius)});
  }
  return pile;
}

Repose measure_repose(const Pile& pile) {
  std::vector<Body> inside = pile.bodies;
  const auto escaped = std::erase_if(inside, [&](const Body& body) {
    const glm::vec2 at = body.position;
    const bool in_box = at.x >= 0 && at.x <= pile.width && at.y >= 0 && at.y <= kHeight;
    return !in_box;
  });

  float overlap = 0;
  double speed = 0;
  for (auto body = inside.begin(); body != inside.end(); ++body) {
    const glm::vec2 at = body->position;
    speed += glm::length(body->velocity) / static_cast<double>(inside.size());
    overlap = std::max(overlap, 1 - std::min({at.x, pile.width - at.x, at.y}) / body->radius);
    for (auto other = inside.begin(); other != body; ++other) {
      const float depth = body->radius + other->radius - glm::distance(at, other->position);
      overlap = std::max(overlap, depth / std::min(body->radius, other->radius));
    }
  }
  return {
      .overlap_percent = 100 * overlap, .mean_speed = speed, .escaped = static_cast<int>(escaped)};
}

Json run_benchmark(const Field& count, double (*now_seconds)()) {
  const int bodies = read_count(count);
  std::array<double, kSeeds> microseconds{};
  std::array<double, kSeeds> overlaps{};
  std::array<double, kSeeds> speeds{};
  int escaped = 0;
  for (int seed = 0; seed <= kSeeds; ++seed) {
    Pile pile = benchmark_scene(bodies, seed);
    Solver solver;
    const double start = now_seconds();
    for (int step = 0; step < kSteps; ++step) {
      solver.step(pile);
    }
    // Seed 0 only warms up the caches, and the wasm compiler.
    if (seed > 0) {
      microseconds[seed - 1] = (now_seconds() - start) * 1e6 / kSteps;
      const Repose repose = measure_repose(pile);
      overlaps[seed - 1] = repose.overlap_percent;
      speeds[seed - 1] = repose.mean_speed;
      escaped += repose.escaped;
    }
  }
  return Json::object({{"us", median(microseconds)},
                       {"overlapPct", median(overlaps)},
                       {"speed", median(speeds)},
                       {"escaped", escaped}});
}

}  // namespace quintet::balls
