#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "games/tetra/rules/rules.hpp"
#include "stage/effects.hpp"
#include "stage/hint.hpp"
#include "stage/scenery.hpp"

// Where things stand, in cells. The well's inside runs from (0, 0) to (10, 20), and the cubes'
// faces lie in the plane z = 0.
namespace quintet::tetra {

constexpr float kCubeSize = 0.96F;

/// Garbage is a thin wall, so that its holes stay wide open from any angle.
constexpr float kRockDepth = 0.55F;

constexpr float kPostWidth = 0.3F;
constexpr float kPostDepth = 0.4F;
constexpr float kDisplayDepth = 0.8F;

/// Guides lie this far back, where a cube's face hides them, and no angle moves them off its edges.
constexpr float kGlass = -0.06F;

/// A piece that enters, or turns as it does, is seen whole below this.
constexpr float kUsualTop = kWellRows + 1.35F;

/// How much of the picture's height is left for the floor in front of the well.
constexpr float kLeastApron = 1.2F;

/// Above the well and to its right, so that every cube shows its top and a side, wherever it is.
constexpr glm::vec3 kUsualEye{22, 33, 60};

constexpr glm::vec2 centre_of(Cell cell) {
  return {static_cast<float>(cell.x) + 0.5F, static_cast<float>(cell.y) + 0.5F};
}

/// The displays round the well. A narrow screen has them all on the right.
struct Layout {
  Rect bounds;
  Rect hold;
  Rect next;

  /// Versus has neither the level, which never rises, nor the little cube that pans the camera.
  Rect level;
  Rect compass;

  float heading_height = 0;

  /// The size of the displays' cubes.
  float preview_scale = 0;

  /// The height of each piece's place in `next`, which grows downwards with their number.
  float preview_pitch = 0;

  /// In Versus, where the level and the cube would be. See `GameView::nook`.
  std::optional<Rect> nook;
};

constexpr Layout kWide{.bounds = {{-5.3F, -kLeastApron}, {15.3F, kUsualTop}},
                       .hold = {{-4.9F, 16.2F}, {-1.1F, kWellRows}},
                       .next = {{11.3F, 18.6F}, {15.1F, kWellRows}},
                       .level = {{-4.9F, 12}, {-1.1F, 15.3F}},
                       .compass = {{-4.9F, 0}, {-1.1F, 3.5F}},
                       .heading_height = 1.1F,
                       .preview_scale = 0.8F,
                       .preview_pitch = 2.5F};

/// `room` is in pixels.
Layout layout_for(glm::vec2 room);

/// In Versus a meter of waiting garbage is set in the well's left post, which is wider.
Rect meter_in(const Layout& layout);

/// A miniature shows the well, and a meter that is bold enough to be read at that size.
constexpr Rect kMiniature{{-1.6F, -0.4F}, {10.4F, 21.1F}};
constexpr Rect kMiniatureMeter{{-1.6F, 0}, {0, kWellRows}};

/// Indices into `kBatches`.
enum Layer : std::uint8_t { Cubes, Rocks, Slabs, Marks, Shadows, Labels, Sparkle, Captions };

constexpr int kMostShards = 4 * kColumns;
constexpr int kHintShapes = HintPen::shapes_for_cells(4) + HintPen::kFrameShapes;

constexpr std::array kBatches{
    Batch{.mesh = Mesh::RoundedBox,
          .finish = Finish::Candy,
          .capacity = kColumns * kRows + 4 * (Rules::kMostPreviews + 3) + kMostShards,
          .size = glm::vec3(kCubeSize),
          .bevel = 0.085F,
          .cushion = 0.2F,
          .material = {.texture = Texture::Inset}},
    // Garbage is rough where the player's cubes are polished, and its rows are closed up.
    Batch{.mesh = Mesh::RoundedBox,
          .finish = Finish::Candy,
          .capacity = kColumns * kRows + kMostShards,
          .bevel = 0.125F,
          .cushion = 0.3F,
          .material = {.texture = Texture::Speckle, .gloss = 0.3F}},
    // After the cubes, so that what they hide is never shaded.
    Batch{.finish = Finish::Matte, .capacity = 96},
    Batch{.finish = Finish::Shape, .capacity = 140 + kWellRows + kColumns * kWellRows / 2},
    Batch{.finish = Finish::Shadows},
    Batch{.finish = Finish::Glyph, .capacity = 48},
    Effects::shapes(kHintShapes + 8),
    Effects::glyphs(60),
};

constexpr Scenery kScenery{.batches = kBatches, .light = {-0.3F, 1.3F, 1}, .bounds = kWide.bounds};

}  // namespace quintet::tetra
