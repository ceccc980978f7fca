#include "games/tetra/view/layout.hpp"

#include <algorithm>

#include <glm/common.hpp>

namespace quintet::tetra {
namespace {

/// With these the well covers half of even a tall phone's screen.
constexpr float kColumnLeft = kColumns + kPostWidth + 0.1F;
constexpr float kLeastColumnWidth = 2.15F;
constexpr glm::vec2 kLeastSize{kPostWidth + kColumnLeft + kLeastColumnWidth,
                               kLeastApron + kUsualTop};

/// Spare width goes to the displays and the margin, and spare height to the floor in front.
Layout narrow_layout(glm::vec2 room) {
  constexpr glm::vec2 kMostSpare{1.7F, 4};
  const glm::vec2 filled = room / std::min(room.x / kLeastSize.x, room.y / kLeastSize.y);
  const glm::vec2 spare = glm::min(filled - kLeastSize, kMostSpare);
  const float margin = kPostWidth + 0.35F * spare.x;
  const float right = kColumnLeft + kLeastColumnWidth + 0.65F * spare.x;
  const float left = kColumnLeft + 0.15F * spare.x;
  const auto display = [&](float bottom, float top) { return Rect{{left, bottom}, {right, top}}; };

  // The miniature is small enough already, so it reaches a little past the displays.
  const glm::vec2 nook_corner{kColumns + kPostWidth, -0.2F};
  const float nook_width = std::min(right + 0.15F - nook_corner.x, 3.3F);
  return {.bounds = {{-margin, -kLeastApron - 0.55F * spare.y}, {right, kUsualTop}},
          .hold = display(17.3F, kWellRows),
          .next = display(15.6F, 16.8F),
          .level = display(2.85F, 4.95F),
          .compass = display(0, 2.3F),
          .heading_height = 0.75F,
          .preview_scale = std::min(0.5F + 0.09F * spare.x, 0.6F),
          .preview_pitch = 1.55F + 0.06F * spare.x,
          .nook = Rect{nook_corner,
                       nook_corner + kMiniature.size() * nook_width / kMiniature.size().x}};
}

}  // namespace

Layout layout_for(glm::vec2 room) {
  // The wide layout is used wherever it costs the well less than a twentieth of its size.
  const glm::vec2 wide = kWide.bounds.size();
  return room.x * wide.y >= 0.95F * room.y * wide.x ? kWide : narrow_layout(glm::max(room, 1.F));
}

Rect meter_in(const Layout& layout) {
  constexpr float kMostWidth = 0.75F;
  // Where there is no margin, it takes some of the page's.
  constexpr float kOverhang = 0.23F;
  return {{std::max(layout.bounds.low.x - kOverhang, -kMostWidth), 0}, {0, kWellRows}};
}

}  // namespace quintet::tetra
