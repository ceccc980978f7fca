#include "stage/dabs.hpp"

#include <array>
#include <cmath>

#include "stage/motion.hpp"
#include "stage/shape.hpp"

namespace quintet {
namespace {

constexpr std::array kBombDabs{
    Dab{{0, 0}, {1.04F, 1.04F}, kFlame, 0, 1, 0.07F},
    Dab{{0.46F, 0.52F}, {0.34F, 0.09F}, rgb(0xe8c48c), 1},
    Dab{{0.34F, 0.36F}, {0.2F, 0.36F}, rgb(0xc9d2f0), 0.82F, 0.06F},
    Dab{{0.56F, 0.68F}, {0.28F, 0.28F}, kFlame, 0.2F, 0.03F},
    Dab{{0.56F, 0.68F}, {0.28F, 0.28F}, kFlame, 0.2F + kPi / 4, 0.03F},
    Dab{{0.56F, 0.68F}, {0.19F, 0.19F}, rgb(0xfff3a6)},
    Dab{{0, -0.04F}, {0.34F, 0.34F}, kGold, 0, 0.03F},
    Dab{{0, -0.04F}, {0.34F, 0.34F}, kGold, kPi / 4, 0.03F},
    Dab{{0, -0.04F}, {0.2F, 0.2F}, kFlame},
};

constexpr Colour kCrackInk = rgb(0x423b57, 0.85F);
constexpr std::array kCrackDabs{
    Dab{{0.06F, 0.3F}, {0.3F, 0.055F}, kCrackInk, 1.15F},
    Dab{{0.07F, 0.08F}, {0.28F, 0.05F}, kCrackInk, -0.96F},
    Dab{{0.04F, -0.12F}, {0.32F, 0.042F}, kCrackInk, 0.8F},
    Dab{{0.21F, -0.07F}, {0.2F, 0.034F}, kCrackInk, -0.6F},
    Dab{{-0.24F, -0.18F}, {0.13F, 0.09F}, kCrackInk.faded(0.35F), -0.5F},
    Dab{{-0.22F, 0.16F}, {0.08F, 0.07F}, kCrackInk.faded(0.35F)},
};

constexpr std::array kFlowerHeart{
    Dab{{0, 0}, {0.46F, 0.46F}, kWhite},
    Dab{{0, 0}, {0.22F, 0.22F}, kGold, kPi / 4, 0.03F},
};

}  // namespace

void draw_dab(Frame& frame, int batch, const Dab& dab, const glm::mat4& face, float opacity) {
  draw_shape(frame, batch,
             {.centre = {dab.centre, 0},
              .size = dab.size,
              .colour = dab.colour.faded(opacity),
              .corner = dab.corner,
              .stroke = dab.stroke,
              .radians = dab.radians},
             face);
}

void draw_dabs(Frame& frame, int batch, std::span<const Dab> dabs, const glm::mat4& face,
               float opacity) {
  for (const Dab& dab : dabs) {
    draw_dab(frame, batch, dab, face, opacity);
  }
}

void draw_bomb_trim(Frame& frame, int batch, const glm::mat4& face, float opacity) {
  draw_dabs(frame, batch, kBombDabs, face, opacity);
}

void draw_cracks(Frame& frame, int batch, const glm::mat4& face, float opacity) {
  draw_dabs(frame, batch, kCrackDabs, face, opacity);
}

void draw_cross(Frame& frame, int batch, Colour colour, const glm::mat4& face) {
  draw_dab(frame, batch, {{0, 0}, {1, 1}, kWhite}, face);
  draw_dab(frame, batch, {{0, 0}, {0.85F, 0.85F}, colour}, face);
  for (const float radians : {kPi / 4, -kPi / 4}) {
    draw_dab(frame, batch, {{0, 0}, {0.57F, 0.14F}, kWhite, radians}, face);
  }
}

void draw_petals(Frame& frame, int batch, std::span<const Colour> colours, const glm::mat4& face,
                 float opacity) {
  constexpr float kReach = 0.33F;
  const auto place_of = [&](std::size_t petal) {
    const float radians = 2 * kPi * static_cast<float>(petal) / static_cast<float>(colours.size());
    return kReach * glm::vec2(std::sin(radians), std::cos(radians));
  };
  for (std::size_t petal = 0; petal < colours.size(); ++petal) {
    draw_dab(frame, batch, {place_of(petal), glm::vec2(0.52F), kWhite}, face, opacity);
  }
  for (std::size_t petal = 0; petal < colours.size(); ++petal) {
    const glm::vec2 place = place_of(petal);
    const glm::vec2 gleam = 1.1F * place + glm::vec2(-0.05F, 0.07F);
    draw_dab(frame, batch, {place, glm::vec2(0.42F), colours[petal]}, face, opacity);
    draw_dab(frame, batch, {gleam, {0.13F, 0.08F}, kWhite, 0.62F}, face, opacity);
  }
  draw_dabs(frame, batch, kFlowerHeart, face, opacity);
}

}  // namespace quintet
