#pragma once

#include <array>
#include <cstdint>

#include <glm/vec2.hpp>

#include "games/bubbles/rules/board.hpp"
#include "stage/effects.hpp"
#include "stage/hint.hpp"
#include "stage/scenery.hpp"

// Where things stand, in the rules' own units. The cannon's pivot is the origin, and the centres of
// the hanging bubbles lie in the plane z = 0.
namespace quintet::bubbles {

inline glm::vec2 on_stage(Point point) {
  return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

constexpr float kHalfWidth = kColumns / 2.F;
constexpr auto kTop = static_cast<float>(kCeilingHeight);
constexpr auto kDangerLine = static_cast<float>(kDangerHeight);
constexpr auto kRowStep = static_cast<float>(kRowHeight);

constexpr float kWallThickness = 0.36F;
constexpr float kBeamThickness = 0.6F;
constexpr float kOuterHalfWidth = kHalfWidth + kWallThickness;

/// The deck that the cannon stands on, with the next bubble to its left and the gauge to its right.
constexpr float kDeckTop = -0.6F;
constexpr float kDeckBottom = -2.3F;
constexpr float kDeckMiddle = (kDeckTop + kDeckBottom) / 2;
constexpr glm::vec2 kNextPlace{-2.75F, kDeckMiddle};
constexpr glm::vec2 kGaugePlace{3.75F, kDeckMiddle};

/// In Versus, under the danger line: the rack of waiting bubbles to the cannon's left, and to its
/// right the other board's miniature, where only the flattest shots pass behind it.
constexpr Rect kRack{.low = {-5.35F, -0.35F}, .high = {-1.8F, 1.35F}};
constexpr Rect kNook{.low = {2.7F, -2.15F}, .high = {5.5F, 1.55F}};

/// What a miniature shows: the well, down to a row of waiting bubbles under the line.
constexpr Rect kMiniature{.low = {-5.9F, 0.4F}, .high = {5.9F, 16}};

/// Depths: the back of the well, and paint on the front of the deck and the ceiling.
constexpr float kBack = -0.7F;
constexpr float kFront = 0.55F;

/// A cabinet whose ceiling starts at `top`.
constexpr Rect bounds_under(float top) {
  constexpr float kMargin = 0.06F;
  return {.low = {-kOuterHalfWidth - kMargin, kDeckBottom - kMargin},
          .high = {kOuterHalfWidth + kMargin, top + kBeamThickness + kMargin}};
}

/// Indices into a theme's batches.
enum Layer : std::uint8_t { Gum, Domes, Parts, Posts, Beams, Marks, Labels, Sparkle, Captions };

/// A full board, as many again popping or falling, the one in flight, and the two to come.
constexpr int kMostDebris = kGrid.count();
constexpr int kMostBubbles = kGrid.count() + kMostDebris + 3;

/// A stone takes the most paint, with its shadow and a preview's mark, but no board is both full
/// and falling. The rest is for captives, the guides and the cabinet.
constexpr int kMostMarks = 21 * kGrid.count() + 1000;

/// A hint is a dotted path and a ring, and perhaps another ring under a label of two shapes.
constexpr int kMostDots = 100;
constexpr int kHintShapes = kMostDots * HintPen::kDotShapes + 2 * HintPen::kFrameShapes + 2;

constexpr glm::vec3 kPostSize{kWallThickness, kTop - kDeckTop + kBeamThickness, 0.8F};
constexpr glm::vec3 kBeamSize{2 * kOuterHalfWidth, kBeamThickness, 1};

constexpr std::array<Batch, 9> batches_with(Material gum, Material frame) {
  const auto box = [](glm::vec3 size, float bevel, int capacity, Material material) {
    return Batch{.mesh = Mesh::RoundedBox,
                 .finish = Finish::Candy,
                 .capacity = capacity,
                 .size = size,
                 .bevel = bevel,
                 .material = material};
  };
  return {
      Batch{
          .mesh = Mesh::Sphere, .finish = Finish::Candy, .capacity = kMostBubbles, .material = gum},
      Batch{.mesh = Mesh::Sphere, .finish = Finish::Candy, .capacity = 4},
      box(glm::vec3(1), 0.3F, 8, {}),
      box(kPostSize, 0.17F, 2, frame),
      box(kBeamSize, 0.24F, 3, frame),
      Batch{.finish = Finish::Shape, .capacity = kMostMarks},
      Batch{.finish = Finish::Glyph, .capacity = 60},
      Effects::shapes(kHintShapes),
      Effects::glyphs(),
  };
}

constexpr Material kGum{.transmission = 0.35F};
constexpr std::array kBatches = batches_with(kGum, {.gloss = 0.6F});

constexpr Scenery kScenery{
    .batches = kBatches, .light = {-0.34F, 0.46F, 1}, .bounds = bounds_under(kTop)};

}  // namespace quintet::bubbles
