#include "games/bubbles/view/specials.hpp"

#include <array>

#include "games/bubbles/view/palette.hpp"
#include "stage/dabs.hpp"
#include "stage/motion.hpp"

namespace quintet::bubbles {
namespace {

constexpr Colour kCrack = rgb(0x565672);
constexpr Colour kFrost = rgb(0xd9f6ff);
constexpr Colour kDown = rgb(0xfffbe8);
constexpr Colour kBlush = rgb(0xffa3b5);

constexpr std::array kStoneDabs{
    Dab{{0.06F, 0.2F}, {0.26F, 0.05F}, kCrack, 1.1F},
    Dab{{0.07F, 0.03F}, {0.23F, 0.05F}, kCrack, -0.75F},
    Dab{{-0.14F, -0.12F}, {0.1F, 0.1F}, kCrack.faded(0.55F)},
    Dab{{-0.2F, 0.25F}, {0.22F, 0.08F}, kWhite.faded(0.9F), 0.52F},
};

constexpr std::array kIceDabs{
    Dab{{0, 0}, {0.9F, 0.9F}, kFrost.faded(0.3F), 0, 0.16F},
    Dab{{0, 0}, {0.92F, 0.92F}, rgb(0x9fdcff, 0.9F), 0, 0.17F, 0.14F},
    Dab{{0, 0}, {0.94F, 0.94F}, kWhite, 0, 0.18F, 0.055F},
    Dab{{-0.2F, 0.2F}, {0.44F, 0.1F}, kWhite.faded(0.9F), kPi / 4},
    Dab{{0.25F, -0.25F}, {0.26F, 0.06F}, kWhite.faded(0.8F), kPi / 4},
};

constexpr std::array kChickDabs{
    Dab{{0.03F, 0.3F}, {0.26F, 0.16F}, kInk, 1.1F},
    Dab{{0, -0.02F}, {0.66F, 0.62F}, kInk},
    Dab{{0.03F, 0.29F}, {0.2F, 0.085F}, kDown, 1.1F},
    Dab{{0, -0.02F}, {0.58F, 0.54F}, kDown},
    Dab{{-0.13F, 0.04F}, {0.1F, 0.13F}, kInk},
    Dab{{0.13F, 0.04F}, {0.1F, 0.13F}, kInk},
    Dab{{-0.18F, -0.1F}, {0.12F, 0.08F}, kBlush},
    Dab{{0.18F, -0.1F}, {0.12F, 0.08F}, kBlush},
    Dab{{0, -0.08F}, {0.13F, 0.13F}, kFlame, kPi / 4, 0.03F},
};

/// Three bars that cross make a hexagon, which stands on a point as the grid's cells do.
void draw_hexagon(Frame& frame, glm::vec2 centre, float width, Colour colour,
                  const glm::mat4& parent) {
  constexpr float kCorner = 0.11F;
  const float side = (width - 2 * kCorner) / std::numbers::sqrt3_v<float> + 2 * kCorner;
  for (const float radians : {0.F, kPi / 3, -kPi / 3}) {
    draw_dab(frame, Marks, {centre, {width, side}, colour, radians, kCorner}, parent);
  }
}

}  // namespace

void draw_stone(Frame& frame, const glm::mat4& parent) {
  draw_hexagon(frame, {0, 0}, 0.99F, rgb(0x3c3b58), parent);
  draw_hexagon(frame, {-0.01F, 0.02F}, 0.88F, rgb(0x8685a0), parent);
  draw_hexagon(frame, {-0.04F, 0.07F}, 0.66F, rgb(0xb9b8cc), parent);
  draw_dabs(frame, Marks, kStoneDabs, parent);
}

void draw_anchor(Frame& frame, const glm::mat4& parent) {
  constexpr std::array kAnchorDabs{Dab{{0, 0.3F}, {0.22F, 0.22F}, kInk, 0, 1, 0.07F},
                                   Dab{{0, -0.07F}, {0.1F, 0.6F}, kInk},
                                   Dab{{0, 0.1F}, {0.38F, 0.08F}, kInk},
                                   Dab{{-0.12F, -0.29F}, {0.34F, 0.1F}, kInk, -0.4F},
                                   Dab{{0.12F, -0.29F}, {0.34F, 0.1F}, kInk, 0.4F},
                                   Dab{{-0.27F, -0.17F}, {0.2F, 0.11F}, kInk, -1.2F},
                                   Dab{{0.27F, -0.17F}, {0.2F, 0.11F}, kInk, 1.2F}};
  draw_hexagon(frame, {0, 0}, 1.12F, kInk, parent);
  draw_hexagon(frame, {0, 0}, 1, rgb(0xffe9a8), parent);
  draw_dabs(frame, Marks, kAnchorDabs, parent);
}

void draw_ice(Frame& frame, const glm::mat4& parent) {
  draw_dabs(frame, Marks, kIceDabs, parent);
}

void draw_chick(Frame& frame, const glm::mat4& parent, float wings) {
  if (wings > 0) {
    for (const float side : {-1.F, 1.F}) {
      const glm::vec2 centre{0.36F * side, 0.2F * wings - 0.1F};
      const float radians = side * (1.4F * wings - 0.6F);
      draw_dab(frame, Marks, {centre, {0.42F, 0.26F}, kInk, radians}, parent);
      draw_dab(frame, Marks, {centre, {0.34F, 0.18F}, kDown, radians}, parent);
    }
  }
  draw_dabs(frame, Marks, kChickDabs, parent);
}

void draw_rainbow(Frame& frame, const glm::mat4& parent) {
  constexpr std::array kSpectrum{colour_of(Hue::Red),    colour_of(Hue::Yellow),
                                 colour_of(Hue::Green),  colour_of(Hue::Cyan),
                                 colour_of(Hue::Purple), colour_of(Hue::Pink)};
  draw_petals(frame, Marks, kSpectrum, parent);
}

}  // namespace quintet::bubbles
