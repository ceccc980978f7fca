#include "games/blocks/view/queue.hpp"

#include <glm/common.hpp>

#include "games/blocks/view/block.hpp"
#include "games/blocks/view/layout.hpp"

namespace quintet::blocks {
namespace {

constexpr float kGlideHalfLifeSeconds = 0.022F;
constexpr float kDealSeconds = 0.32F;
constexpr float kSwapSeconds = 0.36F;
constexpr float kRefusalSeconds = 0.36F;

/// On its way from one pose to another, swinging out to one side by `arc`.
Pose between(const Pose& from, const Pose& to, float progress, float arc) {
  if (progress >= 1) {
    return to;
  }
  const float way = ease_out(progress);
  const float swing = arc * std::sin(kPi * way);
  return {.position = glm::mix(from.position, to.position, way) + glm::vec3(swing, 0, 0),
          .scale = glm::mix(from.scale, to.scale, overshoot(progress)),
          .radians = {0, 0, -0.4F * swing}};
}

}  // namespace

Queue::Queue(int column) : column_(static_cast<float>(column), kGlideHalfLifeSeconds) {}

void Queue::follow(const Event& move) {
  deal_ = {};
  swap_ = {};
  if (move.kind == Event::Kind::Dropped) {
    column_.jump(static_cast<float>(move.cell.column));
    deal_.start(kDealSeconds);
  } else if (move.kind == Event::Kind::Swapped) {
    swap_.start(kSwapSeconds);
  }
}

void Queue::present_prize() {
  prize_.start(kDealSeconds);
}

void Queue::refuse() {
  refusal_.start(kRefusalSeconds);
}

void Queue::advance(float seconds) {
  column_.advance(seconds);
  deal_.advance(seconds);
  swap_.advance(seconds);
  prize_.advance(seconds);
  refusal_.advance(seconds);
}

bool Queue::running() const {
  return column_.running() || deal_.running() || swap_.running() || prize_.running() ||
         refusal_.running();
}

void Queue::draw(Frame& frame, const Stage& stage, const Position& position) const {
  constexpr float kSwapArc = 0.4F;
  const float shake = stage.calm ? 0 : 0.12F * wobble(refusal_.progress(), 5);
  const Pose waiting{.position = {x_of(column()) + shake, kWaitingHeight, 0}};

  // The window is far from the eye's line, so a block of full depth would show mostly its side.
  const float size = std::min(stage.preview.size().x, stage.preview.size().y);
  const Pose window{.position = {stage.preview.centre(), 0}, .scale = {size, size, 0.45F * size}};

  Pose current = between(window, waiting, deal_.progress(), 0);
  Pose next = window;
  next.scale *= overshoot(phase(deal_.progress(), 0.3F, 1)) * overshoot(prize_.progress());
  if (swap_.running()) {
    current = between(window, waiting, swap_.progress(), kSwapArc);
    next = between(waiting, window, swap_.progress(), -kSwapArc);
  }
  draw_block(frame, stage, {.piece = position.current, .pose = current, .shadow = false});
  draw_block(frame, stage, {.piece = position.next, .pose = next, .shadow = false});
}

}  // namespace quintet::blocks
