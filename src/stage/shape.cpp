#include "stage/shape.hpp"

#include <algorithm>
#include <cmath>

#include <glm/geometric.hpp>

namespace quintet {

void draw_shape(Frame& frame, int batch, const Shape& shape, const glm::mat4& parent) {
  const glm::vec2 size = shape.size + 2 * shape.blur;
  const float corner = std::min({shape.corner + shape.blur, size.x / 2, size.y / 2});
  const Pose pose{.position = shape.centre, .scale = {size, 1}, .radians = {0, 0, shape.radians}};

  // The shader measures in world units, so lengths grow with the parent.
  const float scale = std::min(glm::length(parent[0]), glm::length(parent[1]));
  frame.add(batch, {.transform = parent * pose.matrix(),
                    .colour = shape.colour,
                    .detail = {glm::vec3(corner, shape.blur, shape.stroke) * scale, shape.fade}});
}

void draw_dashes(Frame& frame, int batch, const Shape& line, int count, float reach) {
  constexpr float kInkedShare = 0.62F;
  const float pitch = line.size.x / static_cast<float>(count);
  for (int index = 0; index < count; ++index) {
    const float offset = (static_cast<float>(index) + 0.5F) * pitch - line.size.x / 2;
    Shape dash = line;
    dash.centre.x += offset;
    dash.size.x = kInkedShare * pitch;
    dash.corner = line.size.y / 2;
    if (std::abs(offset) < reach) {
      draw_shape(frame, batch, dash);
    }
  }
}

void draw_circle(Frame& frame, int batch, glm::vec3 centre, float radius, Colour colour,
                 float stroke) {
  draw_shape(frame, batch,
             {.centre = centre,
              .size = glm::vec2(2 * radius),
              .colour = colour,
              .corner = radius,
              .stroke = stroke});
}

}  // namespace quintet
