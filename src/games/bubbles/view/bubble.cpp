#include "games/bubbles/view/bubble.hpp"

#include <array>

#include "games/bubbles/view/palette.hpp"
#include "games/bubbles/view/specials.hpp"
#include "stage/dabs.hpp"
#include "stage/motion.hpp"
#include "stage/shape.hpp"

namespace quintet::bubbles {
namespace {

/// One stroke of a symbol. One with no size is not drawn.
struct Stroke {
  glm::vec2 centre{0};
  glm::vec2 size{0};
  float radians = 0;
  float corner = 1;
  float outline = 0;
};

/// In the order of `Hue`: a heart, a ring, a triangle, a cross, two bars and a diamond.
constexpr std::array<std::array<Stroke, 3>, kHues.size()> kSymbols{{
    {{{{-0.075F, 0.015F}, {0.5F, 0.29F}, -kPi / 4},
      {{0.075F, 0.015F}, {0.5F, 0.29F}, kPi / 4},
      {{0, -0.085F}, {0.25F, 0.25F}, kPi / 4, 0.03F}}},
    {{{.size = {0.56F, 0.56F}, .outline = 0.13F}}},
    {{{{0, -0.13F}, {0.58F, 0.15F}},
      {{-0.108F, 0.056F}, {0.58F, 0.15F}, kPi / 3},
      {{0.108F, 0.056F}, {0.58F, 0.15F}, -kPi / 3}}},
    {{{.size = {0.6F, 0.18F}}, {.size = {0.18F, 0.6F}}}},
    {{{{0, 0.12F}, {0.54F, 0.16F}}, {{0, -0.12F}, {0.54F, 0.16F}}}},
    {{{.size = {0.43F, 0.43F}, .radians = kPi / 4, .corner = 0.05F}}},
}};

constexpr Colour kAsh = rgb(0x66739e);

/// The share of its cell that a ball fills, where something is drawn round it.
float core_share(const Bubble& bubble) {
  if (bubble.hue == Hue::Stone || bubble.hue == Hue::Rainbow) {
    return 0.8F;
  }
  return bubble.frozen ? 0.84F : 1;
}

/// What is painted on a bubble of Combo's, or in its place.
void draw_special(Frame& frame, const Stage& stage, const Bubble& bubble, const glm::mat4& paint) {
  if (bubble.anchor) {
    draw_anchor(frame, paint);
  } else if (bubble.hue == Hue::Stone) {
    draw_stone(frame, paint);
  } else if (bubble.hue == Hue::Bomb) {
    draw_bomb_trim(frame, Marks, paint);
  } else if (bubble.hue == Hue::Rainbow) {
    draw_rainbow(frame, paint);
  } else if (bubble.captive) {
    draw_chick(frame, paint);
    if (stage.symbols) {
      // The chick stands where the symbol would, so that goes on a badge.
      const glm::mat4 badge =
          paint * Pose{.position = {0.24F, -0.26F, 0}, .scale = glm::vec3(0.56F)}.matrix();
      draw_shape(frame, Marks, {.colour = colour_of(bubble.hue), .corner = 1}, badge);
      draw_symbol(frame, bubble.hue, flavour_of(bubble.hue).ink, badge);
    }
  }
  if (bubble.frozen) {
    draw_ice(frame, paint);
  }
}

}  // namespace

void draw_bubble(Frame& frame, const Stage& stage, const Bubble& bubble) {
  const float diameter = bubble.diameter * core_share(bubble);
  const Pose pose{.position = bubble.centre, .scale = glm::vec3(0.97F * diameter)};
  if (pose.vanished()) {
    return;
  }
  const Flavour flavour = flavour_of(bubble.hue);
  const Colour colour =
      mix(mix(flavour.colour, kWhite, stage.calm ? 0 : bubble.flash), kAsh, bubble.gloom);
  frame.add_solid(Gum, pose, colour);

  if (bubble.shadow) {
    draw_shape(frame, Marks,
               {.centre = {bubble.centre.x + 0.07F, bubble.centre.y - 0.13F, kBack},
                .size = glm::vec2(bubble.diameter),
                .colour = rgb(0x020a38, 0.4F),
                .corner = bubble.diameter / 2,
                .blur = 0.1F});
  }

  // A fine deep rim parts a bubble from its neighbours, and smooths it where nothing antialiases.
  const glm::vec3 front = bubble.centre + glm::vec3(0, 0, bubble.diameter / 2);
  const Pose paint{
      .position = front, .scale = glm::vec3(bubble.diameter), .radians = {0, 0, bubble.radians}};
  const bool plain = is_colour(bubble.hue) && !bubble.captive;
  draw_disc(frame, front, 1.04F * diameter, mix(colour, kInk, 0.42F), 0.06F * diameter);
  if (stage.symbols && plain) {
    draw_symbol(frame, bubble.hue, flavour.ink, paint.matrix());
  } else {
    draw_shape(frame, Marks,
               {.centre = front + glm::vec3(-0.19F, 0.26F, 0) * diameter,
                .size = glm::vec2(0.27F, 0.15F) * diameter,
                .colour = kWhite.faded(0.9F - 0.6F * bubble.gloom),
                .corner = diameter,
                .radians = 0.62F});
  }
  if (!plain || bubble.frozen) {
    draw_special(frame, stage, bubble, paint.matrix());
  }
}

void draw_symbol(Frame& frame, Hue hue, Colour ink, const glm::mat4& parent) {
  for (const Stroke& stroke : kSymbols[std::to_underlying(hue)]) {
    if (stroke.size.x > 0) {
      draw_shape(frame, Marks,
                 {.centre = {stroke.centre, 0},
                  .size = stroke.size,
                  .colour = ink,
                  .corner = stroke.corner,
                  .stroke = stroke.outline,
                  .radians = stroke.radians},
                 parent);
    }
  }
}

void draw_disc(Frame& frame, glm::vec3 centre, float diameter, Colour colour, float stroke) {
  draw_circle(frame, Marks, centre, diameter / 2, colour, stroke);
}

}  // namespace quintet::bubbles
