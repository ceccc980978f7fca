#include "games/tenten/view/block.hpp"

#include <algorithm>

#include <glm/ext/matrix_transform.hpp>

#include "games/tenten/view/layers.hpp"
#include "stage/shape.hpp"

namespace quintet::tenten {

void draw_block(Frame& frame, const Look& look, const Pose& pose, Colour colour, float shadow,
                const Trim& trim) {
  if (pose.vanished()) {
    return;
  }
  Pose solid = pose;
  solid.position.z -= pose.scale.z * kBlockDepth / 2;
  solid.scale *= kBlockSize;
  // It is as much shorter as its near side adds, and so fills its cell as before.
  solid.scale.y *= 1 - 0.32F * look.lean;
  solid.radians.x -= look.lean;
  frame.add_solid(is_crate(trim.special) ? Boxes : Blocks, solid, colour);

  Pose face = pose;
  face.position.y += 0.25F * look.lean * pose.scale.y;
  face.scale *= 1 - 0.3F * look.lean;
  draw_trim(frame, face, trim);

  if (shadow > 0) {
    constexpr glm::vec2 kFall{0.035F, -0.09F};
    // One that is carried shades the blocks that it passes over.
    const float ground = pose.position.z > kBlockDepth ? 0.2F : kFloor;
    const float distance = pose.scale.x + 2.5F * std::max(pose.position.z, 0.F);
    draw_shape(frame, Marks,
               {.centre = {glm::vec2(pose.position) + kFall * distance, ground},
                .size = kBlockSize * glm::vec2(pose.scale),
                // Light that has come through a sweet keeps some of its colour.
                .colour = mix(look.shadow, colour.faded(look.shadow.alpha), 0.3F).faded(shadow),
                .corner = look.corner * pose.scale.x,
                .blur = 0.07F * distance,
                .radians = pose.radians.z});
  }
}

void draw_piece(Frame& frame, const Look& look, const Piece& piece, const Pose& pose, Colour colour,
                float shadow, float block_size, Colour wash) {
  const Specials specials{.gems = piece.gems, .bombs = piece.bombs};
  const glm::mat4 whole = pose.matrix();
  for (const Cell cell : piece.cells) {
    Pose block = pose;
    block.position = whole * glm::vec4(offset_in(piece, cell), 0, 1);
    block.scale *= block_size;
    draw_block(frame, look, block, colour, shadow, {specials.at(cell), wash});
  }
}

Colour dimmed(const Look& look, Colour colour, float amount) {
  const float grey = 0.3F * colour.red + 0.55F * colour.green + 0.15F * colour.blue;
  const Colour drained = mix(colour, {grey, grey, grey}, 0.6F);
  return mix(colour, mix(drained, look.slot, 0.55F), amount);
}

}  // namespace quintet::tenten
