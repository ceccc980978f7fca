#include "games/blocks/view/paintwork.hpp"

#include <array>
#include <cmath>
#include <span>

#include <glm/ext/matrix_transform.hpp>

#include "games/blocks/view/layout.hpp"
#include "games/blocks/view/palette.hpp"
#include "stage/dabs.hpp"
#include "stage/motion.hpp"
#include "stage/shape.hpp"

namespace quintet::blocks {
namespace {

constexpr Colour kCrack = rgb(0x423b57, 0.85F);
constexpr std::array kStoneDabs{
    Dab{{0.06F, 0.3F}, {0.3F, 0.055F}, kCrack, 1.15F},
    Dab{{0.07F, 0.08F}, {0.28F, 0.05F}, kCrack, -0.96F},
    Dab{{0.04F, -0.12F}, {0.32F, 0.042F}, kCrack, 0.8F},
    Dab{{0.21F, -0.07F}, {0.2F, 0.034F}, kCrack, -0.6F},
    Dab{{-0.24F, -0.18F}, {0.13F, 0.09F}, kCrack.faded(0.35F), -0.5F},
    Dab{{-0.22F, 0.16F}, {0.08F, 0.07F}, kCrack.faded(0.35F), 0},
};

constexpr std::array kIceDabs{
    Dab{{0, 0.37F}, {0.93F, 0.21F}, kWhite, 0},
    Dab{{-0.36F, 0.23F}, {0.11F, 0.36F}, kWhite, 0},
    Dab{{-0.22F, 0.3F}, {0.11F, 0.2F}, kWhite, 0},
    Dab{{0.23F, 0.31F}, {0.11F, 0.2F}, kWhite, 0},
    Dab{{0.36F, 0.26F}, {0.11F, 0.28F}, kWhite, 0},
    Dab{{0.27F, -0.28F}, {0.3F, 0.055F}, kWhite.faded(0.85F), kPi / 4},
    Dab{{0.34F, -0.34F}, {0.13F, 0.045F}, kWhite.faded(0.85F), kPi / 4},
};

constexpr Colour kRivet = kCaptionOutline.faded(0.45F);
constexpr std::array kBedrockDabs{
    Dab{{0, 0}, {0.74F, 0.1F}, kRivet, kPi / 4},
    Dab{{0, 0}, {0.74F, 0.1F}, kRivet, -kPi / 4},
    Dab{{0, 0}, {0.68F, 0.68F}, kRivet, 0, 0.1F, 0.07F},
};

/// A petal for each colour that a wild can match, in the order of the rainbow.
constexpr std::array<Colour, kWildReach> kPetals{colour_of(6), colour_of(2), colour_of(4),
                                                 colour_of(5), colour_of(7), colour_of(3),
                                                 colour_of(1)};

}  // namespace

void paint_special(Frame& frame, Piece piece, const glm::mat4& face, float ink) {
  if (piece == kStone) {
    draw_dabs(frame, Marks, kStoneDabs, face, ink);
  } else if (piece == kBedrock) {
    draw_dabs(frame, Marks, kBedrockDabs, face, ink);
  } else if (piece == kWild) {
    draw_petals(frame, Marks, kPetals, glm::scale(face, glm::vec3(0.68F)), ink);
  } else if (piece == kBomb) {
    // A glow behind it, without which it would be lost against a dark sky.
    draw_shape(frame, Marks,
               {.centre = {0, 0, -kBombSize / 2},
                .size = glm::vec2(kBombSize + 0.08F),
                .colour = kFlame.faded(0.9F * ink),
                .corner = kBombSize,
                .blur = 0.1F},
               face);
    draw_bomb_trim(frame, Marks, glm::scale(face, glm::vec3(0.92F * kBombSize)), ink);
  } else if (is_iced(piece)) {
    draw_shape(frame, Marks,
               {.centre = {0, -0.01F, 0},
                .size = glm::vec2(0.68F),
                .colour = colour_of(exponent_of(piece)).faded(0.72F * ink),
                .corner = 0.13F,
                .blur = 0.025F},
               face);
    draw_dabs(frame, Marks, kIceDabs, face, ink);
  }
}

}  // namespace quintet::blocks
