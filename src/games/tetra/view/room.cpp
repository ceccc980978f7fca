#include "games/tetra/view/room.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include <glm/common.hpp>

#include "core/random.hpp"
#include "games/tetra/view/palette.hpp"
#include "games/tetra/view/slab.hpp"
#include "stage/motion.hpp"
#include "stage/shape.hpp"

namespace quintet::tetra {
namespace {

constexpr float kRoomDepth = 6.6F;
constexpr float kFloorThickness = 0.45F;

/// In tenths of a cell. None is a whole number of cells wide, so none passes for a part of the
/// pile.
struct Tower {
  std::uint8_t left;
  std::uint8_t right;
  std::uint8_t top;
  std::uint8_t foot = 0;
};

struct Vista {
  /// Of the horizon, and of all that stands before it.
  Colour glow;
  Colour shade;

  /// From the nearest to the furthest.
  std::array<Tower, 6> towers;
};

constexpr std::array kVistas{
    // A city.
    Vista{rgb(0xff5c8a),
          rgb(0x5a3fe0),
          {{{58, 73, 48}, {12, 28, 62}, {77, 93, 84}, {33, 49, 96}, {3, 19, 122}, {53, 68, 114}}}},
    // A stepped pyramid.
    Vista{rgb(0x2fe0e0),
          rgb(0x1866e0),
          {{{4, 92, 24}, {12, 84, 46}, {20, 76, 68}, {27, 69, 90}, {35, 61, 112}, {42, 54, 134}}}},
    // A canyon.
    Vista{rgb(0xff8a3c),
          rgb(0xa8308e),
          {{{0, 15, 132}, {82, 100, 146}, {8, 26, 92}, {70, 88, 104}, {18, 36, 50}, {58, 76, 60}}}},
    // A gate.
    Vista{rgb(0x8ae86a),
          rgb(0x0c8f8a),
          {{{8, 24, 22},
            {72, 88, 22},
            {6, 90, 138, 124},
            {15, 27, 124},
            {69, 81, 124},
            {9, 87, 112, 104}}}},
    // A stair.
    Vista{rgb(0xc878ff),
          rgb(0x3a4cf0),
          {{{3, 18, 34}, {18, 33, 56}, {33, 48, 78}, {48, 63, 100}, {63, 78, 122}, {78, 93, 144}}}},
    // Spires.
    Vista{rgb(0xff5a4a),
          rgb(0x8a24c0),
          {{{8, 16, 70}, {80, 88, 62}, {23, 31, 116}, {66, 74, 104}, {37, 45, 86}, {50, 58, 152}}}},
};

const Vista& vista_at(int level) {
  return kVistas[std::max(level, 0) % kVistas.size()];
}

Rect face_of(Tower tower) {
  return {glm::vec2(tower.left, tower.foot) / 10.F, glm::vec2(tower.right, tower.top) / 10.F};
}

/// The room's colours all stay near its wall's, well short of any cube's.
struct Air {
  Colour wall;
  Colour glow;
  Colour shade;

