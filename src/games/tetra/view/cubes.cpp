#include "games/tetra/view/cubes.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "games/tetra/view/layout.hpp"
#include "stage/motion.hpp"
#include "stage/shape.hpp"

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

void draw_on_top(Frame& frame, glm::vec2 centre, Colour colour, float depth) {
  const Pose top{.position = {centre.x, centre.y + 0.53F, -depth / 2}, .radians = {-kPi / 2, 0, 0}};
  draw_shape(frame, Marks, {.size = {1, depth}, .colour = colour, .corner = 0.1F}, top.matrix());
}

}  // namespace quintet::tetra
