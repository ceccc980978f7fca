#pragma once

#include "stage/camera.hpp"
#include "stage/font.hpp"
#include "stage/frame.hpp"
#include "stage/pane.hpp"

namespace quintet {

class Scene;

/// Where and how a scene is drawn.
struct Stage {
  Pane pane;

  /// `fit` works these two out. The preview is the pane's, in board units.
  Camera camera;
  Rect preview;

  Font font;

  /// An index into the game's themes.
  int theme = 0;

  /// How far real-time rules are from their last tick to their next, from 0 to 1.
  float tick_fraction = 0;

  /// The player wants less motion: no shakes, camera moves or flashes.
  bool calm = false;

  /// The player wants a symbol on each colour that carries meaning.
  bool symbols = false;

  /// The board stands by its results: in full colour, with none of an ending's gloom or alarms.
  bool trophy = false;

  /// Shows the scene its stage and its room, and aims the camera at it.
  void fit(Scene& scene);

  /// Fits the scene, and adds it to the frame in a pane of its own.
  void draw(Scene& scene, Frame& frame);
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
