#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "games/blocks/rules/board.hpp"
#include "stage/effects.hpp"
#include "stage/figures.hpp"
#include "stage/hint.hpp"
#include "stage/scenery.hpp"

// Where things stand, in cells. The floor is y = 0, and the blocks' faces lie in the plane z = 0.
namespace quintet::blocks {

constexpr float kBlockSize = 0.89F;
constexpr float kBlockDepth = 0.8F;
constexpr float kBlockBevel = 0.14F;
constexpr float kBackWall = -kBlockDepth;
constexpr float kBombSize = kBlockDepth;

/// Paint lies this far in front of a face, so that the two never fight over a pixel.
constexpr float kPaintDepth = 0.012F;

/// The well's walls and floor are one bent slab.
constexpr float kWallThickness = 0.26F;
constexpr float kTrayHalfWidth = kColumns / 2.F - 0.03F + kWallThickness;
constexpr float kTrayBottom = (1 - kBlockSize) / 2 - kWallThickness;
constexpr float kTrayTop = kRows + 0.1F;
constexpr float kTrayFront = 0.04F;
constexpr float kRidgeWidth = 0.07F;

constexpr float kWaitingHeight = kRows + 0.74F;

constexpr Rect kBounds{.low = {-kTrayHalfWidth, -0.24F}, .high = {kTrayHalfWidth, kRows + 1.34F}};

/// Over the waiting block, so that every block shows its top.
constexpr glm::vec3 kEye{0, 11, 14};

/// What is seen at `point` of the playing plane, though it stands `z` in front of it.
constexpr glm::vec3 in_front_of(glm::vec2 point, float z) {
  return {point + (glm::vec2(kEye) - point) * (z / kEye.z), z};
}

/// From 128 on, a new highest block has its moment, and then wears a crown.
constexpr Exponent kFirstCrowned = 7;

constexpr float x_of(float column) {
  return column - (kColumns - 1) / 2.F;
}

constexpr glm::vec2 centre_of(Cell cell) {
  return {x_of(static_cast<float>(cell.column)), static_cast<float>(cell.row) + 0.5F};
}

/// The cell under a point, which may lie outside the grid.
inline Cell cell_at(glm::vec2 point) {
  static constexpr float kFarAway = 1000;
  const auto floor = [](float value) {
    return static_cast<int>(std::floor(std::clamp(value, -kFarAway, kFarAway)));
  };
  return {.column = floor(point.x + kColumns / 2.F), .row = floor(point.y)};
}

/// Indices into `kBatches`.
enum Layer : std::uint8_t {
  Blocks,
  Stones,
  Bombs,
  Walls,
  Lanes,
  Marks,
  Shadows,
  Numbers,
  Sparkle,
  Captions
};

/// The grid, its spare row, the queue and the one on show.
constexpr int kMostBlocks = kColumns * kRows + 5;

/// One that falls, and the queue.
constexpr int kMostBombs = 3;

/// Ice has the most, with its shadows and an outline.
constexpr int kMostMarksOnABlock = 13;

/// A drop is a frame under arrows, and a swap is two frames.
constexpr int kMostHintArrows = 2;
constexpr int kHintShapes = 2 * HintPen::kFrameShapes + kMostHintArrows * HintPen::kArrowShapes;

/// Nearest first, so that a slow device shades nothing that is hidden.
constexpr std::array kBatches{
    Batch{.mesh = Mesh::RoundedBox,
          .finish = Finish::Candy,
          .capacity = kMostBlocks,
          .size = {kBlockSize, kBlockSize, kBlockDepth},
          .bevel = kBlockBevel,
          .cushion = 0.2F},
    Batch{.mesh = Mesh::RoundedBox,
          .finish = Finish::Candy,
          .capacity = kMostBlocks,
          .size = {kBlockSize, kBlockSize, kBlockDepth},
          .bevel = 0.2F,
          .cushion = 0.4F,
          .material = {.texture = Texture::Speckle, .gloss = 0.45F}},
    // A box that is all bevel, since `Mesh::Sphere` needs an orthographic view.
    Batch{.mesh = Mesh::RoundedBox,
          .finish = Finish::Candy,
          .capacity = kMostBombs,
          .size = {kBombSize, kBombSize, kBombSize},
          .bevel = kBombSize / 2},
    Batch{.mesh = Mesh::Trough,
          .finish = Finish::Candy,
          .size = {2 * kTrayHalfWidth, kTrayTop - kTrayBottom, kTrayFront - kBackWall + 0.04F},
          .bevel = kWallThickness / 2,
          .corner = kWallThickness + kBlockBevel,
          .material = {.gloss = 0.3F}},
    hollows(kColumns, 1, 0.14F, kRidgeWidth),
    Batch{.finish = Finish::Shape, .capacity = kMostMarksOnABlock * kMostBlocks + 240},
    Batch{.finish = Finish::Shadows},
    Batch{.finish = Finish::Glyph, .capacity = 10 * kMostBlocks + 20},
    Effects::shapes(kHintShapes + 16),
    Effects::glyphs(),
};

constexpr Scenery kScenery{.batches = kBatches, .light = {-0.5F, 1.25F, 1}, .bounds = kBounds};

}  // namespace quintet::blocks
