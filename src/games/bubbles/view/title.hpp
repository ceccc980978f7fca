#pragma once

#include "games/bubbles/view/cannon.hpp"
#include "games/bubbles/view/cluster.hpp"

namespace quintet::bubbles {

/// The start screen's picture: in a low cabinet, the cannon lines up a bank shot.
class Title final : public Scene {
 public:
  Title();

  Framing framing() const override;
  void advance(float seconds) override;
  void draw(Frame& frame, const Stage& stage) const override;
  bool at_rest() const override { return !cluster_.running() && !cannon_.running(); }

 private:
  Board board_;
  Cluster cluster_;
  Cannon cannon_;
};

}  // namespace quintet::bubbles
