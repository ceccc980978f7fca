#pragma once

#include "stage/motion.hpp"
#include "stage/scene.hpp"

namespace quintet::blocks {

/// The start screen's picture: blocks tumble in round a great golden 2048, and come to rest.
class Title final : public Scene {
 public:
  Title();

  Framing framing() const override;
  void advance(float seconds) override { entrance_.advance(seconds); }
  void draw(Frame& frame, const Stage& stage) const override;
  bool at_rest() const override { return !entrance_.running(); }

 private:
  Tween entrance_;
};

}  // namespace quintet::blocks
