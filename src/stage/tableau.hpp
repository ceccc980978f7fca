#pragma once

#include "stage/motion.hpp"
#include "stage/scene.hpp"

namespace quintet {

/// A picture that makes one entrance, and then keeps still.
class Tableau : public Scene {
 public:
  Framing framing() const final { return framing_; }
  void advance(float seconds) final { entrance_.advance(seconds); }
  bool at_rest() const final { return !entrance_.running(); }

 protected:
  Tableau(const Framing& framing, float entrance_seconds) : framing_(framing) {
    entrance_.start(entrance_seconds);
  }

  /// From 0 to 1.
  float entered() const { return entrance_.progress(); }

 private:
  Framing framing_;
  Tween entrance_;
};

}  // namespace quintet
