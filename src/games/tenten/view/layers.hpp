#pragma once

#include <array>
#include <cstdint>

#include "games/tenten/view/layout.hpp"
#include "stage/effects.hpp"
#include "stage/figures.hpp"
#include "stage/hint.hpp"
#include "stage/scenery.hpp"

namespace quintet::tenten {

/// Indices into the batches. The ghost comes after both kinds of shadow, so that neither muddies
/// it. `Boxes` are crates and gems, which no theme changes.
enum Layer : std::uint8_t {
  Blocks,
  Boxes,
  Rim,
  Slots,
  Marks,
  Shadows,
  Trims,
  Ghost,
  Sparkle,
  Captions
};

/// Each cell may hold a block and another that is vanishing; then there is the dock.
constexpr int kMostBlocks = 2 * kCellCount + kSlots * kLongestPiece * kLongestPiece;

/// The shapes that one special block, or one badge, may wear.
constexpr int kMostTrimShapes = 8;
constexpr int kMostBackdropShapes = 160;
constexpr int kHintShapes =
    HintPen::shapes_for_cells(kLongestPiece * kLongestPiece) + HintPen::kFrameShapes;

/// What a theme makes its blocks of.
struct Solid {
  Mesh mesh = Mesh::RoundedBox;
  float bevel = 0.2F;
  float cushion = 0.5F;
  Material material;
};

constexpr std::array<Batch, 10> batches_of(const Solid& solid) {
  return {
      Batch{.mesh = solid.mesh,
            .finish = Finish::Candy,
            .capacity = kMostBlocks,
            .size = {1, 1, kBlockDepth},
            .bevel = solid.bevel,
            .cushion = solid.cushion,
            .material = solid.material},
      Batch{.mesh = Mesh::RoundedBox,
            .finish = Finish::Candy,
            .capacity = kMostBlocks,
            .size = {1, 1, kBlockDepth},
            .bevel = 0.11F,
            .cushion = 0.4F},
      Batch{.mesh = Mesh::Rim,
            .finish = Finish::Candy,
            .size = {2 * kEdge, 2 * kEdge, 2 * kRimWidth},
            .bevel = kRimWidth / 2,
            .corner = 0.55F,
            .material = {.gloss = solid.material.gloss, .metal = solid.material.metal}},
      hollows(kSide, kSide, 0.15F, kRidgeWidth),
      Batch{.capacity = kMostBackdropShapes + kCellCount + kMostBlocks + 20},
      Batch{.finish = Finish::Shadows},
      Batch{.capacity = kMostTrimShapes * (kMostBlocks + kSlots)},
      // A piece with its lines, the blast that it would set off, and one that has gone off.
      Batch{.capacity = 4 * kCellCount},
      Effects::shapes(kCellCount + 4 * kSide + kHintShapes),
      Effects::glyphs(),
  };
}

}  // namespace quintet::tenten
