#pragma once

#include "stage/scene.hpp"

namespace quintet::tetra {

/// The start screen's picture: pieces turn and drift across the whole sky, at different depths.
class Title final : public Scene {
 public:
  void fit(glm::vec2 room) override { room_ = room; }
  Framing framing() const override;
  void advance(float seconds) override { seconds_ += seconds; }
  void draw(Frame& frame, const Stage& stage) const override;
  bool at_rest() const override { return false; }

 private:
  glm::vec2 room_{400};
  double seconds_ = 0;
};

}  // namespace quintet::tetra
