#include "games/bubbles/view/cabinet.hpp"

#include "games/bubbles/view/bubble.hpp"
#include "games/bubbles/view/palette.hpp"
#include "stage/shape.hpp"

namespace quintet::bubbles {
namespace {

/// The beams reach this share past the posts, so that their round ends cover the joints.
constexpr float kOverhang = 0.01F;

constexpr int kWarningSeconds = 3;
constexpr Colour kLineColour = rgb(0xff9aa8);

void draw_solid(Frame& frame, Layer layer, glm::vec3 centre, glm::vec2 stretch, Colour colour) {
  const Pose pose{.position = centre, .scale = {stretch, 1}};
  frame.add_solid(layer, pose, colour);
}

/// The shutter that unrolls behind the press, a slat to a row, and the two rams that push it.
void draw_shutter(Frame& frame, const Paintwork& paint, float top, float bottom) {
  const Colour steel = mix(kInk, paint.frame, 0.12F).faded(0.8F);
  for (int slat = 0; bottom + static_cast<float>(slat) * kRowStep < top; ++slat) {
    const float low = bottom + static_cast<float>(slat) * kRowStep;
    const float height = std::min(kRowStep - 0.05F, top + kBeamThickness / 2 - low);
    draw_shape(frame, Marks,
               {.centre = {0, low + height / 2, kBack},
                .size = {2 * kHalfWidth, height},
                .colour = steel,
                .corner = 0.12F});
  }
  for (const float x : {-3.2F, 3.2F}) {
    const float length = top - bottom + kBeamThickness;
    const float middle = (top + bottom) / 2;
    draw_shape(frame, Marks,
               {.centre = {x, middle, kBack}, .size = {0.5F, length}, .colour = rgb(0x9fb2d6)});
    draw_shape(frame, Marks,
               {.centre = {x - 0.08F, middle, kBack}, .size = {0.14F, length}, .colour = kWhite});
  }
}

int lamps_lit(const Rules::State& state) {
  const int lamps = state.lamps();
  const int wait = state.tuning().ticks_between_drops(state.round);
  return state.timed() ? (lamps * state.ticks_left + wait - 1) / wait : state.until_drop();
}

}  // namespace

void draw_cabinet(Frame& frame, const Stage& stage, float top) {
  const Paintwork& paint = kPaintwork[stage.theme];
  const float middle = (top + kDeckTop) / 2;
  const float height = top - kDeckTop + kBeamThickness;
  draw_shape(frame, Marks,
             {.centre = {0, middle, kBack},
              .size = {2 * kHalfWidth + kWallThickness, height},
              .colour = paint.well,
              .fade = 0.25F});
  for (const float side : {-1.F, 1.F}) {
    draw_solid(frame, Posts, {side * (kHalfWidth + kWallThickness / 2), middle, -0.3F},
               {1, height / kPostSize.y}, paint.frame);
  }
  draw_solid(frame, Beams, {0, top + kBeamThickness / 2, -0.05F}, {1 + kOverhang, 1}, paint.frame);
  draw_solid(frame, Beams, {0, kDeckMiddle, 0},
             {1 + kOverhang, (kDeckTop - kDeckBottom) / kBeamThickness}, paint.frame);
}

void draw_miniature_plate(Frame& frame, const Stage& stage) {
  constexpr float kCorner = 0.9F;
  constexpr int kDashes = 7;
  const Paintwork& paint = kPaintwork[stage.theme];
  Colour well = mix(paint.well, kInk, 0.6F);
  well.alpha = 1;
  const Shape plate{.centre = {kMiniature.centre(), kBack},
                    .size = kMiniature.size(),
                    .colour = paint.trim,
                    .corner = kCorner};
  draw_shape(frame, Marks, plate);
  draw_shape(frame, Marks,
             {.centre = plate.centre,
              .size = plate.size - 2 * kWallThickness,
              .colour = well,
              .corner = kCorner - kWallThickness});
  draw_dashes(
      frame, Marks,
      {.centre = {0, kDangerLine, kBack}, .size = {2 * kHalfWidth, 0.3F}, .colour = kLineColour},
      kDashes);
}

void draw_ceiling(Frame& frame, const Stage& stage, float top, float height, float alarm) {
  constexpr int kRivets = kColumns;
  const Paintwork& paint = kPaintwork[stage.theme];
  const Colour colour = mix(paint.trim, kDanger, alarm);
  const float middle = height + kBeamThickness / 2;
  if (height < top) {
    draw_shutter(frame, paint, top, height + kBeamThickness);
  }
  draw_solid(frame, Beams, {0, middle, 0.03F}, {kHalfWidth / kOuterHalfWidth + 0.008F, 1}, colour);
  for (int rivet = 0; rivet < kRivets; ++rivet) {
    const float x = static_cast<float>(rivet) - (kRivets - 1) / 2.F;
    draw_disc(frame, {x, middle - 0.02F, kFront}, 0.24F, mix(colour, kInk, 0.35F));
    draw_disc(frame, {x, middle + 0.01F, kFront}, 0.19F, mix(colour, kWhite, 0.7F));
  }
}

void draw_danger_line(Frame& frame, bool threatened) {
  constexpr int kDashes = 15;
  if (threatened) {
    constexpr float kGlow = kDangerLine - kDeckTop;
    draw_shape(frame, Marks,
               {.centre = {0, kDangerLine - kGlow / 2, kBack},
                .size = {2 * kHalfWidth, kGlow},
                .colour = kDanger.faded(0.7F),
                .fade = 1});
  }
  draw_dashes(frame, Marks,
              {.centre = {0, kDangerLine, kBack},
               .size = {2 * kHalfWidth, 0.13F},
               .colour = threatened ? kWhite : kLineColour},
              kDashes);
}

void draw_gauge(Frame& frame, const Stage& stage, const Rules::State& state) {
  constexpr float kPitch = 0.6F;
  const Paintwork& paint = kPaintwork[stage.theme];
  const glm::vec3 centre{kGaugePlace.x, kGaugePlace.y - 0.24F, kFront};
  stage.font.draw(frame, Labels, "bubbles.gauge",
                  Pose{.position = centre + glm::vec3(0, 0.66F, 0)}.matrix(),
                  {.height = 0.3F, .max_width = 2.6F, .colour = paint.label});
  const int lamps = state.lamps();
  draw_shape(frame, Marks,
             {.centre = centre,
              .size = {static_cast<float>(lamps) * kPitch + 0.2F, 0.72F},
              .colour = kInk,
              .corner = 1});
  const Colour lit = drop_is_near(state) ? kDanger : kGold;
  for (int lamp = 0; lamp < lamps; ++lamp) {
    const glm::vec3 offset{(static_cast<float>(lamp) - static_cast<float>(lamps - 1) / 2) * kPitch,
                           0, 0};
    draw_shape(frame, Marks,
               {.centre = centre + offset,
                .size = {0.46F, 0.4F},
                .colour = lamp < lamps_lit(state) ? lit : kWhite.faded(0.16F),
                .corner = 0.14F});
  }
}

bool drop_is_near(const Rules::State& state) {
  return state.until_drop() <= (state.timed() ? kWarningSeconds : 1);
}

}  // namespace quintet::bubbles
