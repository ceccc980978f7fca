#include "games/tenten/view/trim.hpp"

#include <array>
#include <cmath>
#include <span>

#include "games/tenten/view/layers.hpp"
#include "stage/motion.hpp"
#include "stage/shape.hpp"

namespace quintet::tenten {
namespace {

/// Above the face of a block, and above the top of a theme's pearl.
constexpr float kTrimHeight = 0.2F;
constexpr float kSlant = kPi / 4;

constexpr Colour kInk = rgb(0x241b4f);
constexpr Colour kDeepBlue = rgb(0x1560e8);
constexpr Colour kPlank = rgb(0xf7c67e);
constexpr Colour kDarkWood = rgb(0x8f5220);
constexpr Colour kSplit = rgb(0x3d1d08);

constexpr Shape disc(glm::vec2 centre, float diameter, Colour colour, float blur = 0) {
  return {.centre = {centre, kTrimHeight},
          .size = {diameter, diameter},
          .colour = colour,
          .corner = diameter / 2,
          .blur = blur};
}

constexpr Shape slat(glm::vec2 centre, glm::vec2 size, float radians, Colour colour) {
  return {.centre = {centre, kTrimHeight},
          .size = size,
          .colour = colour,
          .corner = 0.05F,
          .radians = radians};
}

// Each picture is painted in order, in a cell whose middle is the origin.

constexpr Shape kGemSetting = slat({0, 0}, {0.7F, 0.7F}, kSlant, kInk);
constexpr std::array kGemFacets{
    slat({0, 0.2F}, {0.29F, 0.29F}, kSlant, kWhite.faded(0.6F)),
    slat({0.2F, 0}, {0.29F, 0.29F}, kSlant, kDeepBlue.faded(0.3F)),
    slat({0, -0.2F}, {0.29F, 0.29F}, kSlant, kDeepBlue.faded(0.6F)),
    slat({0, 0}, {0.29F, 0.29F}, kSlant, rgb(0xc9f8ff)),
    slat({-0.21F, 0.21F}, {0.34F, 0.06F}, 0, kWhite),
    slat({-0.21F, 0.21F}, {0.06F, 0.34F}, 0, kWhite),
};

constexpr std::array kBomb{
    disc({-0.03F, -0.04F}, 0.8F, kWhite.faded(0.9F)),
    slat({0.27F, 0.26F}, {0.24F, 0.07F}, kSlant, kSplit),
    slat({0.2F, 0.19F}, {0.17F, 0.26F}, kSlant, kInk),
    disc({-0.03F, -0.04F}, 0.7F, kInk),
    disc({-0.08F, 0.02F}, 0.38F, rgb(0x6b5fc0), 0.11F),
    disc({-0.16F, 0.1F}, 0.14F, kWhite, 0.015F),
    disc({0.37F, 0.36F}, 0.27F, kFlame, 0.02F),
    disc({0.37F, 0.36F}, 0.15F, rgb(0xfff6b0)),
};

constexpr std::array kCrate{
    slat({0, 0}, {0.66F, 0.66F}, 0, kDarkWood),
    slat({0, -0.03F}, {0.86F, 0.19F}, -kSlant, kSplit.faded(0.45F)),
    slat({0, 0}, {0.9F, 0.15F}, -kSlant, mix(kPlank, kWood, 0.5F)),
    slat({0, -0.03F}, {0.86F, 0.19F}, kSlant, kSplit.faded(0.45F)),
    slat({0, 0}, {0.9F, 0.15F}, kSlant, kPlank),
};

/// Its braces have gone, but for two stumps.
constexpr std::array kCrackedCrate{
    slat({0, 0}, {0.66F, 0.66F}, 0, mix(kDarkWood, kWood, 0.4F)),
    slat({-0.24F, -0.21F}, {0.3F, 0.15F}, 1.1F, kPlank),
    slat({0.25F, 0.22F}, {0.28F, 0.15F}, 1.15F, kPlank),
};

constexpr std::array kCrack{
    slat({-0.1F, 0.29F}, {0.42F, 0.09F}, -0.95F, kSplit),
    slat({-0.04F, 0.03F}, {0.32F, 0.11F}, 1.05F, kSplit),
    slat({0.04F, -0.26F}, {0.52F, 0.09F}, -0.9F, kSplit),
};

static_assert(kCrate.size() + kCrack.size() <= kMostTrimShapes && kBomb.size() <= kMostTrimShapes);

Colour washed(Colour colour, Colour wash) {
  return mix(colour, {wash.red, wash.green, wash.blue, colour.alpha}, wash.alpha);
}

void paint(Frame& frame, std::span<const Shape> picture, const glm::mat4& parent, Colour wash) {
  for (Shape shape : picture) {
    shape.colour = washed(shape.colour, wash);
    draw_shape(frame, Trims, shape, parent);
  }
}

/// The stone is a solid, which stands out of its setting and hides the middle of it.
void draw_gem(Frame& frame, const glm::mat4& parent, Colour wash) {
  constexpr float kFacetHeight = 0.12F;
  paint(frame, {&kGemSetting, 1}, parent, wash);
  frame.add_solid(
      Boxes,
      {.position = {0, 0, kTrimHeight}, .scale = {0.59F, 0.59F, 0.3F}, .radians = {0, 0, kSlant}},
      washed(kGemBlue, wash), parent);
  paint(frame, kGemFacets, parent * Pose{.position = {0, 0, kFacetHeight}}.matrix(), wash);
}

}  // namespace

void draw_trim(Frame& frame, const Pose& face, const Trim& trim) {
  if (trim.special == Special::None || face.vanished()) {
    return;
  }
  const glm::mat4 parent = face.matrix();
  if (trim.special == Special::Gem) {
    draw_gem(frame, parent, trim.wash);
  } else if (trim.special == Special::Bomb) {
    paint(frame, kBomb, parent, trim.wash);
  } else if (trim.special == Special::Crate) {
    paint(frame, kCrate, parent, trim.wash);
  } else {
    paint(frame, kCrackedCrate, parent, trim.wash);
  }
  if (trim.special == Special::Cracked || trim.cracking) {
    paint(frame, kCrack, parent, trim.wash);
  }
}

void draw_crate_mark(Frame& frame, glm::vec2 centre, float opacity) {
  Shape line{.centre = {centre, kFloor},
             .size = glm::vec2(0.74F),
             .colour = kWood.faded(opacity),
             .corner = 0.12F,
             .stroke = 0.07F};
  draw_shape(frame, Trims, line);
  line.size = {0.88F, 0.07F};
  for (const float radians : {kSlant, -kSlant}) {
    line.radians = radians;
    draw_shape(frame, Trims, line);
  }
}

void draw_turn_badge(Frame& frame, const Pose& pose) {
  constexpr Colour kFace = rgb(0x6a48f0);
  constexpr float kLine = 0.1F;
  // A ring, with a gap painted out on its right, and an arrow's head that points down into the gap.
  static constexpr std::array kBadge{
      disc({0, 0}, 0.98F, kWhite),
      disc({0, 0}, 0.88F, kFace),
      disc({0, 0}, 0.58F, kWhite),
      disc({0, 0}, 0.58F - 2 * kLine, kFace),
      slat({0.22F, -0.03F}, {0.24F, 0.2F}, 0, kFace),
      slat({0.165F, 0.09F}, {0.27F, kLine}, 0, kWhite),
      slat({0.25F, 0.175F}, {kLine, 0.27F}, 0, kWhite),
  };
  static_assert(kBadge.size() <= kMostTrimShapes);
  if (!pose.vanished()) {
    paint(frame, kBadge, pose.matrix(), kWhite.faded(0));
  }
}

}  // namespace quintet::tenten
