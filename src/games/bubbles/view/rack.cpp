#include "games/bubbles/view/rack.hpp"

#include "games/bubbles/view/bubble.hpp"
#include "games/bubbles/view/palette.hpp"
#include "stage/shape.hpp"

namespace quintet::bubbles {
namespace {

/// From the rack's centre, and in their own diameters: a row of four with a row of three on it.
constexpr std::array<glm::vec2, VersusTuning().most_in_volley> kSockets{{{-1.5F, -0.44F},
                                                                         {-0.5F, -0.44F},
                                                                         {0.5F, -0.44F},
                                                                         {1.5F, -0.44F},
                                                                         {-1, 0.44F},
                                                                         {0, 0.44F},
                                                                         {1, 0.44F}}};

/// The one at `index` of those that wait, or its empty socket.
void draw_socket(Frame& frame, glm::vec2 place, float diameter, int index, Waiting waiting) {
  const glm::vec3 centre{place, kBack};
  if (index < waiting.ripe) {
    draw_disc(frame, centre, diameter, kWhite);
    draw_disc(frame, centre, 0.8F * diameter, kRipeColour);
    draw_disc(frame, centre + glm::vec3(-0.13F, 0.15F, 0) * diameter, 0.22F * diameter, kWhite);
  } else if (index < waiting.all) {
    draw_disc(frame, centre, diameter, kUnripeColour, 0.16F * diameter);
  } else {
    draw_disc(frame, centre, 0.4F * diameter, kWhite.faded(0.2F));
  }
}

}  // namespace

void draw_rack(Frame& frame, const Stage& stage, Waiting waiting, float swell) {
  constexpr float kPitch = 0.5F;
  constexpr glm::vec2 kPile{0.56F, -0.2F};
  constexpr glm::vec2 kCount{-1.03F, -0.2F};
  constexpr glm::vec2 kHeading{0, 0.52F};
  const float scale = 1 + 0.14F * swell;
  const auto at = [&](glm::vec2 offset) { return kRack.centre() + offset * scale; };
  const auto write = [&](const Text& text, glm::vec2 offset, const TextStyle& style) {
    const Pose pose{.position = {at(offset), kBack}, .scale = glm::vec3(scale)};
    stage.font.draw(frame, Labels, text, pose.matrix(), style);
  };

  const bool idle = waiting.all == 0;
  Shape plate{.centre = {kRack.centre(), kBack},
              .size = kRack.size() * scale,
              .colour = kInk.faded(idle ? 0.35F : 0.9F),
              .corner = 0.45F};
  draw_shape(frame, Marks, plate);
  if (!idle) {
    plate.colour = waiting.ripe > 0 ? kRipeColour : kUnripeColour;
    plate.stroke = waiting.ripe > 0 ? 0.12F : 0.05F;
    draw_shape(frame, Marks, plate);
  }
  for (int index = 0; index < std::ssize(kSockets); ++index) {
    draw_socket(frame, at(kPile + kPitch * kSockets[index]), 0.94F * kPitch, index, waiting);
  }
  const Colour ink = kWhite.faded(idle ? 0.55F : 1);
  write("bubbles.incoming", kHeading, {.height = 0.27F, .max_width = 2.9F, .colour = ink});
  write(Text::verbatim(std::to_string(waiting.all)), kCount,
        {.height = 0.66F, .max_width = 0.9F, .colour = ink});
}

void draw_miniature_rack(Frame& frame, Waiting waiting) {
  constexpr float kHeight = 1.35F;
  for (int index = 0; index < std::min(waiting.all, columns_in(1)); ++index) {
    const float x = static_cast<float>(index + 1) - kHalfWidth;
    draw_socket(frame, {x, kHeight}, 0.96F, index, waiting);
  }
}

}  // namespace quintet::bubbles
