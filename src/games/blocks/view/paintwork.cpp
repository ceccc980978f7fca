#include "games/blocks/view/paintwork.hpp"

#include <array>

#include <glm/ext/matrix_transform.hpp>

#include "games/blocks/view/layout.hpp"
#include "games/blocks/view/palette.hpp"
#include "stage/dabs.hpp"
#include "stage/motion.hpp"
#include "stage/shape.hpp"

namespace quintet::blocks {
namespace {

constexpr std::array kIceDabs{
    Dab{{0, 0.35F}, {kBlockSize, 0.19F}, kWhite, 0},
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

constexpr std::array kCrownDabs{
    Dab{{-0.125F, 0.045F}, {0.075F, 0.19F}, kGold, 0.42F},
    Dab{{0.125F, 0.045F}, {0.075F, 0.19F}, kGold, -0.42F},
    Dab{{0, 0.045F}, {0.16F, 0.16F}, kGold, kPi / 4, 0.02F},
    Dab{{0, -0.025F}, {0.28F, 0.11F}, kGold, 0, 0.03F},
};

}  // namespace

void paint_crown(Frame& frame, const glm::mat4& face, float ink) {
  const glm::mat4 corner =
      face * Pose{.position = {-0.25F, 0.41F, 0.01F}, .radians = {0, 0, 0.3F}}.matrix();
  for (Dab edge : kCrownDabs) {
    edge.size += 0.055F;
    edge.corner += 0.027F;
    edge.colour = rgb(0x7a3d00);
    draw_dab(frame, Marks, edge, corner, ink);
  }
  draw_dabs(frame, Marks, kCrownDabs, corner, ink);
}

void paint_special(Frame& frame, Piece piece, const glm::mat4& face, float ink) {
  if (piece == kStone) {
    draw_cracks(frame, Marks, face, ink);
  } else if (piece == kBedrock) {
    draw_dabs(frame, Marks, kBedrockDabs, face, ink);
  } else if (piece == kWild) {
    draw_petals(frame, Marks, kPetals, glm::scale(face, glm::vec3(0.68F)), ink);
  } else if (piece == kBomb) {
    // A glow round it, without which it would be lost against a dark sky.
    draw_shape(frame, Marks,
               {.size = glm::vec2(kBombSize + 0.08F),
                .colour = kFlame.faded(0.9F * ink),
                .corner = kBombSize,
                .blur = 0.08F,
                .stroke = 0.12F},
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
