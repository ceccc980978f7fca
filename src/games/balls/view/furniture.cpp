#include "games/balls/view/furniture.hpp"

#include <algorithm>
#include <array>

#include "games/balls/view/palette.hpp"
#include "games/balls/view/sphere.hpp"
#include "stage/motion.hpp"
#include "stage/shape.hpp"

namespace quintet::balls {
namespace {

/// Behind everything solid.
constexpr float kBehind = kBack - 0.5F;

/// The shade that the walls and the floor leave on the planks, deepest on the side of the light.
void draw_shade(Frame& frame, Colour shadow, float top) {
  const auto band = [&](glm::vec2 centre, glm::vec2 size, float radians, float strength) {
    draw_shape(frame, Marks,
               {.centre = {centre, kBack + 0.01F},
                .size = size,
                .colour = shadow.faded(strength),
                .fade = -1,
                .radians = radians});
  };
  const float height = top - 0.35F;
  band({0.3F, height / 2}, {height, 0.7F}, -kPi / 2, 1);
  band({kBoxWidth - 0.15F, height / 2}, {height, 0.4F}, kPi / 2, 0.6F);
  band({kMiddle, 0.4F}, {kBoxWidth, 0.9F}, 0, 0.7F);
}

void draw_panel(Frame& frame, const Stage& stage, Rect panel) {
  const glm::vec2 size = panel.size();
  const float corner = std::min({size.x / 2, size.y / 2, 0.8F});
  const Theme& theme = kThemes[stage.theme];
  draw_shape(frame, Marks,
             {.centre = {panel.centre() - glm::vec2(0, 0.09F), kBehind},
              .size = size,
              .colour = mix(theme.sky_top, kBlack, 0.45F).faded(0.3F),
              .corner = corner});
  draw_shape(frame, Marks,
             {.centre = {panel.centre(), kBehind},
              .size = size,
              .colour = mix(theme.panel, theme.glow, theme.dark ? 0.4F : 0),
              .corner = corner});
}

void draw_label(Frame& frame, const Stage& stage, const Text& text, glm::vec2 centre,
                const TextStyle& style) {
  stage.font.draw(frame, Numbers, text, Pose{.position = {centre, kBehind}}.matrix(), style);
}

/// The labels' colour: the page's own ink, near enough.
Colour ink_of(const Theme& theme) {
  return mix(theme.sky_top, theme.dark ? kWhite : kBlack, theme.dark ? 0.75F : 0.52F);
}

struct Socket {
  glm::vec2 centre{0};
  float radius = 0;
};

/// Rows read from the top, and a short one is centred. A single column climbs from the bottom.
Socket socket_at(const Layout& layout, int index) {
  constexpr float kPadding = 0.13F;
  const int columns = layout.rack_columns;
  const int rows = (kGoal + columns - 1) / columns;
  const int row = index / columns;
  const int in_row = std::min(columns, kGoal - row * columns);
  const glm::vec2 pitch = (layout.rack.size() - 2 * kPadding) / glm::vec2(columns, rows);
  const glm::vec2 offset{static_cast<float>(2 * (index % columns) - in_row + 1),
                         static_cast<float>((rows - 1 - 2 * row) * (columns == 1 ? -1 : 1))};
  return {.centre = layout.rack.centre() + offset * pitch / 2.F,
          .radius = (rows == 1 ? 0.47F : 0.43F) * std::min(pitch.x, pitch.y)};
}

}  // namespace

void draw_box(Frame& frame, const Stage& stage, Layer walls) {
  // No two boards are quite the same shade.
  constexpr std::array<float, kPlanks> kStains{0.03F, 0, 0.045F, 0.01F};
  const BoxColours& colours = kBoxColours[stage.theme];
  const auto stained = [&](float amount) { return mix(colours.planks, colours.shadow, amount); };
  const float top = walls == Walls ? kWallTop : kLowWallTop;
  frame.add_solid(walls,
                  {.position = {kMiddle, (top - kWallThickness) / 2, kBack / 2},
                   .scale = glm::vec3(kTimberScale)},
                  colours.frame);

  const float plank_height = top - 0.1F;
  for (int plank = 0; plank < kPlanks; ++plank) {
    const float x = (static_cast<float>(plank) + 0.5F) * kBoxWidth / kPlanks;
    const Pose pose{.position = {x, plank_height / 2 - 0.2F, kBack - kPlankSize.z / 2},
                    .scale = glm::vec3(1, plank_height / kPlankSize.y, 1) * kTimberScale,
                    .radians = {0, 0, plank % 2 == 1 ? kPi : 0}};
    frame.add_solid(Planks, pose, stained(kStains[plank]));
  }
  // A slim batten caps the planks. It is pale like them, so that it does not look like a lid.
  draw_shape(frame, Marks,
             {.centre = {kMiddle, top - 0.33F, kBack + 0.02F},
              .size = {kBoxWidth + kWallThickness, 0.2F},
              .colour = mix(colours.planks, colours.frame, 0.35F)});
  draw_shade(frame, colours.shadow, top);
}

void draw_obstacles(Frame& frame, const Stage& stage, std::span<const Obstacle> obstacles) {
  struct Coat {
    glm::vec2 shift;
    float inset;
    Colour colour;
    float blur = 0;
  };
  const BoxColours& colours = kBoxColours[stage.theme];
  const std::array coats{Coat{{0.1F, -0.15F}, 0, colours.shadow, 0.12F},
                         Coat{{0, 0}, 0, mix(colours.frame, kBlack, 0.28F)},
                         Coat{{-0.01F, 0.02F}, 0.05F, colours.frame},
                         Coat{{-0.05F, 0.07F}, 0.16F, mix(colours.frame, kWhite, 0.4F), 0.04F}};
  // Coat by coat, so that those which meet are one piece.
  for (const Coat& coat : coats) {
    for (const auto& [from, to, radius] : obstacles) {
      const float width = std::max(2 * (radius - coat.inset), 0.04F);
      draw_shape(frame, Marks,
                 {.centre = {(from + to) / 2.F + coat.shift, kBack + 0.05F},
                  .size = {glm::distance(from, to) + width, width},
                  .colour = coat.colour,
                  .corner = width,
                  .blur = coat.blur,
                  .radians = std::atan2(to.y - from.y, to.x - from.x)});
    }
  }
}

void draw_rail(Frame& frame, const Stage& stage) {
  draw_shape(frame, Marks,
             {.centre = {kMiddle, kHoldHeight, kBehind},
              .size = {kBoxWidth, 0.16F},
              .colour = kWhite.faded(kThemes[stage.theme].dark ? 0.22F : 0.75F),
              .corner = 0.08F});
}

void draw_next(Frame& frame, const Stage& stage, const Layout& layout, Piece next, float size) {
  const Rect panel = layout.next;
  const bool lying = panel.size().x > panel.size().y;
  const float half = std::min(panel.size().x, panel.size().y) / 2;
  const glm::vec2 ball{panel.high.x - half, panel.low.y + half};
  const glm::vec2 label = lying ? glm::vec2((panel.low.x + ball.x - half) / 2 + 0.18F, ball.y)
                                : glm::vec2(ball.x, panel.high.y - 0.6F);
  draw_panel(frame, stage, panel);
  draw_label(frame, stage, "hud.next", label,
             {.height = 0.38F,
              .max_width = (lying ? 1.8F : 1.45F) * half,
              .colour = ink_of(kThemes[stage.theme])});
  // Too small a window for true sizes, but a larger ball still looks larger.
  const float share = std::min(0.6F + 0.045F * static_cast<float>(next.exponent), 0.86F);
  draw_sphere(frame, stage,
              {.piece = next, .centre = ball, .radius = half * share * size, .shadow = false});
}

void draw_rack(Frame& frame, const Stage& stage, const Layout& layout, Discoveries made,
               float newest_size) {
  // A smaller ball needs all its room for its number.
  constexpr float kLeastRadiusForAFace = 0.65F;
  const Colour ink = ink_of(kThemes[stage.theme]);
  draw_panel(frame, stage, layout.rack);
  for (int index = 0; index < kGoal; ++index) {
    const Exponent exponent = 1 + index + std::max(made.in_run - kGoal, 0);
    const auto [centre, radius] = socket_at(layout, index);
    const bool awake = exponent <= made.in_run;
    if (exponent == made.in_run + 1) {
      draw_circle(frame, Marks, {centre, kBehind}, 1.04F * radius, glow_of(exponent),
                  0.1F * radius);
    }
    if (exponent >= made.in_run) {
      draw_circle(frame, Marks, {centre, kBehind}, radius, ink.faded(0.1F));
    }
    if (!awake && exponent > made.ever) {
      draw_label(
          frame, stage, text_of(exponent), centre,
          {.height = 0.62F * radius, .max_width = 1.45F * radius, .colour = ink.faded(0.8F)});
      continue;
    }
    Sphere ball{.piece = {exponent}, .centre = centre, .radius = radius, .shadow = false};
    ball.radius *= (awake ? 1 : 0.8F) * (exponent == made.in_run ? newest_size : 1);
    if (!awake && radius > kLeastRadiusForAFace) {
      ball.expression = Expression{.eyes_shut = 1};
    }
    draw_sphere(frame, stage, ball);
  }
}

void draw_discovery(Frame& frame, const Stage& stage, const Layout& layout,
                    const Showcase& showcase) {
  constexpr glm::vec2 kShown{kMiddle, 9.5F};
  constexpr float kOverThePile = 2.5F;
  const Exponent exponent = showcase.piece();
  const glm::vec2 home = layout.rack_columns > 0 && exponent > 0
                             ? socket_at(layout, std::min(exponent, kGoal) - 1).centre
                             : kShown;
  const std::optional<Showcase::Moment> moment =
      showcase.moment({.show = kShown, .home = home, .size = 3}, stage.calm);
  if (!moment) {
    return;
  }
  const Pose sun{.position = {moment->centre, kOverThePile}, .scale = glm::vec3(moment->size)};
  showcase.draw_rays(frame, Marks, sun.matrix(), glow_of(exponent).faded(moment->shine),
                     stage.calm);
  draw_sphere(frame, stage,
              {.piece = {exponent},
               .centre = moment->centre,
               .depth = kOverThePile + 0.1F,
               .radius = moment->size / 2,
               .lean = 2 * kPi * (1 - moment->risen),
               .expression = Expression{.cheer = 1},
               .shadow = false});
}

}  // namespace quintet::balls
