#include "games/tetra/view/cubes.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "games/tetra/view/layout.hpp"

namespace quintet::tetra {

void draw_piece(Frame& frame, Kind kind, int facing, const glm::mat4& pivot, Colour colour) {
  const float half = static_cast<float>(box_side(kind)) / 2;
  for (const Cell cell : shape_of(kind, facing)) {
    frame.add(Cubes,
              {.transform = glm::translate(pivot, {centre_of(cell) - half, 0}), .colour = colour});
  }
}

void draw_loose_piece(Frame& frame, Kind kind, const Pose& pose, Colour colour) {
  // Lying flat, every piece but O fills the upper part of its box.
  const float rise = kind == Kind::O ? 0 : 0.5F;
  draw_piece(frame, kind, 0, glm::translate(pose.matrix(), {0, -rise, 0}), colour);
}

}  // namespace quintet::tetra
