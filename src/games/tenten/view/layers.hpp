#pragma once

#include <array>
#include <cstdint>

#include "games/tenten/view/layout.hpp"
#include "stage/effects.hpp"
#include "stage/hint.hpp"
#include "stage/scenery.hpp"

namespace quintet::tenten {

/// Indices into the batches. The ghost comes after both kinds of shadow, so that neither muddies
/// it.
enum Layer : std::uint8_t { Blocks, Marks, Shadows, Ghost, Sparkle, Captions };

/// Each cell may hold a block and another that is vanishing; then there is the dock.
constexpr int kMostBlocks = 2 * kCellCount + kSlots * kLongestPiece * kLongestPiece;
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

constexpr std::array<Batch, 6> batches_of(const Solid& solid) {
  return {
      Batch{.mesh = solid.mesh,
            .finish = Finish::Candy,
            .capacity = kMostBlocks,
            .size = {1, 1, kBlockDepth},
            .bevel = solid.bevel,
            .cushion = solid.cushion,
            .material = solid.material},
      Batch{.capacity = kMostBackdropShapes + 2 * kCellCount + kMostBlocks},
      Batch{.finish = Finish::Shadows},
      Batch{.capacity = kCellCount},
      Effects::shapes(kCellCount + kHintShapes),
      Effects::glyphs(),
  };
}

}  // namespace quintet::tenten