  Colour at(float shaded, float glowing = 0) const {
    return mix(mix(wall, shade, shaded), glow, glowing);
  }
};

void draw_apron(Frame& frame, const Stage& stage, const Layout& layout) {
  const FrameColours& colours = kFrameColours[stage.theme];
  // It comes as far forward as fills the picture, from where the eye usually is.
  const Rect& bounds = layout.bounds;
  const float front =
      kUsualEye.z * (1 - (kUsualEye.y + kFloorThickness) / (kUsualEye.y - bounds.low.y));
  // From the right, its near edge seems to slide to the left.
  const float slide = front * (kUsualEye.x - bounds.high.x) / kUsualEye.z;
  const float left = std::min(layout.hold.low.x, meter_in(layout).low.x);
  // It lies just under the well's own floor, which it overlaps.
  draw_slab(frame, stage,
            {.face = {{left, -kFloorThickness}, {bounds.high.x + slide, -0.02F}},
             .front = front,
             .back = -2,
             .colour = mix(colours.wall, colours.prism, 0.66F),
             .haze = mix(colours.wall, colours.prism, 0.42F),
             .recedes = true,
             .chequer = 0.13F});
}

void draw_walls(Frame& frame, const Stage& stage, const Air& air) {
  constexpr float kCoping = 0.25F;
  const Colour prism = kFrameColours[stage.theme].prism;
  for (const float left : {-kPostWidth, static_cast<float>(kColumns)}) {
    Slab wall{.face = {{left, kWellRows - kCoping}, {left + kPostWidth, kWellRows}},
              .front = -kPostDepth,
              .back = -kRoomDepth,
              .colour = prism,
              .haze = mix(prism, air.wall, 0.3F),
              .recedes = true};
    draw_slab(frame, stage, wall);
    wall.face = {{left, -kFloorThickness}, {left + kPostWidth, kWellRows - kCoping}};
    wall.colour = mix(air.at(0.4F), prism, 0.3F);
    wall.haze = air.at(0.16F);
    wall.chequer = 0.07F;
    draw_slab(frame, stage, wall);
  }
  draw_slab(frame, stage,
            {.face = {{0, kWellRows - kCoping}, {kColumns, kWellRows}},
             .front = kPostWidth - kRoomDepth,
             .back = -kRoomDepth,
             .colour = mix(prism, air.wall, 0.4F),
             .haze = mix(prism, air.wall, 0.4F)});
  draw_slab(frame, stage,
            {.face = {{0, -kFloorThickness}, {kColumns, 0}},
             .back = -kRoomDepth,
             .colour = air.at(0.16F),
             .haze = air.at(0.4F, 0.14F),
             .recedes = true,
             .chequer = 0.16F});
}

/// A few near the top, scattered in the same way for the same `rank`.
void draw_windows(Frame& frame, Rect face, float z, int rank, Colour colour) {
  constexpr int kMostFloors = 5;
  constexpr float kFloorHeight = 0.7F;
  Random scatter(rank);
  const int floors = std::min(static_cast<int>(face.size().y / kFloorHeight), kMostFloors);
  for (int floor = 0; floor < floors; ++floor) {
    const float across = static_cast<float>(1 + scatter.below(3)) / 4;
    const float down = (static_cast<float>(floor) + 0.5F) * kFloorHeight;
    draw_shape(frame, Marks,
               {.centre = {glm::mix(face.low.x, face.high.x, across), face.high.y - down, z},
                .size = {0.2F, 0.26F},
                .colour = colour.faded(scatter.between(0.22F, 0.55F))});
  }
}

/// `rank` counts from the nearest.
void draw_tower(Frame& frame, const Stage& stage, Rect face, int rank, const Air& air) {
  const float far = static_cast<float>(rank) / 5;
  const float front = glm::mix(-3.2F, 1.5F - kRoomDepth, far);
  draw_slab(frame, stage,
            {.face = face,
             .front = front,
             .back = front - 1.5F,
             .colour = air.at(0.33F + 0.05F * far, 0.05F * far),
             .haze = air.at(0.15F + 0.15F * far, 0.16F * far)});
  draw_windows(frame, face, front + 0.02F, rank, mix(air.glow, kWhite, 0.45F));
}

void draw_sky(Frame& frame, const Stage& stage, const Air& air) {
  constexpr float kTwilight = 15;
  Slab sky{.face = {{0, kTwilight}, {kColumns, kWellRows}},
           .front = -kRoomDepth,
           .back = -kRoomDepth,
           .colour = air.at(0.06F),
           .haze = air.at(0.24F)};
  draw_slab(frame, stage, sky);
  sky.face = {.high = {kColumns, kTwilight}};
  sky.colour = std::exchange(sky.haze, air.at(0.45F, 0.6F));
  draw_slab(frame, stage, sky);

  constexpr int kStars = 16;
  Random scatter(3);
  for (int star = 0; star < kStars; ++star) {
    const float x = (static_cast<float>(star) + 0.5F) * kColumns / kStars;
    const float y = scatter.between(11, kWellRows - 1);
    draw_circle(frame, Marks, {x, y, 0.02F - kRoomDepth}, scatter.between(0.06F, 0.1F),
                kWhite.faded(0.55F));
  }
}

}  // namespace

// The nearest comes first, so that what it hides is never shaded.
void draw_room(Frame& frame, const Stage& stage, const Layout& layout, int level, float arrival) {
  const FrameColours& colours = kFrameColours[stage.theme];
  const Vista& now = vista_at(level);
  const Vista& before = arrival < 1 ? vista_at(level - 1) : now;
  const auto hue = [&](Colour from, Colour to) {
    return mix(colours.prism, mix(from, to, ease_out(arrival)), colours.scenic);
  };
  const Air air{colours.wall, hue(before.glow, now.glow), hue(before.shade, now.shade)};
  draw_apron(frame, stage, layout);
  draw_walls(frame, stage, air);

  for (int rank = 0; rank < std::ssize(now.towers); ++rank) {
    // They set off one after another.
    const float start = static_cast<float>(rank) / 12;
    const float moved = stage.calm ? 1 : ease_out(phase(arrival, start, start + 0.55F));
    const Rect from = face_of(before.towers[rank]);
    const Rect to = face_of(now.towers[rank]);
    draw_tower(frame, stage,
               {glm::mix(from.low, to.low, moved), glm::mix(from.high, to.high, moved)}, rank, air);
  }
  draw_sky(frame, stage, air);
  frame.add_solid(Shadows, {.position = {kColumns / 2.F, 0.01F, -kRoomDepth / 2},
                            .scale = {kColumns, kRoomDepth, 1},
                            .radians = {-kPi / 2, 0, 0}});
}

void draw_flat_room(Frame& frame, const Stage& stage) {
  const FrameColours& colours = kFrameColours[stage.theme];
  const Rect sill{kMiniature.low, {kColumns + kPostWidth, 0}};
  draw_slab(frame, stage, {.face = sill, .colour = colours.prism, .haze = colours.prism});
  draw_slab(frame, stage,
            {.face = {.high = {kColumns, kWellRows}},
             .front = -2,
             .back = -2,
             .colour = colours.wall,
             .haze = mix(colours.wall, colours.prism, 0.2F)});
}

}  // namespace quintet::tetra
