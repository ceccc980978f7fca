#include "stage/camera.hpp"

#include <algorithm>

#include <glm/common.hpp>
#include <glm/ext/matrix_clip_space.hpp>

namespace quintet {

Camera::Camera(const Framing& framing, const Pane& pane)
    : window_(pane.window),
      first_pixel_(pane.window.low * pane.canvas_size),
      eye_(glm::vec3(framing.bounds.centre(), 0) + framing.eye),
      orthographic_(framing.orthographic) {
  // A page that is still laying itself out may report no room at all.
  const glm::vec2 room = glm::max(pane.board.size(), 1.F) / framing.bounds.size();
  pixels_per_unit_ = std::min(room.x, room.y);

  const glm::vec2 size = glm::max(window_.size() * pane.canvas_size, 1.F) / pixels_per_unit_;
  const glm::vec2 middle = pane.board.centre() - first_pixel_;
  const float left = framing.bounds.centre().x - middle.x / pixels_per_unit_;
  const float top = framing.bounds.centre().y + middle.y / pixels_per_unit_;
  visible_ = {.low = {left, top - size.y}, .high = {left + size.x, top}};
}

glm::vec2 Camera::pick(glm::vec2 pixel) const {
  pixel -= first_pixel_;
  return {visible_.low.x + pixel.x / pixels_per_unit_,
          visible_.high.y - pixel.y / pixels_per_unit_};
}

Rect Camera::pick(Rect pixels) const {
  return {.low = pick(glm::vec2(pixels.low.x, pixels.high.y)),
          .high = pick(glm::vec2(pixels.high.x, pixels.low.y))};
}

glm::vec2 Camera::pixel_at(glm::vec2 point) const {
  return first_pixel_ +
         glm::vec2(point.x - visible_.low.x, visible_.high.y - point.y) * pixels_per_unit_;
}

glm::mat4 Camera::projection() const {
  // The clipping planes, as shares of the distance to the playing plane.
  constexpr float kNear = 0.25F;
  constexpr float kFar = 4;
  const glm::vec2 low = visible_.low - glm::vec2(eye_);
  const glm::vec2 high = visible_.high - glm::vec2(eye_);
  if (orthographic_) {
    return glm::ortho(low.x, high.x, low.y, high.y, eye_.z * kNear, eye_.z * kFar);
  }
  return glm::frustum(low.x * kNear, high.x * kNear, low.y * kNear, high.y * kNear, eye_.z * kNear,
                      eye_.z * kFar);
}

}  // namespace quintet
