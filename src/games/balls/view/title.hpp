#pragma once

#include "games/balls/rules/pile.hpp"
#include "stage/motion.hpp"
#include "stage/scene.hpp"

namespace quintet::balls {

/// The start screen's picture: balls of every colour drop round a 2048, in a low wooden box.
class Title final : public Scene {
 public:
  Title();

  Framing framing() const override;
  void advance(float seconds) override { entrance_.advance(seconds); }
  void draw(Frame& frame, const Stage& stage) const override;
  bool at_rest() const override { return !entrance_.running(); }

 private:
  Pile pile_;
  Tween entrance_;
};

}  // namespace quintet::balls
