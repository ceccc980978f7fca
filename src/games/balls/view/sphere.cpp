#include "games/balls/view/sphere.hpp"

#include <array>

#include "games/balls/view/palette.hpp"
#include "stage/shape.hpp"

namespace quintet::balls {
namespace {

/// Paint floats this far in front of a ball, so that the two never fight over a pixel.
constexpr float kPaintDepth = 0.02F;

/// The height of a number, in radii, by its count of digits.
constexpr std::array kDigitHeights{0.92F, 0.74F, 0.6F, 0.48F};

}  // namespace

void draw_sphere(Frame& frame, const Stage& stage, const Sphere& sphere) {
  const float radius = sphere.radius;
  const Pose pose{.position = {sphere.centre, 0},
                  .scale = glm::vec3(2 * radius),
                  .radians = {0, 0, sphere.roll}};
  if (pose.vanished()) {
    return;
  }
  const BoxColours& colours = kBoxColours[stage.theme];
  const Colour colour =
      mix(mix(colour_of(sphere.exponent), kWhite, sphere.flash), colours.planks, sphere.gloom);
  frame.add_solid(Spheres, pose, colour);

  if (sphere.shadow) {
    draw_shape(frame, Marks,
               {.centre = {sphere.centre + glm::vec2(0.1F, -0.15F), kBack + kPaintDepth},
                .size = glm::vec2(2 * radius),
                .colour = colours.shadow,
                .corner = radius,
                .blur = 0.2F});
  }

  const glm::vec3 front{sphere.centre, radius + kPaintDepth};
  // A fine dark edge parts a ball from its neighbours, and smooths it where nothing antialiases.
  constexpr float kEdge = 0.05F;
  const Colour deep = mix(colour, rgb(0x3a0c10), 0.42F * (1 - sphere.gloom));
  draw_circle(frame, Marks, front, radius + kEdge * 0.7F, mix(colour, deep, 0.75F), kEdge * 1.3F);

  const bool golden = sphere.exponent >= kGoal;
  const float ink = 1 - sphere.gloom / 2;
  if (golden) {
    draw_circle(frame, Marks, front, 0.88F * radius, kGold.faded(ink), 0.045F * radius);
  }
  const std::string number = label_of(sphere.exponent);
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

}  // namespace quintet::balls
