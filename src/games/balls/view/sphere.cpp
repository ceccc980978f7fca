#include "games/balls/view/sphere.hpp"

#include <array>

#include "games/balls/view/palette.hpp"
#include "stage/dabs.hpp"
#include "stage/shape.hpp"

namespace quintet::balls {
namespace {

/// Paint floats this far in front of a ball, so that the two never fight over a pixel.
constexpr float kPaintDepth = 0.02F;

/// The height of a number, in radii, by its count of digits.
constexpr std::array kDigitHeights{0.92F, 0.74F, 0.6F, 0.48F};

constexpr Colour kCrack = rgb(0x423b57, 0.85F);
constexpr std::array kStoneDabs{
    Dab{{-0.13F, 0.16F}, {0.4F, 0.34F}, rgb(0xb9b8cc, 0.8F), 0.5F, 0.05F},
    Dab{{0.17F, -0.19F}, {0.36F, 0.26F}, rgb(0x6f6b88, 0.7F), 0.75F, 0.05F},
    Dab{{0.11F, 0.33F}, {0.32F, 0.05F}, kCrack, 1.15F},
    Dab{{0.12F, 0.09F}, {0.29F, 0.045F}, kCrack, -0.96F},
    Dab{{0.07F, -0.14F}, {0.37F, 0.04F}, kCrack, 0.8F},
    Dab{{0.3F, -0.06F}, {0.26F, 0.032F}, kCrack, -0.35F},
    Dab{{-0.26F, -0.18F}, {0.14F, 0.1F}, kCrack.faded(0.4F), -0.5F},
};

/// The colours that a wild can double, but for the pink of 128, which is too near the red.
constexpr std::array kPetals{colour_of(1), colour_of(2), colour_of(3),
                             colour_of(4), colour_of(5), colour_of(6)};

glm::vec3 front_of(const Sphere& sphere) {
  return {sphere.centre, sphere.depth + sphere.radius + kPaintDepth};
}

/// Its paint rolls with it, having no number to keep upright.
void paint_special(Frame& frame, const Sphere& sphere, float ink) {
  const float share = sphere.piece.special == Special::Wild ? 0.84F : 1;
  const glm::mat4 face = Pose{
      .position = front_of(sphere),
      .scale = glm::vec3(2 * sphere.radius * share),
      .radians = {
          0, 0, sphere.roll}}.matrix();
  if (sphere.piece.special == Special::Wild) {
    draw_petals(frame, Marks, kPetals, face, ink);
  } else if (sphere.piece.special == Special::Bomb) {
    draw_bomb_trim(frame, Marks, face, ink);
  } else {
    draw_dabs(frame, Marks, kStoneDabs, face, ink);
  }
}

void paint_number(Frame& frame, const Stage& stage, const Sphere& sphere, Colour deep, float ink) {
  const float radius = sphere.radius;
  const glm::vec3 front = front_of(sphere);
  const bool golden = sphere.piece.exponent >= kGoal;
  if (golden) {
    draw_circle(frame, Marks, front, 0.88F * radius, kGold.faded(ink), 0.045F * radius);
  }
  const std::string number = label_of(sphere.piece.exponent);
  // Raised by half the drop of its outline, so that the two together look centred.
  const Pose paint{.position = front + glm::vec3(0, 0.025F * radius, 0),
                   .radians = {0, 0, sphere.lean}};
  stage.font.draw_number(
      frame, Numbers, number, paint.matrix(),
      {.height = radius * kDigitHeights[std::min(number.size(), kDigitHeights.size()) - 1],
       .max_width = radius * (golden ? 1.42F : 1.56F),
       .colour = (golden ? kGold : kWhite).faded(ink),
       .outline = deep.faded(ink)});
}

}  // namespace

void draw_sphere(Frame& frame, const Stage& stage, const Sphere& sphere) {
  const float radius = sphere.radius;
  const Pose pose{.position = {sphere.centre, sphere.depth},
                  .scale = glm::vec3(2 * radius),
                  .radians = {0, 0, sphere.roll}};
  if (pose.vanished()) {
    return;
  }
  const BoxColours& colours = kBoxColours[stage.theme];
  const Colour colour =
      mix(mix(colour_of(sphere.piece), kWhite, sphere.flash), colours.planks, sphere.gloom);
  frame.add_solid(Spheres, pose, colour);

  if (sphere.shadow) {
    draw_shape(frame, Marks,
               {.centre = {sphere.centre + glm::vec2(0.1F, -0.15F), kBack + kPaintDepth},
                .size = glm::vec2(2 * radius),
                .colour = colours.shadow,
                .corner = radius,
                .blur = 0.2F});
  }

  // A fine dark edge parts a ball from its neighbours, and smooths it where nothing antialiases.
  constexpr float kEdge = 0.05F;
  const Colour deep = mix(colour, rgb(0x3a0c10), 0.42F * (1 - sphere.gloom));
  draw_circle(frame, Marks, front_of(sphere), radius + kEdge * 0.7F, mix(colour, deep, 0.75F),
              kEdge * 1.3F);

  const float ink = 1 - sphere.gloom / 2;
  if (sphere.piece.numbered()) {
    paint_number(frame, stage, sphere, deep, ink);
  } else {
    paint_special(frame, sphere, ink);
  }
}

}  // namespace quintet::balls
