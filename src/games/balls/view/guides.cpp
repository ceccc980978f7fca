#include "games/balls/view/guides.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "games/balls/view/layout.hpp"
#include "games/balls/view/palette.hpp"
#include "games/balls/view/sphere.hpp"
#include "stage/dabs.hpp"
#include "stage/motion.hpp"
#include "stage/shape.hpp"

namespace quintet::balls {
namespace {

/// On the planks, where the balls pass in front.
constexpr float kOnPlanks = kBack + 0.03F;

constexpr int kDashes = 11;

/// From 0, while the pile is well clear of the line, to 1 as it gets there.
float crowding(const Box& box) {
  constexpr float kWarningUnits = 2.5F;
  return phase(box.top(), box.line() - kWarningUnits, box.line() - 0.5F);
}

/// A badge on a ball's right, clear of its face and its number.
glm::mat4 badge_on(const Body& body) {
  return Pose{.position = {body.position + glm::vec2(0.92F, 0.2F) * body.radius, 0},
              .scale = glm::vec3(0.56F)}
      .matrix();
}

/// The reach of a bomb at `centre`, and a cross on each ball that it takes.
void draw_blast(Frame& frame, const Box& box, glm::vec2 centre, const BallSet& taken) {
  draw_circle(frame, Sparkle, {centre, 0}, kBlastReach, kFlame.faded(0.14F));
  draw_circle(frame, Sparkle, {centre, 0}, kBlastReach, kFlame.faded(0.8F), 0.07F);
  for (int index = 0; index < box.count(); ++index) {
    if (taken[index]) {
      draw_cross(frame, Sparkle, kFlame, badge_on(box.body(index)));
    }
  }
}

HintPen hint_pen(Frame& frame, const Stage& stage, float arrival) {
  return {frame, {.batch = Sparkle, .line_width = 0.13F, .arrival = arrival, .calm = stage.calm}};
}

}  // namespace

void draw_aim(Frame& frame, const Stage& stage, const Box& box, Piece piece, float x) {
  constexpr float kDotPitch = 0.62F;
  constexpr float kDotRadius = 0.095F;
  const Landing landing = box.landing(piece.exponent, x);
  const float radius = radius_of(piece.exponent);
  const Colour colour = colour_of(piece);
  const Colour mark = kBoxColours[stage.theme].mark;

  const float first_dot = kHoldHeight - radius - kDotPitch / 2;
  const auto dots =
      static_cast<int>(std::ceil((first_dot - landing.centre.y - radius) / kDotPitch));
  for (int dot = 0; dot < dots; ++dot) {
    const float y = first_dot - kDotPitch * static_cast<float>(dot);
    draw_circle(frame, Marks, {landing.centre.x, y, kOnPlanks}, kDotRadius, mark.faded(0.5F));
  }
  const glm::vec3 centre{landing.centre, kOnPlanks};
  draw_circle(frame, Marks, centre, radius, colour.faded(0.3F));
  draw_circle(frame, Marks, centre, radius, mix(colour, mark, 0.25F), 0.085F);

  const BallSet taken = box.taken_by(piece, landing);
  if (piece.special == Special::Bomb) {
    draw_blast(frame, box, landing.centre, taken);
  } else if (taken.any()) {
    const Body& equal = box.body(landing.on);
    draw_circle(frame, Sparkle, {equal.position, 0}, equal.radius + 0.06F, kWhite, 0.1F);
  }
}

void draw_hint(Frame& frame, const Stage& stage, const Box& box, Exponent exponent, float x,
               float arrival) {
  constexpr float kArrowWidth = 0.7F;
  constexpr float kArrowPitch = 0.55F;
  constexpr float kRingMargin = 0.1F;
  const HintPen pen = hint_pen(frame, stage, arrival);
  const glm::vec2 centre = box.landing(exponent, x).centre;
  const float radius = radius_of(exponent) + kRingMargin;
  pen.frame(centre, glm::vec2(2 * radius), radius);
  for (int arrow = 0; arrow < kMostHintArrows; ++arrow) {
    const float y = centre.y + radius + kArrowPitch * (static_cast<float>(arrow) + 0.8F);
    if (y + kArrowPitch < kHoldHeight - radius) {
      pen.arrow({centre.x, y}, kArrowWidth);
    }
  }
}

void draw_buried(Frame& frame, const Stage& stage, const Box& box, std::optional<float> hinted) {
  constexpr std::array kUp{Dab{{0, 0}, {1, 1}, kCaptionOutline},
                           Dab{{-0.12F, 0.03F}, {0.46F, 0.16F}, kWhite, 0.8F},
                           Dab{{0.12F, 0.03F}, {0.46F, 0.16F}, kWhite, -0.8F}};
  const BallSet buried = box.buried();
  for (int index = 0; index < box.count(); ++index) {
    const Body& body = box.body(index);
    if (buried[index] && hinted) {
      hint_pen(frame, stage, *hinted).frame(body.position, glm::vec2(2 * body.radius), body.radius);
    }
    if (buried[index]) {
      draw_dabs(frame, Sparkle, kUp, badge_on(body));
    }
  }
}

void draw_coming_line(Frame& frame, const Stage& stage, const Box& box, const ComboPlay& combo) {
  constexpr int kDropsOfWarning = 5;
  if (combo.until_lowering <= kDropsOfWarning) {
    const auto nearness = static_cast<float>(kDropsOfWarning - combo.until_lowering);
    draw_dashes(
        frame, Marks,
        {.centre = {kMiddle, box.line() - combo.tuning.lowering, kOnPlanks},
         .size = {kBoxWidth, 0.07F},
         .colour =
             mix(kBoxColours[stage.theme].mark, kDanger, 0.5F).faded(0.3F + 0.12F * nearness)},
        3 * kDashes);
  }
}

void draw_dead_line(Frame& frame, const Stage& stage, const Box& box, float height) {
  const float danger = stage.trophy ? 0 : crowding(box);
  const bool alarm = box.ticks_over() >= kTicksBeforeAlarm && !stage.trophy;
  if (danger > 0) {
    constexpr float kGlowHeight = 2.2F;
    draw_shape(frame, Marks,
               {.centre = {kMiddle, height - kGlowHeight / 2, kOnPlanks},
                .size = {kBoxWidth, kGlowHeight},
                .colour = kDanger.faded(danger * (alarm ? 0.42F : 0.2F)),
                .fade = 1});
  }

  Shape line{.centre = {kMiddle, height, kOnPlanks},
             .size = {kBoxWidth, 0.12F},
             .colour = mix(kBoxColours[stage.theme].mark, kDanger, 0.55F + 0.45F * danger)};
  draw_dashes(frame, alarm ? Sparkle : Marks, line, kDashes);
  if (alarm) {
    const float fuse =
        1 - static_cast<float>(box.ticks_over()) / static_cast<float>(box.tuning().grace_ticks);
    line.size.y *= 2;
    draw_dashes(frame, Sparkle, line, kDashes, fuse * kMiddle);
  }
}

void draw_countdown(Frame& frame, const Stage& stage, const Box& box, Rect plaque) {
  constexpr int kTicksPerTenth = TickClock::kTicksPerSecond / 10;
  const int ticks = box.ticks_over();
  if (ticks < kTicksBeforeAlarm || stage.trophy) {
    return;
  }
  const int tenths = (box.tuning().grace_ticks - ticks + kTicksPerTenth - 1) / kTicksPerTenth;
  const auto since_beep = static_cast<float>((ticks - kTicksBeforeAlarm) % kTicksBetweenBeeps);
  const float throb = stage.calm ? 1 : 1 + 0.1F * wobble(since_beep / kTicksBetweenBeeps, 1);
  const glm::mat4 place =
      Pose{.position = {plaque.centre(), 0}, .scale = glm::vec3(throb)}.matrix();
  const glm::vec2 size = plaque.size();
  draw_shape(frame, Sparkle, {.size = size, .colour = kDanger, .corner = 0.8F}, place);
  stage.font.draw_number(frame, Captions,
                         std::to_string(tenths / 10) + "." + std::to_string(tenths % 10), place,
                         {.height = 0.56F * size.y, .max_width = 0.76F * size.x});
}

}  // namespace quintet::balls
