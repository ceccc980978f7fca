#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

#include "games/blocks/rules/board.hpp"
#include "stage/effects.hpp"
#include "stage/hint.hpp"
#include "stage/scenery.hpp"

// Where things stand, in cells. The floor is y = 0, and the blocks' faces lie in the plane z = 0.
namespace quintet::blocks {

constexpr float kBlockSize = 0.93F;
constexpr float kBlockDepth = 0.56F;
constexpr float kBlockBevel = 0.19F;
constexpr float kBackWall = -kBlockDepth;
constexpr float kBombSize = 0.8F;

/// Paint lies this far in front of a face, so that the two never fight over a pixel.
constexpr float kPaintDepth = 0.012F;

constexpr float kTrayHalfWidth = kColumns / 2.F + 0.17F;
constexpr float kLedgeHeight = 0.24F;
constexpr float kLedgeDepth = kBlockDepth + 0.2F;
constexpr float kWaitingHeight = kRows + 0.76F;

constexpr Rect kBounds{.low = {-kTrayHalfWidth, -kLedgeHeight - 0.06F},
                       .high = {kTrayHalfWidth, kWaitingHeight + 0.52F}};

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
  Ledge,
  Blocks,
  Stones,
  Bombs,
  Marks,
  Shadows,
  Numbers,
  Sparkle,
  Captions
};

/// The grid, its spare row and the queue.
constexpr int kMostBlocks = kColumns * kRows + 4;

/// One that falls, and the queue.
constexpr int kMostBombs = 3;

/// Ice has the most, with its shadow and an outline.
constexpr int kMostMarksOnABlock = 12;

/// A drop is a frame under arrows, and a swap is two frames.
constexpr int kMostHintArrows = 2;
constexpr int kHintShapes = 2 * HintPen::kFrameShapes + kMostHintArrows * HintPen::kArrowShapes;

constexpr std::array kBatches{
    Batch{.mesh = Mesh::RoundedBox,
          .finish = Finish::Candy,
          .size = {2 * kTrayHalfWidth, kLedgeHeight, kLedgeDepth},
          .bevel = kLedgeHeight / 2},
    Batch{.mesh = Mesh::RoundedBox,
          .finish = Finish::Candy,
          .capacity = kMostBlocks,
          .size = {kBlockSize, kBlockSize, kBlockDepth},
          .bevel = kBlockBevel,
          .cushion = 0.42F},
    Batch{.mesh = Mesh::RoundedBox,
          .finish = Finish::Candy,
          .capacity = kMostBlocks,
          .size = {kBlockSize, kBlockSize, kBlockDepth},
          .bevel = 0.26F,
          .cushion = 0.8F,
          .material = {.texture = Texture::Speckle, .gloss = 0.45F}},
    // A box that is all bevel, since `Mesh::Sphere` needs an orthographic view.
    Batch{.mesh = Mesh::RoundedBox,
          .finish = Finish::Candy,
          .capacity = kMostBombs,
          .size = {kBombSize, kBombSize, kBombSize},
          .bevel = kBombSize / 2},
    Batch{.finish = Finish::Shape, .capacity = kMostMarksOnABlock * kMostBlocks + 240},
    Batch{.finish = Finish::Shadows},
    Batch{.finish = Finish::Glyph, .capacity = 10 * kMostBlocks + 20},
    Effects::shapes(kHintShapes + 16),
    Effects::glyphs(),
};

constexpr Scenery kScenery{.batches = kBatches, .light = {-0.32F, 0.46F, 1}, .bounds = kBounds};

}  // namespace quintet::blocks
