#include "games/blocks/view/tray.hpp"

#include <cmath>

#include "core/random.hpp"
#include "games/blocks/view/layout.hpp"
#include "games/blocks/view/palette.hpp"
#include "stage/shape.hpp"

namespace quintet::blocks {
namespace {

constexpr float kLaneWidth = 1 - kRidgeWidth;
constexpr float kLaneCorner = 0.18F;

/// The part of a lane from `bottom` to the top of the grid.
Shape lane(float column, float bottom, Colour colour) {
  return {.centre = {x_of(column), (kRows + bottom) / 2, kBackWall},
          .size = {kLaneWidth, kRows - bottom},
          .colour = colour,
          .corner = kLaneCorner};
}

}  // namespace

void draw_sky(Frame& frame, const Stage& stage, float keep_clear) {
  constexpr int kAcross = 6;
  constexpr int kDown = 4;
  const Rect sky = stage.camera.visible();
  Random random(11);
  for (int index = 0; index < kAcross * kDown; ++index) {
    const int row = index / kAcross;
    glm::vec2 place{index % kAcross, row};
    place.x += random.between(0.15F, 0.85F);
    place.y += random.between(0.15F, 0.85F);
    const glm::vec2 centre = sky.low + sky.size() * place / glm::vec2(kAcross, kDown);
    const float size = sky.size().y * random.between(0.035F, 0.1F);
    const float radians = random.between(-0.6F, 0.6F);
    const Colour colour = colour_of(1 + random.below(8));
    if (std::abs(centre.x) > keep_clear + size) {
      draw_shape(frame, Marks,
                 {.centre = {centre, kBackWall},
                  .size = glm::vec2(size),
                  .colour = colour.faded(0.11F),
                  .corner = size * 0.24F,
                  .radians = radians});
    }
  }
}

void draw_tray(Frame& frame, const Stage& stage) {
  const TrayColours& colours = kTrayColours[stage.theme];
  const glm::vec3 back{0, kRows / 2.F, kBackWall};
  frame.add_solid(Walls,
                  {.position = {0, (kTrayTop + kTrayBottom) / 2, (kTrayFront + kBackWall) / 2}},
                  colours.wall);
  draw_hollows(frame, Lanes, kRidgeWidth,
               {.centre = back - glm::vec3(0, 0, kPaintDepth),
                .size = {kColumns, kRows},
                .floor = colours.lane,
                .ridge = mix(colours.lane, colours.wall, 0.4F),
                .corner = kLaneCorner});
  frame.add_solid(Shadows, {.position = back, .scale = {kColumns, kRows, 1}});
}

void draw_countdown(Frame& frame, const Position& position) {
  constexpr float kPitch = 0.32F;
  const int left = std::min(position.combo.countdown, position.combo_tuning().first_row_drops);
  const bool soon = left <= kSoonDrops;
  const glm::vec3 middle{0, kTrayBottom + kWallThickness / 2, kTrayFront + 0.03F};
  if (left > 0) {
    draw_shape(frame, Marks,
               {.centre = middle,
                .size = {kPitch * static_cast<float>(left) + 0.02F, 0.17F},
                .colour = kCaptionOutline.faded(0.75F),
                .corner = 0.085F});
    draw_dashes(frame, Marks,
                {.centre = middle,
                 .size = {kPitch * static_cast<float>(left), 0.09F},
                 .colour = soon ? mix(kDanger, kWhite, 0.2F) : kWhite},
                left);
  }
}

void draw_beam(Frame& frame, const Stage& stage, float column) {
  Shape beam = lane(column, 0, kTrayColours[stage.theme].wall.faded(0.5F));
  beam.fade = 0.6F;
  draw_shape(frame, Marks, beam);
}

void draw_warnings(Frame& frame, const Stage& stage, const Position& position, bool settled) {
  for (int column = 0; column < kColumns; ++column) {
    const int height = position.board.height(column);
    if (height < kDangerHeight - 1) {
      continue;
    }
    const Colour colour = height < kDangerHeight ? kCaution : kDanger;
    Shape glow = lane(static_cast<float>(column), kRows - 2.4F, colour.faded(0.62F));
    glow.fade = 1;
    draw_shape(frame, Marks, glow);

    if (height == kDangerHeight) {
      const Pose top{.position = {centre_of({column, kRows - 1}), kBackWall}};
      stage.font.draw_number(frame, Numbers, "!", top.matrix(), {.height = 0.42F});
    } else if (settled && position.in_peril(column)) {
      draw_shape(frame, Sparkle,
                 {.centre = {x_of(static_cast<float>(column)), kRows / 2.F, 0},
                  .size = {1.06F, kRows + 0.06F},
                  .colour = kDanger,
                  .corner = kBlockBevel + 0.06F,
                  .stroke = 0.07F});
    }
  }
}

}  // namespace quintet::blocks
