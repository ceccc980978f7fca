#include "games/tetra/view/cabinet.hpp"

#include "games/tetra/view/cubes.hpp"
#include "games/tetra/view/palette.hpp"
#include "games/tetra/view/slab.hpp"
#include "stage/motion.hpp"
#include "stage/shape.hpp"

namespace quintet::tetra {
namespace {

constexpr float kShelfThickness = 0.16F;

void draw_prism(Frame& frame, const Stage& stage, Rect face, float depth, Colour colour) {
  draw_slab(frame, stage,
            {.face = face,
             .back = -depth,
             .colour = mix(colour, kWhite, 0.12F),
             .haze = mix(colour, kBlack, 0.1F)});
}

void write(Frame& frame, const Stage& stage, const Text& text, glm::vec2 centre,
           const TextStyle& style) {
  stage.font.draw(frame, Labels, text, Pose{.position = {centre, 0.02F}}.matrix(), style);
}

/// An alcove between a shelf and a lintel, which bears the heading. Returns what is between them.
Rect draw_display(Frame& frame, const Stage& stage, const Layout& layout, Rect box,
                  TextId heading) {
  const FrameColours& colours = kFrameColours[stage.theme];
  const Rect lintel{{box.low.x, box.high.y - layout.heading_height}, box.high};
  const Rect inside{{box.low.x, box.low.y + kShelfThickness}, {box.high.x, lintel.low.y}};
  draw_prism(frame, stage, lintel, kDisplayDepth, colours.prism);
  draw_prism(frame, stage, {box.low, {box.high.x, inside.low.y}}, kDisplayDepth, colours.prism);
  draw_slab(frame, stage,
            {.face = inside,
             .front = -0.7F * kDisplayDepth,
             .back = -kDisplayDepth,
             .colour = colours.wall,
             .haze = mix(colours.wall, colours.prism, 0.22F)});
  write(frame, stage, heading, lintel.centre(),
        {.height = 0.5F * layout.heading_height,
         .max_width = 0.9F * box.size().x,
         .colour = colours.heading});
  // The shelf's top hides some of it.
  return {inside.low + glm::vec2(0, 0.2F), inside.high};
}

void draw_in_display(Frame& frame, Kind kind, glm::vec2 centre, float scale, Colour colour) {
  draw_loose_piece(frame, kind, {.position = {centre - 0.1F * scale, 0}, .scale = glm::vec3(scale)},
                   colour);
}

}  // namespace

void draw_border(Frame& frame, const Stage& stage, float alarm, std::optional<Rect> meter) {
  const Colour colour = mix(kFrameColours[stage.theme].prism, kDanger, alarm);
  for (const Rect post : {meter.value_or(Rect{{-kPostWidth, 0}, {0, kWellRows}}),
                          Rect{{kColumns, 0}, {kColumns + kPostWidth, kWellRows}}}) {
    draw_prism(frame, stage, post, kPostDepth, colour);
  }
}

void draw_grid(Frame& frame, const Stage& stage) {
  constexpr float kLineWidth = 0.08F;
  const Colour colour = kFrameColours[stage.theme].grid;
  for (int x = 1; x < kColumns; ++x) {
    draw_shape(frame, Marks,
               {.centre = {x, kWellRows / 2.F, kGlass},
                .size = {kLineWidth, kWellRows},
                .colour = colour});
  }
  for (int y = 1; y <= kWellRows; ++y) {
    draw_shape(frame, Marks,
               {.centre = {kColumns / 2.F, y, kGlass},
                .size = {kColumns, kLineWidth},
                .colour = colour.faded(y == kWellRows ? 3 : 0.6F)});
  }
}

void draw_displays(Frame& frame, const Stage& stage, const Layout& layout,
                   const Rules::State& state, int previews, const DisplayMotion& motion) {
  const float scale = layout.preview_scale;

  const Rect hold = draw_display(frame, stage, layout, layout.hold, "tetra.hold");
  if (state.held) {
    const Colour colour = mix(colour_of(*state.held), colour_of('#'), state.hold_used ? 0.75F : 0);
    draw_in_display(frame, *state.held, hold.centre(),
                    scale * (0.4F + 0.6F * overshoot(motion.hold)), colour);
  }

  Rect box = layout.next;
  box.low.y -= layout.preview_pitch * static_cast<float>(previews);
  const Rect next = draw_display(frame, stage, layout, box, "hud.next");
  // The pieces rise into their places, and the last one grows into its own.
  const float lag = 1 - ease_out(motion.next);
  for (int index = 0; index < previews; ++index) {
    const bool last = index == previews - 1;
    const float place = static_cast<float>(index) + 0.5F + (last ? 0 : lag);
    const Kind kind = state.queue[index];
    draw_in_display(frame, kind,
                    {next.centre().x, next.high.y - 0.05F - place * layout.preview_pitch},
                    scale * (last ? 1 - 0.9F * lag : 1), colour_of(kind));
  }

  // Beside the number of a journey's level, this one would only confuse.
  if (state.setup || state.versus()) {
    return;
  }
  const Rect level = draw_display(frame, stage, layout, layout.level, "tetra.level");
  write(frame, stage, Text::verbatim(std::to_string(state.level)), level.centre(),
        {.height = 0.6F * level.size().y * (1 + 0.6F * wobble(motion.level)),
         .max_width = 0.85F * level.size().x,
         .colour = kFrameColours[stage.theme].ink});
}

void draw_compass(Frame& frame, const Stage& stage, const Layout& layout, glm::vec2 pan) {
  const Rect window = draw_display(frame, stage, layout, layout.compass, "tetra.view");
  frame.add_solid(Cubes,
                  {.position = {window.centre(), 0},
                   .scale = glm::vec3(0.55F * window.size().y),
                   .radians = {0.45F + 0.6F * pan.y, -0.55F - 0.6F * pan.x, 0}},
                  kFrameColours[stage.theme].prism);
}

void draw_countdown(Frame& frame, const Stage& stage, int seconds) {
  const Pose pose{.position = {kColumns / 2.F, 0.6F * kWellRows, -1}};
  stage.font.draw_number(frame, Labels, std::to_string(seconds), pose.matrix(),
                         {.height = 5, .max_width = kColumns - 1, .colour = kDanger.faded(0.45F)});
}

}  // namespace quintet::tetra
