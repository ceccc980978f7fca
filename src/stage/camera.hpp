#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include "stage/pane.hpp"
#include "stage/rect.hpp"

namespace quintet {

/// What a scene wants to have seen. Games play in the plane z = 0, with y up and z to the viewer.
struct Framing {
  /// The part of that plane which must be in view.
  Rect bounds;

  /// The eye, from the middle of `bounds`. Moving it sideways shows the sides of things, and
  /// leaves the playing plane where it is.
  glm::vec3 eye{0, 0, 20};

  bool orthographic = false;
};

/// One camera for drawing and picking. It always faces the playing plane squarely and shifts its
/// lens instead of turning, so that the plane is never distorted and picking is exact.
class Camera {
 public:
  Camera() = default;

  /// Makes `framing.bounds` as large as fits in the pane's room for a board.
  Camera(const Framing& framing, const Pane& pane);

  /// The point of the playing plane under a pixel of the canvas.
  glm::vec2 pick(glm::vec2 pixel) const;
  Rect pick(Rect pixels) const;

  /// The pixel over a point of the playing plane.
  glm::vec2 pixel_at(glm::vec2 point) const;

  /// The part of the playing plane that the whole pane shows.
  Rect visible() const { return visible_; }

  /// See `Pane::window`.
  Rect window() const { return window_; }

  glm::vec3 eye() const { return eye_; }
  bool orthographic() const { return orthographic_; }
  glm::mat4 projection() const;

 private:
  Rect visible_{.low = {-1, -1}, .high = {1, 1}};
  Rect window_{.high = {1, 1}};
  glm::vec2 first_pixel_{0};
  float pixels_per_unit_ = 1;
  glm::vec3 eye_{0, 0, 1};
  bool orthographic_ = false;
};

}  // namespace quintet
