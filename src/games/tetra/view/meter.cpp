#include "games/tetra/view/meter.hpp"

#include "games/tetra/view/palette.hpp"
#include "stage/shape.hpp"

namespace quintet::tetra {

Waiting waiting_in(const Rules::State& state) {
  return {.all = state.duel.threat.rows(), .ripe = state.duel.threat.ripe_rows()};
}

void draw_meter(Frame& frame, Rect channel, Waiting waiting, float swell) {
  // Just in front of the well's post, in which the channel is set.
  constexpr float kDepth = 0.02F;
  const float width = channel.size().x;
  draw_shape(frame, Marks,
             {.centre = {channel.centre(), kDepth},
              .size = channel.size() - 0.26F * width,
              .colour = kCaptionOutline,
              .corner = 0.2F * width});
  for (int row = 0; row < std::min(waiting.all, kWellRows); ++row) {
    const bool ripe = row < waiting.ripe;
    draw_shape(frame, Marks,
               {.centre = {channel.centre().x, centre_of({0, row}).y, kDepth},
                .size = {0.7F * width * (ripe ? 1 : 1 + 0.7F * swell), 0.88F},
                .colour = ripe ? kRipeColour : kUnripeColour,
                .corner = 0.2F * width,
                .stroke = ripe ? 0 : 0.17F * width});
  }
}

void draw_meter_count(Frame& frame, const Stage& stage, Waiting waiting, float swell) {
  if (waiting.all == 0) {
    return;
  }
  const Pose pose{.position = {0.5F, kWellRows + 0.7F, 0}, .scale = glm::vec3(1 + 0.4F * swell)};
  stage.font.draw_number(frame, Captions, std::to_string(waiting.all), pose.matrix(),
                         {.height = 0.9F,
                          .max_width = 1.7F,
                          .colour = waiting.ripe > 0 ? kWhite : kUnripeColour,
                          .outline = kCaptionOutline});
}

}  // namespace quintet::tetra
