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
  if (!is_colour(hue)) {
    draw_bubble(frame, stage, {.hue = hue, .centre = centre, .diameter = 0.7F * opacity});
    draw_disc(frame, centre, 1, kWhite.faded(opacity), 0.07F);
    return;
  }
  // Hollow, since a colour that is seen through turns to mud against the well.
  draw_disc(frame, centre, 0.96F, kWhite.faded(0.16F * opacity));
  draw_disc(frame, centre, 0.96F, colour_of(hue).faded(opacity), 0.19F);
  draw_disc(frame, centre, 1, kWhite.faded(opacity), 0.07F);
  if (stage.symbols) {
    draw_symbol(frame, hue, kWhite.faded(opacity),
                Pose{.position = centre, .scale = glm::vec3(0.75F)}.matrix());
  }
}

bool ends_in_view(const Flight& flight) {
  return flight.bounces <= 1;
}

/// A chevron at the foot of a bubble, where it leaves the symbol clear.
void draw_fall_mark(Frame& frame, glm::vec2 place, float opacity) {
  for (const bool edge : {true, false}) {
    for (const float side : {-1.F, 1.F}) {
      draw_shape(frame, Marks,
                 {.centre = {place + glm::vec2(0.09F * side, -0.35F), kGuideDepth},
                  .size = glm::vec2(0.33F, 0.1F) + (edge ? 0.09F : 0),
                  .colour = (edge ? kInk : kWhite).faded(opacity),
                  .corner = 1,
                  .radians = 0.65F * side});
    }
  }
}

void draw_thaw_mark(Frame& frame, glm::vec2 place, float opacity) {
  draw_shape(frame, Marks,
             {.centre = {place, kGuideDepth},
              .size = glm::vec2(1.02F),
              .colour = kGold.faded(opacity),
              .corner = 0.2F,
              .stroke = 0.12F});
}

/// A tag beside the wall, where the guide bounces.
void draw_bank_tag(Frame& frame, const Stage& stage, const Flight& flight, int multiplier,
                   float opacity) {
  constexpr float kFromWall = 0.72F;
  const glm::vec2 bounce = on_stage(flight.point_at(flight.distance_to_bounce(0)));
  const glm::mat4 tag =
      Pose{.position = {std::copysign(kHalfWidth - kFromWall, bounce.x), bounce.y - 1.2F, 0}}
          .matrix();
  draw_shape(frame, Sparkle, {.size = {1.2F, 0.74F}, .colour = kGold.faded(opacity), .corner = 1},
             tag);
  stage.font.draw(frame, Captions, {"hud.times", multiplier}, tag,
                  {.height = 0.42F, .max_width = 1, .colour = kInk.faded(opacity)});
}

}  // namespace

void draw_guide(Frame& frame, const Stage& stage, const Board& board, const Flight& flight, Hue hue,
                float opacity) {
  constexpr double kFadeLength = 3;
  const double length =
      ends_in_view(flight) ? flight.length - kGhostRoom : flight.distance_to_bounce(1);
  for_each_dot(flight, length, [&](glm::vec3 centre, double distance) {
    const auto left = static_cast<float>((length - distance) / kFadeLength);
    const float size = ends_in_view(flight) ? 1 : 0.5F + 0.5F * std::min(left, 1.F);
    draw_disc(frame, centre, 0.29F * size, kWhite.faded(opacity));
    draw_disc(frame, centre, 0.2F * size, colour_of(hue).faded(opacity));
  });
  if (ends_in_view(flight)) {
    draw_ghost(frame, stage, on_stage(board.centre(flight.cell)), hue, opacity);
  }
}

void draw_preview(Frame& frame, const Stage& stage, const State& state, const Flight& flight,
                  Hue hue, float opacity) {
  if (!state.is_combo() || !ends_in_view(flight)) {
    return;
  }
  const Outcome outcome = State(state).take_shot(hue, flight.cell, flight.banked());
  const Match& match = outcome.match;
  const auto place_of = [&](Cell cell) { return on_stage(state.board.centre(cell)); };
  if (hue == Hue::Bomb) {
    for (const Cell cell : blast_of(flight.cell) - state.board.filled() - Cells(flight.cell)) {
      draw_disc(frame, {place_of(cell), kBack}, 0.6F, kGold.faded(0.3F * opacity));
    }
  }
  for (const Cell cell : match.popped - Cells(flight.cell)) {
    draw_disc(frame, {place_of(cell), kGuideDepth}, 1.04F, kWhite.faded(opacity), 0.11F);
  }
  for (const Cell cell : match.thawed - match.popped - match.fallen) {
    draw_thaw_mark(frame, place_of(cell), opacity);
  }
  for (const Cell cell : match.fallen | outcome.swept) {
    draw_fall_mark(frame, place_of(cell), opacity);
  }
  if (outcome.bank_multiplier > 1) {
    draw_bank_tag(frame, stage, flight, outcome.bank_multiplier, opacity);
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
