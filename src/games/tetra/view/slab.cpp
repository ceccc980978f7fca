#include "games/tetra/view/slab.hpp"

#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "games/tetra/view/layout.hpp"

namespace quintet::tetra {
namespace {

constexpr glm::vec3 kUpwards{0, 1, 0};
constexpr glm::vec3 kAway{0, 0, -1};

/// The light comes from above and from the left, and shade is bluish. Pale colours do not bleach.
Colour lit(Colour colour, glm::vec3 normal) {
  const glm::vec3 own{colour.red, colour.green, colour.blue};
  const float shade = std::abs(normal.x) * (0.8F + 0.2F * normal.x);
  const glm::vec3 light =
      1.F + 0.7F * normal.y * (1.F - own) - shade * glm::vec3(0.27F, 0.27F, 0.16F);
  return {own.x * light.x, own.y * light.y, own.z * light.z};
}

}  // namespace

void draw_slab(Frame& frame, const Stage& stage, const Slab& slab) {
  const glm::vec3 centre{slab.face.centre(), (slab.front + slab.back) / 2};
  const glm::vec3 size{slab.face.size(), slab.front - slab.back};
  const glm::vec3 to_eye = stage.camera.eye() - centre;
  const glm::vec3 into_haze = slab.recedes ? kAway : -kUpwards;
  for (int axis = 0; axis < 3; ++axis) {
    if (std::abs(to_eye[axis]) <= size[axis] / 2 ||
        size[(axis + 1) % 3] * size[(axis + 2) % 3] <= 0) {
      continue;
    }
    glm::vec3 normal{0};
    normal[axis] = glm::sign(to_eye[axis]);
    // A quad shades along its height, which must therefore lead into the haze if the face does.
    const glm::vec3 up = axis == 1 || (axis == 0 && slab.recedes) ? kAway : kUpwards;
    const auto colour_at = [&](glm::vec3 edge) {
      return mix(lit(slab.colour, normal), slab.haze, (1 + glm::dot(edge, into_haze)) / 2);
    };
    const Colour top = colour_at(normal + up);
    const Colour foot = colour_at(normal - up);
    frame.add(Slabs,
              {.transform = {glm::vec4(glm::cross(up, normal) * size, 0), glm::vec4(up * size, 0),
                             glm::vec4(normal, 0), glm::vec4(centre + normal * size / 2.F, 1)},
               .colour = top,
               .detail = {foot.red, foot.green, foot.blue, slab.chequer}});
  }
}

}  // namespace quintet::tetra
