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
};

enum class Finish : std::uint8_t {
  Candy,    ///< Lit and glossy. Casts a real shadow on the high tier.
  Shape,    ///< A flat rounded rectangle: see `draw_shape`.
  Glyph,    ///< A letter from the atlas: see `Font`.
  Shadows,  ///< Unseen but for the real shadows that fall on it. High tier only.
};

/// All instances of one mesh and finish: one draw call. Batches are drawn in order, solids first.
struct Batch {
  Mesh mesh = Mesh::Quad;
  Finish finish = Finish::Shape;
  int capacity = 1;

  glm::vec3 size{1};
  float bevel = 0;

  /// How much the front of a box is shaded as if it bulged like a cushion. 0 is flat.
  float cushion = 0;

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
