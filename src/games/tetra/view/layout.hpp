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
constexpr float kBackWall = -1.02F;
constexpr float kWallWidth = 0.4F;

/// A piece that enters, or turns as it does, is seen whole below this.
constexpr float kUsualTop = kWellRows + 2.2F;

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

  /// The height of each piece's place in `next`, which grows downwards with their number.
  float preview_pitch = 0;

  /// See `GameView::nook`.
  std::optional<Rect> nook;
};

constexpr Layout kNarrow{.bounds = {{-0.5F, -0.6F}, {13.95F, kUsualTop}},
                         .hold = {{10.85F, 17.2F}, {13.75F, 19.9F}},
                         .next = {{10.85F, 15.7F}, {13.75F, 16.7F}},
                         .level = {{10.85F, 2.9F}, {13.75F, 5.4F}},
                         .compass = {{10.85F, -0.24F}, {13.75F, 2.4F}},
                         .preview_pitch = 1.65F};

constexpr Layout kWide{.bounds = {{-5.3F, -0.6F}, {15.3F, kUsualTop}},
                       .hold = {{-5.1F, 16.2F}, {-1.1F, 19.9F}},
                       .next = {{11.1F, 18.5F}, {15.1F, 19.9F}},
                       .level = {{-5.1F, 11.9F}, {-1.1F, 15.3F}},
                       .compass = {{-5.1F, -0.24F}, {-1.1F, 3.2F}},
                       .preview_pitch = 2.5F};

/// In Versus a meter of waiting garbage stands against the well's left post.
constexpr Rect kMeter{{-0.9F, -0.12F}, {-0.2F, kWellRows + 0.12F}};

constexpr Layout kNarrowVersus{.bounds = {{-0.95F, kNarrow.bounds.low.y}, kNarrow.bounds.high},
                               .hold = kNarrow.hold,
                               .next = kNarrow.next,
                               .preview_pitch = kNarrow.preview_pitch,
                               .nook = Rect{{10.55F, -0.45F}, {13.95F, 5.85F}}};

constexpr Layout kWideVersus{.bounds = {{-5.6F, kWide.bounds.low.y}, kWide.bounds.high},
                             .hold = {{-5.4F, 16.2F}, {-1.4F, 19.9F}},
                             .next = kWide.next,
                             .preview_pitch = kWide.preview_pitch};

/// A miniature shows the well, and a meter that is bold enough to be read at that size.
constexpr Rect kMiniature{{-1.5F, -0.5F}, {10.5F, 21.7F}};
constexpr Rect kMiniatureMeter{{-1.5F, -0.4F}, {-0.2F, kWellRows}};

/// Indices into `kBatches`.
enum Layer : std::uint8_t { Prisms, Cubes, Rocks, Marks, Shadows, Labels, Sparkle, Captions };

constexpr int kMostShards = 4 * kColumns;
constexpr int kHintShapes = HintPen::shapes_for_cells(4) + HintPen::kFrameShapes;

constexpr std::array kBatches{
    // With no bevel, one mesh stretches to every length.
    Batch{.mesh = Mesh::RoundedBox,
          .finish = Finish::Candy,
          .capacity = 24,
          .cushion = 0.3F,
          .material = {.gloss = 0.4F}},
    Batch{.mesh = Mesh::RoundedBox,
          .finish = Finish::Candy,
          .capacity = kColumns * kRows + 4 * (Rules::kMostPreviews + 3) + kMostShards,
          .size = glm::vec3(kCubeSize),
          .bevel = 0.11F,
          .cushion = 0.3F,
          .material = {.texture = Texture::Inset}},
    // Garbage is rough where the player's cubes are polished, and its rows are closed up.
    Batch{.mesh = Mesh::RoundedBox,
          .finish = Finish::Candy,
          .capacity = kColumns * kRows + kMostShards,
          .bevel = 0.16F,
          .cushion = 0.45F,
          .material = {.texture = Texture::Speckle, .gloss = 0.3F}},
    Batch{.finish = Finish::Shape, .capacity = 80 + kWellRows},
    Batch{.finish = Finish::Shadows},
    Batch{.finish = Finish::Glyph, .capacity = 48},
    Effects::shapes(kHintShapes + 8),
    Effects::glyphs(60),
};

constexpr Scenery kScenery{.batches = kBatches, .light = {-0.3F, 0.45F, 1}, .bounds = kWide.bounds};

}  // namespace quintet::tetra
