#pragma once

#include <glm/vec2.hpp>

#include "stage/rect.hpp"

namespace quintet {

/// A part of the canvas that shows one scene. Lengths are in CSS pixels from the top left of the
/// canvas, with y down.
struct Pane {
  glm::vec2 canvas_size{0};

  /// The room for the scene's board. Its effects may spill out of this.
  Rect board;

  /// What the HUD keeps clear for a preview of what comes next.
  Rect preview;

  /// Nothing is drawn outside it. It is in shares of the canvas, of which it is usually the whole.
  Rect window{.high = {1, 1}};
};

}  // namespace quintet
