#pragma once

#include <glm/vec2.hpp>

#include "stage/frame.hpp"

namespace quintet {

/// A flat rounded rectangle, crisp at any size. One shape serves for panels, dots, dashes, rings,
/// glows and soft shadows, and costs two triangles.
struct Shape {
  glm::vec3 centre{0};
  glm::vec2 size{1};
  Colour colour;

  /// The corners' radius. Half the size makes a circle.
  float corner = 0;

  /// How far the edge fades, each way.
  float blur = 0;

  /// The width of an outline. 0 fills the shape.
  float stroke = 0;

  /// 1 fades the shape away towards its bottom, and -1 towards its top.
  float fade = 0;

  float radians = 0;
};

/// Adds `shape`, placed within `parent`, to a batch whose finish is `Finish::Shape`.
void draw_shape(Frame& frame, int batch, const Shape& shape,
                const glm::mat4& parent = glm::mat4(1));

/// `line` cut along its width into dashes. Only those within `reach` of its middle are drawn.
void draw_dashes(Frame& frame, int batch, const Shape& line, int count, float reach = 1e9F);

/// A flat disc, or with a `stroke` a ring.
void draw_circle(Frame& frame, int batch, glm::vec3 centre, float radius, Colour colour,
                 float stroke = 0);

}  // namespace quintet
