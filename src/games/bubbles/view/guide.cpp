#include "games/bubbles/view/guide.hpp"

#include <algorithm>

#include "games/bubbles/view/bubble.hpp"
#include "games/bubbles/view/palette.hpp"
#include "stage/hint.hpp"
#include "stage/shape.hpp"

namespace quintet::bubbles {
namespace {

/// The dots start at the muzzle, and stop short of the ghost.
constexpr double kMuzzle = 2.1;
constexpr double kGhostRoom = 0.55;
constexpr double kRingRoom = 0.85;

/// They spread out along a path so long that they would be too many.
constexpr double kDotPitch = 0.52;

/// In front of the hanging bubbles, which a near miss overlaps, and behind the barrel.
constexpr float kGuideDepth = 0.6F;

/// Calls `draw(centre, distance)` for each dot in the first `length` of `flight`.
template <class Draw>
void for_each_dot(const Flight& flight, double length, Draw draw) {
  const double pitch = std::max(kDotPitch, flight.length / kMostDots);
  for (int dot = 0; kMuzzle + dot * pitch < length; ++dot) {
    const double distance = kMuzzle + dot * pitch;
    draw(glm::vec3(on_stage(flight.point_at(distance)), kGuideDepth), distance);
  }
}

HintPen pen_for(Frame& frame, const Stage& stage, float arrival) {
  return {frame, {.batch = Sparkle, .line_width = 0.16F, .arrival = arrival, .calm = stage.calm}};
}

void draw_ghost(Frame& frame, const Stage& stage, glm::vec2 place, Hue hue, float opacity) {
  const glm::vec3 centre{place, kGuideDepth};
  // Hollow, since a colour that is seen through turns to mud against the well.
  draw_disc(frame, centre, 0.96F, kWhite.faded(0.16F * opacity));
  draw_disc(frame, centre, 0.96F, colour_of(hue).faded(opacity), 0.19F);
  draw_disc(frame, centre, 1, kWhite.faded(opacity), 0.07F);
  if (stage.symbols) {
    draw_symbol(frame, hue, kWhite.faded(opacity),
                Pose{.position = centre, .scale = glm::vec3(0.75F)}.matrix());
  }
}

}  // namespace

void draw_guide(Frame& frame, const Stage& stage, const Board& board, const Flight& flight, Hue hue,
                float opacity) {
  constexpr double kFadeLength = 3;
  const bool ends_in_view = flight.bounces <= 1;
  const double length = ends_in_view ? flight.length - kGhostRoom : flight.distance_to_bounce(1);
  for_each_dot(flight, length, [&](glm::vec3 centre, double distance) {
    const auto left = static_cast<float>((length - distance) / kFadeLength);
    const float size = ends_in_view ? 1 : 0.5F + 0.5F * std::min(left, 1.F);
    draw_disc(frame, centre, 0.29F * size, kWhite.faded(opacity));
    draw_disc(frame, centre, 0.2F * size, colour_of(hue).faded(opacity));
  });
  if (ends_in_view) {
    draw_ghost(frame, stage, on_stage(board.centre(flight.cell)), hue, opacity);
  }
}

void draw_hint(Frame& frame, const Stage& stage, const Board& board, const Flight& flight, Hue hue,
               float progress) {
  const double length = (flight.length - kRingRoom) * phase(progress, 0, 0.6F);
  const HintPen path_pen = pen_for(frame, stage, 1);
  for_each_dot(flight, length,
               [&](glm::vec3 centre, double /*distance*/) { path_pen.dot(centre); });
  if (const float arrival = phase(progress, 0.6F, 1); arrival > 0) {
    const glm::vec2 place = on_stage(board.centre(flight.cell));
    draw_ghost(frame, stage, place, hue, arrival);
    pen_for(frame, stage, arrival).frame(place, glm::vec2(1.2F), 1);
  }
}

void draw_swap_cue(Frame& frame, const Stage& stage, float progress) {
  const float size = overshoot(phase(progress, 0, 0.5F));
  const glm::mat4 cue = Pose{.position = {kNextPlace, 0}, .scale = glm::vec3(size)}.matrix();
  const auto add = [&](const Shape& shape) { draw_shape(frame, Sparkle, shape, cue); };
  pen_for(frame, stage, phase(progress, 0, 0.5F)).frame(kNextPlace, glm::vec2(1.4F), 1);
  add({.centre = {0, 1.2F, 0}, .size = glm::vec2(0.5F), .colour = kHintGold, .radians = kPi / 4});
  add({.centre = {-0.7F, 1.55F, 0}, .size = {3.6F, 0.9F}, .colour = kHintGold, .corner = 0.3F});
  stage.font.draw(frame, Captions, "bubbles.swap-first",
                  cue * Pose{.position = {-0.7F, 1.55F, 0}}.matrix(),
                  {.height = 0.38F, .max_width = 3.2F, .colour = kInk});
}

}  // namespace quintet::bubbles
