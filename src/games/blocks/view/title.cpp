#include "games/blocks/view/title.hpp"

#include <array>

#include "games/blocks/rules/tuning.hpp"
#include "games/blocks/view/block.hpp"
#include "games/blocks/view/layout.hpp"
#include "games/blocks/view/palette.hpp"
#include "games/blocks/view/tray.hpp"
#include "stage/shape.hpp"

namespace quintet::blocks {
namespace {

constexpr float kEntranceSeconds = 1.2F;
constexpr Rect kPicture{.low = {-2.75F, -2.1F}, .high = {2.75F, 2.1F}};

struct Placing {
  Exponent exponent = kEmpty;
  glm::vec2 centre{0};
  float size = 1;
  float tilt = 0;
};

/// In the order that they arrive.
constexpr std::array kPlacings{
    Placing{1, {-1.95F, -0.95F}, 0.95F, 0.25F}, Placing{2, {-1.9F, 0.45F}, 1.1F, -0.18F},
    Placing{3, {-0.9F, 1.55F}, 0.78F, 0.3F},    Placing{4, {0.85F, 1.55F}, 0.85F, -0.25F},
    Placing{5, {1.95F, 0.55F}, 1, 0.2F},        Placing{6, {1.8F, -0.9F}, 1.12F, -0.22F},
    Placing{7, {0.5F, -1.6F}, 0.74F, 0.18F},    Placing{8, {-0.75F, -1.6F}, 0.66F, -0.3F},
    Placing{11, {0, -0.02F}, 2.05F, 0.08F},
};

}  // namespace

Title::Title() : Tableau({.bounds = kPicture, .eye = {0, 2.5F, 12}}, kEntranceSeconds) {}

void Title::draw(Frame& frame, const Stage& stage) const {
  draw_sky(frame, stage, kPicture.high.x);
  draw_shape(frame, Marks,
             {.centre = {0, 0, kBackWall},
              .size = glm::vec2(3),
              .colour = kGold.faded(0.4F * phase(entered(), 0.6F, 1)),
              .corner = 1.5F,
              .blur = 1.1F});

  float starts = 0;
  for (const auto& [exponent, centre, size, tilt] : kPlacings) {
    const float arrived = overshoot(phase(entered(), starts, starts + 0.42F));
    starts += 0.07F;
    // Each leans forward and turns a little to the middle, which shows its depth.
    const glm::vec3 turn{0.1F + 0.06F * centre.y, -0.12F * centre.x - 0.2F, tilt};
    draw_block(frame, stage,
               {.piece = exponent,
                .pose = {.position = {centre * (0.5F + 0.5F * arrived), 0.4F * size},
                         .scale = glm::vec3(size * arrived),
                         .radians = turn * (4 - 3 * arrived)},
                .shadow = false,
                .crowned = exponent == kGoal});
  }
}

}  // namespace quintet::blocks
