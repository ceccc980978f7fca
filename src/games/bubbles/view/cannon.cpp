#include "games/bubbles/view/cannon.hpp"

#include "games/bubbles/view/bubble.hpp"
#include "games/bubbles/view/palette.hpp"
#include "stage/shape.hpp"

namespace quintet::bubbles {
namespace {

constexpr float kRecoilSeconds = 0.36F;
constexpr float kHopSeconds = 0.24F;
constexpr float kRecolourSeconds = 0.6F;
constexpr float kCheerSeconds = 0.9F;

/// Depths, from the back: the turret's middle, the face, and the queued bubbles.
constexpr float kTurretDepth = 0.9F;
constexpr float kFaceDepth = 1.75F;
constexpr float kQueueDepth = 2;

constexpr float kFaceHeight = -1.42F;

float radians_of(Angle angle) {
  return static_cast<float>(angle) * kPi / (180 * kTenthsInDegree);
}

void draw_stroke(Frame& frame, glm::vec3 centre, glm::vec2 size, float radians, Colour colour) {
  draw_shape(frame, Marks,
             {.centre = centre, .size = size, .colour = colour, .corner = 1, .radians = radians});
}

/// A cog that turns with the barrel, half hidden behind the body.
void draw_cog(Frame& frame, glm::vec2 centre, float radians, Colour colour) {
  constexpr int kToothPairs = 4;
  for (int pair = 0; pair < kToothPairs; ++pair) {
    draw_shape(frame, Marks,
               {.centre = {centre, kFront},
                .size = {1.3F, 0.28F},
                .colour = colour,
                .corner = 0.08F,
                .radians = radians + kPi * static_cast<float>(pair) / kToothPairs});
  }
  draw_disc(frame, {centre, kFront}, 1.02F, colour);
  draw_disc(frame, {centre, kFront}, 0.7F, mix(colour, kWhite, 0.45F), 0.12F);
}

/// Two strokes that meet at the top (a happy eye), or with `crossed` in the middle.
void draw_shut_eye(Frame& frame, glm::vec3 centre, bool crossed) {
  for (const float side : {-1.F, 1.F}) {
    const glm::vec3 offset{crossed ? 0 : 0.11F * side, 0, 0};
    draw_stroke(frame, centre + offset, {crossed ? 0.52F : 0.42F, 0.13F}, -side * kPi / 4, kInk);
  }
}

}  // namespace

void Cannon::turn_to(Angle angle) {
  radians_.aim(radians_of(angle));
}

void Cannon::fire(Angle angle) {
  radians_.jump(radians_of(angle));
  recoil_.start(kRecoilSeconds);
  hop_.start(kHopSeconds);
  swapping_ = false;
  recolouring_ = {};
}

void Cannon::swap() {
  hop_.start(kHopSeconds);
  swapping_ = true;
  recolouring_ = {};
}

void Cannon::recolour(Hue old) {
  old_hue_ = old;
  recolouring_.start(kRecolourSeconds);
}

void Cannon::cheer() {
  cheer_.start(kCheerSeconds);
}

void Cannon::advance(float seconds) {
  radians_.advance(seconds);
  for (Tween* tween : {&recoil_, &cheer_, &hop_, &recolouring_}) {
    tween->advance(seconds);
  }
}

bool Cannon::running() const {
  return radians_.running() || recoil_.running() || cheer_.running() || hop_.running() ||
         recolouring_.running();
}

void Cannon::draw(Frame& frame, const Stage& stage, Mood mood) const {
  const Paintwork& paint = kPaintwork[stage.theme];
  for (const float side : {-1.F, 1.F}) {
    draw_cog(frame, {1.25F * side, -0.72F}, 2 * side * radians_.value(), rgb(0x7f93c2));
  }
  draw_barrel(frame, stage);
  frame.add_solid(Domes, {.position = {0, 0, kTurretDepth}, .scale = {1.74F, 1.74F, 1}},
                  paint.body);
  draw_disc(frame, {0, 0, kTurretDepth}, 1.8F, mix(paint.body, kInk, 0.35F), 0.08F);
  draw_disc(frame, {0, 0, kTurretDepth + 0.52F}, 1.24F, kInk);
  frame.add_solid(Parts, {.position = {0, kFaceHeight, 1.1F}, .scale = {2.9F, 1.5F, 1.2F}},
                  paint.body);
  draw_face(frame, mood);

  draw_disc(frame, {kNextPlace, kFront}, 1.24F, kInk);
  stage.font.draw(frame, Labels, "bubbles.swap",
                  Pose{.position = {kNextPlace.x - 1.6F, kNextPlace.y, kFront}}.matrix(),
                  {.height = 0.36F, .max_width = 1.6F, .colour = paint.label});
}

void Cannon::draw_barrel(Frame& frame, const Stage& stage) const {
  const Paintwork& paint = kPaintwork[stage.theme];
  const float kick = wobble(recoil_.progress());
  const Pose mount{.position = {0, 0, 0.25F},
                   .scale = {1 + 0.16F * kick, 1 - 0.3F * kick, 1},
                   .radians = {0, 0, -radians_.value()}};
  const glm::mat4 barrel = mount.matrix();
  frame.add_solid(Parts, {.position = {0, 0.85F, 0}, .scale = {1.08F, 1.5F, 0.9F}}, paint.trim,
                  barrel);
  frame.add_solid(Parts, {.position = {0, 1.52F, 0.05F}, .scale = {1.36F, 0.46F, 1}}, paint.body,
                  barrel);
}

void Cannon::draw_face(Frame& frame, Mood mood) const {
  const bool beaming = cheer_.running() && mood != Mood::Beaten;
  const glm::vec3 gaze =
      0.12F * glm::vec3(std::sin(radians_.value()), std::cos(radians_.value()), 0);
  for (const float side : {-1.F, 1.F}) {
    const glm::vec3 eye{0.62F * side, kFaceHeight + 0.1F, kFaceDepth};
    draw_stroke(frame, eye + glm::vec3(0.4F * side, -0.42F, 0), {0.4F, 0.22F}, 0,
                rgb(0xff5c7a, 0.7F));
    if (beaming || mood == Mood::Beaten) {
      draw_shut_eye(frame, eye, !beaming);
      continue;
    }
    draw_disc(frame, eye, 0.76F, kInk);
    draw_disc(frame, eye, 0.64F, kWhite);
    draw_disc(frame, eye + gaze, mood == Mood::Worried ? 0.26F : 0.42F, kInk);
    draw_disc(frame, eye + gaze + glm::vec3(-0.06F, 0.07F, 0), 0.14F, kWhite);
  }

  const glm::vec3 mouth{0, kFaceHeight - 0.36F, kFaceDepth};
  if (mood != Mood::Content && !beaming) {
    draw_disc(frame, mouth, 0.32F, kInk);
    return;
  }
  const float width = beaming ? 1.4F : 1;
  draw_stroke(frame, mouth - glm::vec3(0, 0.05F, 0), {0.26F * width, 0.11F * width}, 0, kInk);
  for (const float side : {-1.F, 1.F}) {
    draw_stroke(frame, mouth + glm::vec3(0.14F * side * width, 0, 0),
                glm::vec2(0.26F, 0.11F) * width, 0.7F * side, kInk);
  }
}

void Cannon::draw_queue(Frame& frame, const Stage& stage, Hue current, Hue next) const {
  const float way = ease_out(hop_.progress());
  const glm::vec2 arc{0, 3 * way * (1 - way)};
  const float change = recolouring_.progress();
  const bool changed = change >= 0.3F;
  draw_bubble(
      frame, stage,
      {.hue = changed ? current : old_hue_,
       .centre = {kNextPlace * (1 - way) + arc, kQueueDepth + 0.6F},
       .diameter = changed ? overshoot(phase(change, 0.3F, 0.8F)) : 1 - phase(change, 0, 0.3F)});
  draw_bubble(
      frame, stage,
      {.hue = next,
       .centre = swapping_ && hop_.running() ? glm::vec3(kNextPlace * way - arc, kQueueDepth)
                                             : glm::vec3(kNextPlace, kFront),
       .diameter = swapping_ ? 1 : overshoot(phase(hop_.progress(), 0.3F, 1))});
}

}  // namespace quintet::bubbles
