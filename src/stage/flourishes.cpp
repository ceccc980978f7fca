#include "stage/flourishes.hpp"

namespace quintet {

void throw_blast(Effects& effects, glm::vec2 centre, float diameter, float unit) {
  effects.ring(centre, 1.45F * diameter, kFlame);
  effects.ring(centre, diameter, kGold);
  effects.burst({.origin = centre,
                 .colour = kFlame,
                 .count = 32,
                 .speed = 2 * diameter,
                 .size = 0.45F * unit,
                 .seconds = 0.45F,
                 .gravity = -3 * unit,
                 .spread = glm::vec2(unit / 2),
                 .sparks = true});
}

void throw_petals(Effects& effects, glm::vec2 centre, std::span<const Colour> colours, float unit) {
  for (const Colour colour : colours) {
    effects.burst({.origin = centre,
                   .colour = colour,
                   .count = 6,
                   .speed = 5.5F * unit,
                   .size = 0.21F * unit,
                   .gravity = 0,
                   .spread = glm::vec2(0.4F * unit),
                   .sparks = true});
  }
}

void throw_shards(Effects& effects, glm::vec2 centre, Colour colour, float unit) {
  effects.burst({.origin = centre,
                 .colour = colour,
                 .count = 12,
                 .speed = 5.5F * unit,
                 .size = 0.28F * unit,
                 .gravity = 18 * unit,
                 .spread = glm::vec2(0.4F * unit)});
}

void throw_confetti(Effects& effects, glm::vec2 centre, float width,
                    std::span<const Colour> colours, float delay_seconds) {
  constexpr int kBits = 170;
  const float pitch = width / static_cast<float>(colours.size());
  glm::vec2 origin = centre - glm::vec2((width - pitch) / 2, 0);
  for (const Colour colour : colours) {
    effects.burst({.origin = origin,
                   .colour = colour,
                   .count = kBits / static_cast<int>(colours.size()),
                   .speed = 1.4F * width,
                   .size = 0.037F * width,
                   .seconds = 2,
                   .gravity = width + 1,
                   .delay_seconds = delay_seconds});
    origin.x += pitch;
  }
}

}  // namespace quintet
