#include "stage/showcase.hpp"

#include <glm/common.hpp>

#include "stage/shape.hpp"

namespace quintet {

void Showcase::start(int piece, glm::vec2 origin) {
  piece_ = piece;
  origin_ = origin;
  tween_.start(kSeconds);
}

std::optional<Showcase::Moment> Showcase::moment(const Route& route, bool calm) const {
  if (!running()) {
    return std::nullopt;
  }
  const float rising = phase(tween_.progress(), 0, 0.32F);
  const float risen = calm ? 1 : ease_out(rising);
  const float left = ease_in(phase(tween_.progress(), 0.8F, 1));
  return Moment{
      .centre = glm::mix(glm::mix(origin_, route.show, risen), route.home, calm ? 0 : left),
      .size = route.size * (calm ? ease_out(rising) : overshoot(rising)) * (1 - left),
      .risen = risen,
      .shine = phase(tween_.progress(), 0.1F, 0.3F) - phase(tween_.progress(), 0.72F, 0.85F)};
}

void Showcase::draw_rays(Frame& frame, int batch, const glm::mat4& parent, Colour colour,
                         bool calm) const {
  constexpr int kRays = kShapes - 1;
  draw_shape(frame, batch,
             {.size = glm::vec2(1.5F), .colour = colour.faded(0.8F), .corner = 1, .blur = 0.35F},
             parent);
  for (int ray = 0; ray < kRays; ++ray) {
    const float radians =
        2 * kPi * static_cast<float>(ray) / kRays - (calm ? 0 : tween_.progress());
    const float length = ray % 2 == 0 ? 0.38F : 0.2F;
    draw_shape(frame, batch,
               {.centre = (0.78F + length / 2) * glm::vec3(std::cos(radians), std::sin(radians), 0),
                .size = {length, 0.11F},
                .colour = ray % 2 == 0 ? kGold.faded(colour.alpha) : colour,
                .corner = 1,
                .radians = radians},
               parent);
  }
}

}  // namespace quintet
