#include "games/tenten/view/tray.hpp"

#include <glm/common.hpp>

#include "games/tenten/view/layers.hpp"
#include "stage/shape.hpp"

namespace quintet::tenten {

namespace {

constexpr float kShelfCorner = 0.7F;

void draw_wall_coat(Frame& frame, Cells walls, float corner, float rise, Colour colour) {
  constexpr float kWidth = 0.94F;
  const auto slab = [&](glm::vec2 centre, glm::vec2 size) {
    draw_shape(frame, Trims,
               {.centre = {centre.x, centre.y + rise, kFloor},
                .size = size,
                .colour = colour,
                .corner = corner});
  };
  // Each is joined to those on its right and below, so that they read as one piece.
  for (const Cell cell : walls) {
    const glm::vec2 reach{walls.has({cell.x + 1, cell.y}) ? 1 : 0,
                          walls.has({cell.x, cell.y + 1}) ? 1 : 0};
    slab(centre_of(cell) + glm::vec2(reach.x / 2, 0), {kWidth + reach.x, kWidth});
    slab(centre_of(cell) - glm::vec2(0, reach.y / 2), {kWidth, kWidth + reach.y});
    if (reach == glm::vec2(1) && walls.has({cell.x + 1, cell.y + 1})) {
      slab(centre_of(cell) + glm::vec2(0.5F, -0.5F), {1, 1});
    }
  }
}

}  // namespace

void draw_tray(Frame& frame, const Look& look, Colour light) {
  constexpr float kSunk = 0.02F;
  const Colour rim = mix(look.rim, {light.red, light.green, light.blue}, light.alpha);
  frame.add_solid(Rim, {.position = {0, 0, kFloor + kRimWidth - kSunk}}, rim);
  draw_hollows(frame, Slots, kRidgeWidth,
               {.centre = {0, 0, kFloor - kSunk},
                .size = glm::vec2(kSide),
                .floor = look.slot,
                .ridge = look.tray,
                .corner = look.corner});
  const Pose floor{.position = {0, 0, kFloor}, .scale = {2 * kHalfGrid, 2 * kHalfGrid, 1}};
  frame.add_solid(Shadows, floor);

  // The tray's near side, and its shadow. Only their lower edges are seen, so no more is drawn.
  draw_shape(frame, Marks,
             {.centre = {0, 0.3F - kEdge, kPage},
              .size = {2 * kEdge - 0.4F, 1.1F},
              .colour = look.shadow,
              .corner = 0.55F,
              .blur = 0.22F});
  draw_shape(frame, Marks,
             {.centre = {0, 0.6F - kEdge, kPage},
              .size = {2 * kEdge, 1.5F},
              .colour = mix(rim, kBlack, 0.3F),
              .corner = 0.55F});
}

void draw_walls(Frame& frame, const Look& look, Cells walls) {
  // They are made of the rim's stuff, and raised: their near sides show under their tops.
  constexpr float kHeight = 0.12F;
  draw_wall_coat(frame, walls, look.corner, -kHeight / 2, mix(look.rim, kBlack, 0.3F));
  draw_wall_coat(frame, walls, look.corner, kHeight / 2, look.rim);
}

void draw_shelf(Frame& frame, const Look& look, glm::vec2 first, glm::vec2 last) {
  constexpr float kThickness = 0.13F;
  Shape shelf{.centre = {(first + last) / 2.F - glm::vec2(0, kThickness / 2), kPage},
              .size = glm::abs(last - first) + 2 * (kEdge - kHalfTray) + kSlotSide,
              .colour = mix(look.tray, look.rim, 0.5F),
              .corner = kShelfCorner};
  draw_shape(frame, Marks, shelf);
  shelf.centre.y += kThickness;
  shelf.colour = mix(look.tray, look.rim, 0.17F);
  draw_shape(frame, Marks, shelf);
}

void draw_slot_light(Frame& frame, glm::vec2 centre, Colour colour) {
  draw_shape(frame, Marks,
             {.centre = {centre.x, centre.y + 0.06F, kPage},
              .size = glm::vec2(kSlotSide - 0.1F),
              .colour = colour,
              .corner = kShelfCorner - 0.12F});
}

void draw_fuse(Frame& frame, Colour colour, float share) {
  constexpr float kThickness = 0.14F;
  constexpr float kLength = kSide - 0.6F;
  Shape fuse{.centre = {0, kEdge - kRimWidth / 2, 0},
             .size = {kLength + 0.08F, kThickness + 0.08F},
             .colour = rgb(0x241b4f),
             .corner = kThickness};
  draw_shape(frame, Marks, fuse);
  fuse.size = {kLength * share, kThickness};
  fuse.colour = colour;
  draw_shape(frame, Marks, fuse);
}

}  // namespace quintet::tenten
