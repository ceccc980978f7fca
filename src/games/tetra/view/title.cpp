#include "games/tetra/view/title.hpp"

#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "core/random.hpp"
#include "games/tetra/view/cubes.hpp"
#include "games/tetra/view/palette.hpp"
#include "stage/motion.hpp"

namespace quintet::tetra {
namespace {

constexpr int kDrifters = 22;
constexpr float kPixelsPerCube = 30;
constexpr float kTitleEyeDistance = 34;
constexpr float kNearest = 4;
constexpr float kFurthest = -34;

/// A piece is wholly out of sight this far past the edge, in cubes.
constexpr float kMargin = 3;

}  // namespace

Framing Title::framing() const {
  // Cubes are the same size on every screen, however much room the menu leaves.
  const glm::vec2 half = glm::max(room_, 1.F) / kPixelsPerCube / 2.F;
  return {.bounds = {.low = -half, .high = half}, .eye = {0, 0, kTitleEyeDistance}};
}

void Title::draw(Frame& frame, const Stage& stage) const {
  constexpr std::array<glm::vec2, 4> kHeadings{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  const Rect sky = stage.camera.visible();
  const Colour haze = mix(kThemes[stage.theme].sky_top, kThemes[stage.theme].sky_bottom, 0.4F);
  for (int index = 0; index < kDrifters; ++index) {
    // Each keeps its depth, heading and pace, and comes back as another piece on another track.
    Random habits(index);
    const float far = static_cast<float>(index) / kDrifters;
    const float z = glm::mix(kNearest, kFurthest, far);
    const double crossings = habits.between(0, 1) + seconds_ / habits.between(16, 34);
    Random crossing(habits.next() + static_cast<std::uint64_t>(crossings));
    const auto kind = static_cast<Kind>(crossing.below(kKindCount));
    const float track = crossing.between(-0.45F, 0.45F);

    const glm::vec2 heading = kHeadings[index % kHeadings.size()];
    const auto along = static_cast<float>(crossings - std::floor(crossings)) - 0.5F;
    const float spread = (kTitleEyeDistance - z) / kTitleEyeDistance;
    const glm::vec2 span = sky.size() * spread + 2 * kMargin;
    const glm::vec2 place = heading * along + glm::vec2(heading.y, heading.x) * track;
    glm::vec3 radians{0};
    for (int axis = 0; axis < 3; ++axis) {
      radians[axis] = crossing.between(0, kPi);
      radians[axis] += along * crossing.between(-14, 14);
    }
    draw_loose_piece(frame, kind,
                     {.position = {sky.centre() * spread + place * span, z}, .radians = radians},
                     mix(colour_of(kind), haze, 0.5F * far));
  }
}

}  // namespace quintet::tetra
