#include "stage/scene.hpp"

namespace quintet {

void Stage::fit(Scene& scene) {
  scene.suit(*this);
  scene.fit(pane.board.size());
  camera = Camera(scene.framing(), pane);
  preview = camera.pick(pane.preview);
}

void Stage::draw(Scene& scene, Frame& frame) {
  fit(scene);
  frame.add_pane(camera);
  scene.draw(frame, *this);
}

}  // namespace quintet
