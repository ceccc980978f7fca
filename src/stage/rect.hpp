#pragma once

#include <glm/vec2.hpp>

namespace quintet {

struct Rect {
  glm::vec2 low{0};
  glm::vec2 high{0};

  glm::vec2 size() const { return high - low; }
  glm::vec2 centre() const { return (low + high) / 2.F; }

  bool contains(glm::vec2 point) const {
    return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
  }

  bool operator==(const Rect&) const = default;
};

}  // namespace quintet
