#include "games/tenten/view/tray.hpp"

#include "games/tenten/view/layers.hpp"
#include "stage/shape.hpp"

namespace quintet::tenten {
namespace {

constexpr float kPanelCorner = 0.42F;
constexpr float kRimWidth = 0.055F;

/// A raised panel: its front edge shows below it, and its rim round it.
void draw_panel(Frame& frame, glm::vec2 centre, float side, Colour face, Colour rim) {
  constexpr float kThickness = 0.09F;
  draw_shape(frame, Marks,
             {.centre = {centre.x, centre.y - kThickness / 2, kFloor},
              .size = {side, side + kThickness},
              .colour = rim,
              .corner = kPanelCorner});
  draw_shape(frame, Marks,
             {.centre = {centre, kFloor},
              .size = glm::vec2(side - 2 * kRimWidth),
              .colour = face,
              .corner = kPanelCorner - kRimWidth});
}

}  // namespace

void draw_tray(Frame& frame, const Look& look, Cells hidden) {
  constexpr float kSlotSize = 0.9F;
  constexpr float kLipDepth = 0.055F;
  draw_panel(frame, {0, 0}, 2 * kHalfTray, look.tray, look.rim);
  for (const Cell cell : kGrid - hidden) {
    Shape slot{.centre = {centre_of(cell), kFloor},
               .size = glm::vec2(kSlotSize),
               .colour = look.lip,
               .corner = look.corner};
    draw_shape(frame, Marks, slot);
    slot.centre += glm::vec3(kLipDepth / 5, -kLipDepth / 2, 0);
    slot.size -= glm::vec2(2 * kLipDepth / 5, kLipDepth);
    slot.colour = look.slot;
    draw_shape(frame, Marks, slot);
  }
  const Pose floor{.position = {0, 0, kFloor}, .scale = {2 * kHalfTray, 2 * kHalfTray, 1}};
  frame.add_solid(Shadows, floor);
}

void draw_walls(Frame& frame, const Look& look, Cells walls) {
  const Colour colour = mix(look.rim, look.colour_of(Family::Other), 0.4F);
  const auto slab = [&](glm::vec2 centre, glm::vec2 size) {
    draw_shape(frame, Trims,
               {.centre = {centre, kFloor}, .size = size, .colour = colour, .corner = look.corner});
  };
  // Each is joined to those on its right and below, so that they read as one piece.
  for (const Cell cell : walls) {
    const glm::vec2 reach{walls.has({cell.x + 1, cell.y}) ? 1 : 0,
                          walls.has({cell.x, cell.y + 1}) ? 1 : 0};
    slab(centre_of(cell) + glm::vec2(reach.x / 2, 0), {0.98F + reach.x, 0.98F});
    slab(centre_of(cell) - glm::vec2(0, reach.y / 2), {0.98F, 0.98F + reach.y});
    if (reach == glm::vec2(1) && walls.has({cell.x + 1, cell.y + 1})) {
      slab(centre_of(cell) + glm::vec2(0.5F, -0.5F), {1, 1});
    }
  }
}

void draw_plate(Frame& frame, const Look& look, glm::vec2 centre, Colour light, float lit) {
  draw_panel(frame, centre, kSlotSide, mix(look.tray, light, 0.1F * lit),
             mix(look.rim, light, lit));
}

void draw_fuse(Frame& frame, Colour colour, float share) {
  constexpr float kThickness = 0.17F;
  constexpr float kLength = kSide - 0.3F;
  draw_shape(frame, Marks,
             {.centre = {0, kHalfTray - kThickness / 2 + 0.02F, kFloor},
              .size = {kLength * share, kThickness},
              .colour = colour,
              .corner = kThickness / 2});
}

}  // namespace quintet::tenten
