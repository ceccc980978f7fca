#pragma once

#include "stage/camera.hpp"
#include "stage/font.hpp"
#include "stage/frame.hpp"

namespace quintet {

/// What a scene is drawn into.
struct Stage {
  Camera camera;
  Font font;

  /// The window that the HUD keeps clear for a preview of what comes next, in board units.
  Rect preview;

  /// An index into the game's themes.
  int theme = 0;

  /// How far real-time rules are from their last tick to their next, from 0 to 1.
  float tick_fraction = 0;

  /// The player wants less motion: no shakes, camera moves or flashes.
  bool calm = false;

  /// The player wants a symbol on each colour that carries meaning.
  bool symbols = false;
};

/// Something that moves and is drawn: a game's board, or the picture on its start screen.
class Scene {
 public:
  Scene() = default;
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  virtual ~Scene() = default;

  /// Told the size of its room in CSS pixels before each use, for a scene with more than one
  /// layout.
  virtual void fit(glm::vec2 /*room*/) {}

  /// Shown the stage before each use, for a scene whose motion depends on its theme or its calm.
  virtual void suit(const Stage& /*stage*/) {}

  virtual Framing framing() const = 0;
  virtual void advance(float seconds) = 0;
  virtual void draw(Frame& frame, const Stage& stage) const = 0;

  /// True when the next picture would be the same as this one. The host then stops drawing.
  virtual bool at_rest() const = 0;
};

}  // namespace quintet
