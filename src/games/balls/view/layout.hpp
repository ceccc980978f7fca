#pragma once

#include <array>
#include <cstdint>

#include "games/balls/rules/box.hpp"
#include "stage/effects.hpp"
#include "stage/hint.hpp"
#include "stage/scenery.hpp"

// Where things stand, in the rules' own units. The balls' centres lie in the plane z = 0.
namespace quintet::balls {

constexpr float kMiddle = kBoxWidth / 2;
constexpr float kWallThickness = 0.5F;
constexpr float kWallTop = kHighestDeadLine + 0.9F;

/// Of the start screen's box.
constexpr float kLowWallTop = 6;

/// To the physics the box's corners are square. No ball can reach into one that is no rounder than
/// the smallest of them.
constexpr float kInnerCorner = kRadii.front();

/// The camera is orthographic, so only the front half of a ball is ever seen. The back of the box
/// can therefore cut through the balls, and lie close enough to catch tight shadows.
constexpr float kBack = -0.55F;

/// The arrangement of what stands round the box.
struct Layout {
  Rect bounds;

  /// The plaques that show the next ball, and the countdown.
  Rect next;
  Rect countdown;

  /// The rack of values, and how many stand in each of its rows. With 0 there is no rack.
  Rect rack;
  int rack_columns = 1;
};

/// A tall phone has room for two rows of values, and a short one for one.
constexpr Layout kTall{.bounds = {{-0.55F, -4.5F}, {10.55F, 17.55F}},
                       .next = {{6.9F, 15.85F}, {10.5F, 17.45F}},
                       .countdown = {{3.5F, 15.85F}, {6.5F, 17.45F}},
                       .rack = {{-0.5F, -4.35F}, {10.5F, -0.85F}},
                       .rack_columns = 6};
constexpr Layout kShort{.bounds = {{-0.55F, -2.15F}, {10.55F, 17.1F}},
                        .next = {{7.5F, 15.75F}, {10.5F, 17.05F}},
                        .countdown = {{3.6F, 15.75F}, {6.4F, 17.05F}},
                        .rack = {{-0.5F, -2.05F}, {10.5F, -0.75F}},
                        .rack_columns = kGoal};
constexpr Layout kWide{.bounds = {{-2.75F, -0.7F}, {12.75F, 15.75F}},
                       .next = {{10.85F, 11.05F}, {12.7F, kWallTop}},
                       .countdown = {{10.85F, 8.85F}, {12.7F, 10.7F}},
                       .rack = {{-2.5F, -kWallThickness}, {-0.85F, kWallTop}}};

/// On a phone, Combo's meter and its button take the rack's place.
constexpr Layout kBare{.bounds = {{-0.55F, -0.6F}, kShort.bounds.high},
                       .next = kShort.next,
                       .countdown = kShort.countdown,
                       .rack_columns = 0};

/// The layout that makes the most of `room`, which is in CSS pixels.
constexpr const Layout& layout_for(glm::vec2 room, Mode mode) {
  constexpr float kWidestTall = 0.53F;
  constexpr float kNarrowestWide = 0.82F;
  if (mode == Mode::Combo && room.x < kNarrowestWide * room.y) {
    return kBare;
  }
  if (room.x <= kWidestTall * room.y) {
    return kTall;
  }
  return room.x < kNarrowestWide * room.y ? kShort : kWide;
}

/// Indices into a theme's batches.
enum Layer : std::uint8_t {
  Spheres,
  Walls,
  LowWalls,
  Planks,
  Marks,
  Faces,
  Numbers,
  Sparkle,
  Captions
};

/// Wood is modelled small and drawn this much larger, which broadens its grain.
constexpr float kTimberScale = 3.6F;
constexpr int kPlanks = 4;
constexpr glm::vec3 kPlankSize{kBoxWidth / kPlanks + 0.06F, kWallTop - 0.1F, 0.3F};

/// The box, the hand, the next ball, the one on show, the rack, and those that are shaken out.
constexpr int kMostSpheres = kMostBalls + 3 + kGoal + kMostFreed;

/// A wild takes the most paint, with its shadow and its edge.
constexpr int kMostMarksOnABall = 22;

/// A hint is a ring under a column of arrows, or a ring round each ball to shake out.
constexpr int kMostHintArrows = 3;
constexpr int kHintShapes =
    kMostFreed * HintPen::kFrameShapes + kMostHintArrows * HintPen::kArrowShapes;

constexpr Batch timber(Mesh mesh, glm::vec3 size, float bevel, int capacity) {
  return {.mesh = mesh,
          .finish = Finish::Candy,
          .capacity = capacity,
          .size = {size.x / kTimberScale, size.y / kTimberScale, size.z / kTimberScale},
          .bevel = bevel / kTimberScale,
          .corner = (kInnerCorner + kWallThickness) / kTimberScale,
          .material = {.texture = Texture::Wood, .gloss = 0}};
}

/// The floor and the two walls are one piece of bent wood.
constexpr Batch walls_up_to(float top) {
  return timber(Mesh::Trough, {kBoxWidth + 2 * kWallThickness, top + kWallThickness, -kBack},
                kWallThickness / 2, 1);
}

/// Nearest first, so that a slow device shades no hidden wood.
constexpr std::array<Batch, 9> batches_with(Material balls) {
  return {
      Batch{.mesh = Mesh::Sphere,
            .finish = Finish::Candy,
            .capacity = kMostSpheres,
            .material = balls},
      walls_up_to(kWallTop),
      walls_up_to(kLowWallTop),
      timber(Mesh::RoundedBox, kPlankSize, 0.07F, kPlanks),
      Batch{.finish = Finish::Shape, .capacity = kMostMarksOnABall * kMostSpheres + 100},
      Batch{.finish = Finish::Face, .capacity = kMostSpheres},
      Batch{.finish = Finish::Glyph, .capacity = 10 * kMostSpheres + 20},
      Effects::shapes(5 * kMostBalls + kHintShapes + 75),
      Effects::glyphs(8),
  };
}

constexpr std::array kBatches = batches_with({});
constexpr std::array kStripedBatches = batches_with({.texture = Texture::Stripes});

constexpr Scenery kScenery{.batches = kBatches, .light = {-0.62F, 0.5F, 1}, .bounds = kWide.bounds};

}  // namespace quintet::balls
