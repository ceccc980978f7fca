#pragma once

#include "games/tenten/view/grid.hpp"
#include "stage/scene.hpp"

namespace quintet::tenten {

/// The start screen's picture, and a sample of its theme: one real move clears a row and a column,
/// and leaves a great 10.
class Title final : public Scene {
 public:
  Title();

  void suit(const Stage& stage) override;
  Framing framing() const override;
  void advance(float seconds) override;
  void draw(Frame& frame, const Stage& stage) const override;
  bool at_rest() const override;

 private:
  Rules rules_;
  Grid grid_;
  Effects effects_;
  Tween approach_;
  int theme_ = 0;
  bool has_entered_ = false;
};

}  // namespace quintet::tenten
