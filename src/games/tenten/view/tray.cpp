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
