#include "games/balls/view/title.hpp"

#include <array>
#include <cmath>

#include "games/balls/rules/solver.hpp"
#include "games/balls/view/furniture.hpp"
#include "games/balls/view/moods.hpp"
#include "games/balls/view/sphere.hpp"
#include "stage/shape.hpp"

namespace quintet::balls {
namespace {

constexpr float kEntranceSeconds = 1.5F;
constexpr Rect kPicture{.low = {-0.9F, -0.8F}, .high = {10.9F, 11}};
constexpr glm::vec2 kWatched{5.6F, 8.9F};
constexpr int kSettlingTicks = 150;

struct Placing {
  Exponent exponent = 1;
  glm::vec2 centre{0};

  /// It is caught in mid-fall.
  bool airborne = false;
};

/// In the order that they arrive, the airborne last. The solver beds the others in.
constexpr std::array kPlacings{
    Placing{11, {5, 2.2F}},         Placing{7, {1.4F, 1.35F}},   Placing{8, {8.5F, 1.55F}},
    Placing{5, {2, 3.6F}},          Placing{1, {0.5F, 3.1F}},    Placing{4, {7.7F, 3.9F}},
    Placing{2, {9.3F, 3.6F}},       Placing{3, {0.75F, 4.8F}},   Placing{6, {3.2F, 5.4F}},
    Placing{3, {6.6F, 5}},          Placing{5, {8.95F, 5.3F}},   Placing{2, {5.2F, 5.1F}},
    Placing{4, {1.3F, 6.3F}},       Placing{1, {7.5F, 5.8F}},    Placing{7, kWatched, true},
    Placing{2, {2.3F, 8.5F}, true}, Placing{3, {8.4F, 8}, true},
};

/// Three lines of speed above a falling ball.
void draw_streaks(Frame& frame, const Body& body, float opacity) {
  for (const float side : {-1.F, 0.F, 1.F}) {
    const glm::vec2 offset{0.55F * side, 1.45F - 0.2F * std::abs(side)};
    draw_shape(frame, Marks,
               {.centre = {body.position + offset * body.radius, 0},
                .size = {0.12F, 0.55F * body.radius},
                .colour = kWhite.faded(0.85F * opacity),
                .corner = 0.06F});
  }
}

}  // namespace

Title::Title() : Tableau({.bounds = kPicture, .orthographic = true}, kEntranceSeconds) {
  for (const auto& [exponent, centre, airborne] : kPlacings) {
    if (!airborne) {
      pile_.bodies.push_back({.position = centre, .radius = radius_of(exponent)});
    }
  }
  Solver solver;
  for (int tick = 0; tick < kSettlingTicks; ++tick) {
    solver.step(pile_);
  }
}

void Title::draw(Frame& frame, const Stage& stage) const {
  constexpr float kFallShare = 0.4F;
  constexpr float kFallUnits = 1.8F;
  draw_box(frame, stage, LowWalls);
  for (std::size_t index = 0; index < kPlacings.size(); ++index) {
    const float starts = (1 - kFallShare) * static_cast<float>(index) / kPlacings.size();
    const float fall = phase(entered(), starts, starts + kFallShare);
    // A fall and one small bounce.
    const float height = kFallUnits * std::abs(std::cos(1.5F * kPi * fall)) * (1 - fall);
    const auto& [exponent, centre, airborne] = kPlacings[index];
    const Body body =
        airborne ? Body{.position = centre, .radius = radius_of(exponent)} : pile_.bodies[index];
    if (airborne) {
      draw_streaks(frame, body, phase(fall, 0.7F, 1));
    }
    draw_sphere(
        frame, stage,
        {.piece = {exponent},
         .centre = body.position + glm::vec2(0, height),
         .radius = body.radius * ease_out(phase(fall, 0, 0.3F)),
         .roll = static_cast<float>(index),
         .lean = 0.2F * std::sin(2.4F * static_cast<float>(index)),
         .expression =
             Expression{.gaze = gaze_at(airborne ? glm::vec2(kMiddle, 0) : kWatched, body.position),
                        .cheer = airborne || index % 3 == 0 ? 1 : kContentCheer,
                        .eyes_shut = index % 6 == 3 ? 1.F : 0},
         .shadow = body.position.y + body.radius < kLowWallTop});
  }
}

}  // namespace quintet::balls
