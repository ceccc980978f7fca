#include "games/balls/view/sphere.hpp"

#include <array>
#include <cmath>

#include <glm/ext/matrix_transform.hpp>

#include "games/balls/view/palette.hpp"
#include "stage/dabs.hpp"
#include "stage/shape.hpp"

namespace quintet::balls {
namespace {

/// Paint floats this far in front of a ball, so that the two never fight over a pixel.
constexpr float kPaintDepth = 0.02F;

/// The height of a number, in radii, by its count of digits: alone, and under a face.
constexpr std::array kDigitHeights{0.92F, 0.74F, 0.6F, 0.48F};
constexpr std::array kBellyDigitHeights{0.84F, 0.68F, 0.54F, 0.43F};

constexpr Colour kFaceInk = rgb(0x24091a);

/// From a ball of radius 1 about the origin, to this one.
glm::mat4 body_of(const Sphere& sphere) {
  glm::mat4 body =
      Pose{.position = {sphere.centre, sphere.depth}, .scale = glm::vec3(sphere.radius)}.matrix();
  if (const float amount = glm::length(sphere.squash); amount > 0) {
    const float radians = std::atan2(sphere.squash.y, sphere.squash.x);
    // Its struck side stays where it is.
    body *= Pose{.position = {-sphere.squash, 0},
                 .scale = {1 - amount, 1 + 0.6F * amount, 1},
                 .radians = {0, 0, radians}}
                .matrix() *
            Pose{.radians = {0, 0, -radians}}.matrix();
  }
  return body;
}

/// Its paint rolls with it, having no number to keep upright.
void paint_special(Frame& frame, const Sphere& sphere, const glm::mat4& front, float ink) {
  const float share = sphere.piece.special == Special::Wild ? 0.84F : 1;
  const glm::mat4 face =
      front * Pose{.scale = glm::vec3(2 * share), .radians = {0, 0, sphere.roll}}.matrix();
  if (sphere.piece.special == Special::Wild) {
    draw_petals(frame, Marks, kPetals, face, ink);
  } else if (sphere.piece.special == Special::Bomb) {
    draw_bomb_trim(frame, Marks, face, ink);
  } else {
    draw_cracks(frame, Marks, face, ink);
  }
}

void paint_number(Frame& frame, const Stage& stage, const Sphere& sphere, const glm::mat4& front,
                  Colour deep) {
  const float ink = 1 - sphere.gloom / 2;
  const bool golden = sphere.piece.exponent >= kGoal;
  if (golden) {
    draw_dab(frame, Marks, {{0, 0}, glm::vec2(1.8F), kGold, 0, 1, 0.045F}, front, ink);
  }
  const glm::mat4 upright = front * Pose{.radians = {0, 0, sphere.lean}}.matrix();
  const std::string number = label_of(sphere.piece.exponent);
  const float height =
      (sphere.expression ? kBellyDigitHeights
                         : kDigitHeights)[std::min(number.size(), kDigitHeights.size()) - 1];

  // Alone, it is raised by half the drop of its outline, so that the two together look centred.
  float rise = 0.025F;
  if (const std::optional<Expression>& expression = sphere.expression) {
    // The head turns a little with the eyes.
    const glm::vec2 place = glm::vec2(0, 0.42F) + glm::vec2(0.07F, 0.015F) * expression->gaze;
    draw_face(frame, Faces, *expression, kFaceInk.faded(ink), glm::translate(upright, {place, 0}));
    rise = -0.03F - 0.43F * height;
  }
  stage.font.draw_number(frame, Numbers, number, glm::translate(upright, {0, rise, 0}),
                         {.height = height,
                          .max_width = golden ? 1.38F : 1.52F,
                          .colour = (golden ? kGold : kWhite).faded(ink),
                          .outline = deep.faded(ink)});
}

}  // namespace

void draw_sphere(Frame& frame, const Stage& stage, const Sphere& sphere) {
  const float radius = sphere.radius;
  if (Pose{.scale = glm::vec3(radius)}.vanished()) {
    return;
  }
  const BoxColours& colours = kBoxColours[stage.theme];
  const Colour colour =
      mix(mix(colour_of(sphere.piece), kWhite, sphere.flash), colours.planks, sphere.gloom);
  const glm::mat4 body = body_of(sphere);
  const glm::mat4 front = glm::translate(body, {0, 0, 1 + kPaintDepth / radius});
  frame.add_solid(Spheres, {.scale = glm::vec3(2), .radians = {0, 0, sphere.roll}}, colour, body);

  if (sphere.shadow) {
    draw_shape(frame, Marks,
               {.centre = {sphere.centre + glm::vec2(0.13F, -0.13F), kBack + kPaintDepth},
                .size = glm::vec2(2 * radius),
                .colour = colours.shadow,
                .corner = radius,
                .blur = 0.16F});
  }

  // A fine dark edge parts a ball from its neighbours, and smooths it where nothing antialiases.
  const float edge = 0.05F / radius;
  const Colour deep = mix(colour, rgb(0x3a0c10), 0.42F * (1 - sphere.gloom));
  const glm::vec2 outline(2 + 1.4F * edge);
  draw_dab(frame, Marks, {{0, 0}, outline, mix(colour, deep, 0.75F), 0, outline.x, 1.3F * edge},
           front);

  if (sphere.piece.numbered()) {
    paint_number(frame, stage, sphere, front, deep);
  } else {
    paint_special(frame, sphere, front, 1 - sphere.gloom / 2);
  }
}

}  // namespace quintet::balls
