#pragma once

#include <cstdint>
#include <span>

#include <glm/vec3.hpp>

#include "stage/rect.hpp"

// What a game draws with. The host builds its meshes and materials from this, once.
namespace quintet {

enum class Mesh : std::uint8_t {
  Quad,        ///< One unit square, facing the viewer.
  RoundedBox,  ///< Of the batch's `size` and `bevel`.
  Sphere,      ///< One unit across, in an orthographic view. It may be turned only about z.
  Rim,         ///< A round-fronted wall, twice `bevel` thick, round the inside of `size`.
  Trough,      ///< The same with no top side: a U.
};

enum class Finish : std::uint8_t {
  Candy,    ///< A lit solid, of the batch's `material`. Casts a real shadow on the high tier.
  Shape,    ///< A flat rounded rectangle: see `draw_shape`.
  Glyph,    ///< A letter from the atlas: see `Font`.
  Shadows,  ///< Unseen but for the real shadows that fall on it. High tier only.
  Face,     ///< Cartoon eyes and a mouth: see `draw_face`.
  Hollows,  ///< An opaque panel of sunken cells: see `draw_hollows`.
  Matte,    ///< An opaque quad with its light painted on, the same at every tier.
};

/// A pattern of light and dark, laid over an instance's own colour.
enum class Texture : std::uint8_t {
  Plain,
  Wood,     ///< Grain along the mesh's longer side.
  Inset,    ///< A sunken square in each face of a box.
  Stripes,  ///< Diagonal, as on a humbug.
  Speckle,  ///< Stone, or sugar.
};

struct Material {
  Texture texture = Texture::Plain;

  /// Each runs from 0 to 1: matte to polished, plastic to metal, and unlit to glowing at the edges.
  float gloss = 1;
  float metal = 0;
  float glow = 0;

  /// How much light passes through, from 0 to 1. High tier only: it draws the scene twice.
  float transmission = 0;
};

/// All instances of one mesh and finish: one draw call. Batches are drawn in order, solids first.
struct Batch {
  Mesh mesh = Mesh::Quad;
  Finish finish = Finish::Shape;
  int capacity = 1;

  glm::vec3 size{1};
  float bevel = 0;

  /// The outer radius of a rim's or a trough's corners.
  float corner = 0;

  /// How much the front of a box is shaded as if it bulged like a cushion. 0 is flat.
  float cushion = 0;

  Material material;

  /// Drawn over everything before it, however far away it is.
  bool overlay = false;
};

struct Scenery {
  std::span<const Batch> batches;

  /// Towards the main light.
  glm::vec3 light{-0.4F, 0.6F, 1};

  /// The part of the playing plane that the board fills. Real shadows are worked out within it, and
  /// on a wide screen the side panels close in to its shape.
  Rect bounds{.low = {-1, -1}, .high = {1, 1}};
};

}  // namespace quintet
