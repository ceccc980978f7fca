#include "games/tetra/view/cabinet.hpp"

#include "games/tetra/view/cubes.hpp"
#include "games/tetra/view/palette.hpp"
#include "stage/motion.hpp"
#include "stage/shape.hpp"

namespace quintet::tetra {
namespace {

constexpr float kFrameWidth = 0.16F;
constexpr float kDisplayDepth = 0.7F;
constexpr Rect kInside{.high = {kColumns, kWellRows}};

void draw_prism(Frame& frame, Rect face, float depth, Colour colour) {
  constexpr float kProud = 0.1F;
  const Pose pose{.position = {face.centre(), kProud - depth / 2}, .scale = {face.size(), depth}};
  frame.add_solid(Prisms, pose, colour);
}

/// Two posts and a sill round `inside`.
void draw_trough(Frame& frame, Rect inside, float width, float depth, Colour colour) {
  const auto [low, high] = inside;
  draw_prism(frame, {{low.x - width, low.y}, {low.x, high.y}}, depth, colour);
  draw_prism(frame, {{high.x, low.y}, {high.x + width, high.y}}, depth, colour);
  draw_prism(frame, {low - width, {high.x + width, low.y}}, depth, colour);
}

void write(Frame& frame, const Stage& stage, const Text& text, const Pose& pose, float height,
           float max_width) {
  stage.font.draw(
      frame, Labels, text, pose.matrix(),
      {.height = height, .max_width = max_width, .colour = kFrameColours[stage.theme].ink});
}

/// Returns the part that is left under the heading.
Rect draw_display(Frame& frame, const Stage& stage, Rect box, TextId heading) {
  const FrameColours& colours = kFrameColours[stage.theme];
  draw_trough(frame, box, kFrameWidth, kDisplayDepth, colours.prism);
  draw_prism(frame, {{box.low.x - kFrameWidth, box.high.y}, box.high + kFrameWidth}, kDisplayDepth,
             colours.prism);
  draw_shape(frame, Marks,
             {.centre = {box.centre(), 0.11F - kDisplayDepth},
              .size = box.size() + kFrameWidth,
              .colour = colours.wall});

  const float strip = 0.3F * box.size().x;
  write(frame, stage, heading, {.position = {box.centre().x, box.high.y - 0.55F * strip, 0}},
        0.46F * strip, box.size().x);
  return {.low = box.low, .high = box.high - glm::vec2(0, strip)};
}

void draw_in_display(Frame& frame, Kind kind, glm::vec2 centre, float scale, Colour colour) {
  draw_loose_piece(frame, kind, {.position = {centre, -0.1F}, .scale = glm::vec3(scale)}, colour);
}

}  // namespace

void draw_border(Frame& frame, const Stage& stage, float alarm) {
  const FrameColours& colours = kFrameColours[stage.theme];
  draw_trough(frame, kInside, kWallWidth, 0.12F - kBackWall, mix(colours.prism, kDanger, alarm));

  const Shape wall{
      .centre = {kInside.centre(), kBackWall}, .size = kInside.size(), .colour = colours.wall};
  draw_shape(frame, Marks, wall);
  frame.add_solid(Shadows, {.position = wall.centre, .scale = {wall.size, 1}});
}

void draw_grid(Frame& frame, const Stage& stage) {
  constexpr float kLineWidth = 0.09F;
  const FrameColours& colours = kFrameColours[stage.theme];
  const auto line = [&](glm::vec2 centre, glm::vec2 size) {
    draw_shape(frame, Marks, {.centre = {centre, kBackWall}, .size = size, .colour = colours.grid});
  };
  for (int x = 1; x < kColumns; ++x) {
    line({x, kInside.centre().y}, {kLineWidth, kWellRows});
  }
  for (int y = 1; y < kWellRows; ++y) {
    line({kInside.centre().x, y}, {kColumns, kLineWidth});
  }
}

void draw_displays(Frame& frame, const Stage& stage, const Layout& layout,
                   const Rules::State& state, int previews, const DisplayMotion& motion) {
  const float width = layout.hold.size().x;
  const float scale = 0.21F * width;

  const Rect hold = draw_display(frame, stage, layout.hold, "tetra.hold");
  if (state.held) {
    const Colour colour = mix(colour_of(*state.held), colour_of('#'), state.hold_used ? 0.75F : 0);
    draw_in_display(frame, *state.held, hold.centre(),
                    scale * (0.4F + 0.6F * overshoot(motion.hold)), colour);
  }

  Rect box = layout.next;
  box.low.y -= layout.preview_pitch * static_cast<float>(previews);
  const Rect next = draw_display(frame, stage, box, "hud.next");
  // The pieces rise into their places, and the last one grows into its own.
  const float lag = 1 - ease_out(motion.next);
  for (int index = 0; index < previews; ++index) {
    const bool last = index == previews - 1;
    const float place = static_cast<float>(index) + 0.5F + (last ? 0 : lag);
    const Kind kind = state.queue[index];
    draw_in_display(frame, kind, {next.centre().x, next.high.y - place * layout.preview_pitch},
                    scale * (last ? 1 - 0.9F * lag : 1), colour_of(kind));
  }

  // Beside the number of a journey's level, this one would only confuse.
  if (state.setup || state.versus()) {
    return;
  }
  const Rect level = draw_display(frame, stage, layout.level, "tetra.level");
  const Pose digits{.position = {level.centre(), 0},
                    .scale = glm::vec3(1 + 0.6F * wobble(motion.level))};
  write(frame, stage, Text::verbatim(std::to_string(state.level)), digits, 0.34F * width,
        0.85F * width);
}

void draw_compass(Frame& frame, const Stage& stage, const Layout& layout, glm::vec2 pan) {
  const Rect window = draw_display(frame, stage, layout.compass, "tetra.view");
  frame.add_solid(Cubes,
                  {.position = {window.centre(), 0},
                   .scale = glm::vec3(0.55F * window.size().y),
                   .radians = {0.45F + 0.6F * pan.y, -0.55F - 0.6F * pan.x, 0}},
                  kFrameColours[stage.theme].prism);
}

void draw_countdown(Frame& frame, const Stage& stage, int seconds) {
  const Pose pose{.position = {kColumns / 2.F, 0.62F * kWellRows, kBackWall}};
  stage.font.draw_number(frame, Labels, std::to_string(seconds), pose.matrix(),
                         {.height = 5, .max_width = kColumns - 1, .colour = kDanger.faded(0.45F)});
}

}  // namespace quintet::tetra
