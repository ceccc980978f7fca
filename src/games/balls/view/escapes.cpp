#include "games/balls/view/escapes.hpp"

#include "games/balls/view/layout.hpp"
#include "games/balls/view/sphere.hpp"

namespace quintet::balls {

void Escapes::begin(std::span<const Event> events) {
  constexpr float kLeapSeconds = 0.7F;
  freed_.clear();
  for (const Event& event : events) {
    if (event.kind == Event::Kind::Freed) {
      freed_.push_back(event);
    }
  }
  leap_.start(kLeapSeconds);
}

void Escapes::draw(Frame& frame, const Stage& stage) const {
  constexpr float kInFrontOfThePile = 3;
  const float progress = leap_.progress();
  const float risen = stage.calm ? 0 : ease_out(progress);
  for (const Event& ball : freed_) {
    const glm::vec2 exit{kMiddle + 1.2F * (ball.place.x - kMiddle), kWallTop};
    draw_sphere(frame, stage,
                {.piece = ball.piece(),
                 .centre = glm::mix(ball.place, exit, risen),
                 .depth = kInFrontOfThePile,
                 .radius = radius_of(ball.exponent) * (1 - ease_in(phase(progress, 0.5F, 1))),
                 .expression = Expression{.gaze = {0, 1}, .cheer = 1},
                 .shadow = false});
  }
}

}  // namespace quintet::balls
