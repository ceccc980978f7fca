#include "games/balls/view/view.hpp"

#include <cmath>

#include "games/balls/view/furniture.hpp"
#include "games/balls/view/guides.hpp"
#include "games/balls/view/sphere.hpp"

namespace quintet::balls {
namespace {

constexpr float kNewHighestSeconds = 0.5F;
constexpr float kGloomSeconds = 0.9F;

}  // namespace

View::View(const Rules& rules, Feedback& feedback)
    : rules_(rules),
      controls_(rules),
      heap_(rules.box()),
      reactions_(rules.box(), effects_, feedback) {}

void View::show(std::span<const Event> events) {
  if (!events.empty() && events.front().kind == Event::Kind::Dropped) {
    heap_.follow_drop();
    hint_.clear();
  } else {
    heap_.follow_tick();
  }
  if (reactions_.react(events)) {
    new_highest_.start(kNewHighestSeconds);
  }
  if (!events.empty() && events.back().kind == Event::Kind::Ended) {
    controls_.let_go();
    hint_.clear();
    gloom_.start(kGloomSeconds);
  }
}

void View::gesture(const Gesture& gesture, Commands& commands) {
  controls_.gesture(gesture, commands);
}

void View::suggest(Command advice) {
  if (advice.verb == 0 && !rules_.over()) {
    const float x = static_cast<float>(advice.arguments[0]) / kAimSteps;
    hint_.show(within_walls(x, rules_.state().current));
    controls_.offer_aim(x);
  }
}

void View::advance(float seconds) {
  controls_.advance(seconds);
  heap_.advance(seconds);
  effects_.advance(seconds);
  hint_.advance(seconds);
  new_highest_.advance(seconds);
  gloom_.advance(seconds);
}

bool View::at_rest() const {
  return !controls_.sliding() && !heap_.running() && !effects_.running() && !hint_.running() &&
         !new_highest_.running() && !gloom_.running();
}

Framing View::framing() const {
  return {.bounds = layout_.bounds, .orthographic = true};
}

void View::draw(Frame& frame, const Stage& stage) const {
  const Box& box = rules_.box();
  draw_box(frame, stage);
  draw_rack(frame, stage, layout_, box.highest(), overshoot(new_highest_.progress()));
  draw_dead_line(frame, stage, box);
  heap_.draw(frame, stage, gloom_.progress());
  if (!empty_handed_) {
    draw_hand(frame, stage);
  }
  draw_countdown(frame, stage, box, layout_.countdown);
  effects_.draw(frame, stage, Sparkle, Captions);
}

/// The held ball swells into place as the last one falls clear, and is whole when it is ready.
void View::draw_hand(Frame& frame, const Stage& stage) const {
  const Rules::State& state = rules_.state();
  const bool reloading = state.reload_ticks > 0 && !rules_.over();
  const float ticks_left = static_cast<float>(state.reload_ticks) - heap_.blend(stage);
  const float reload =
      reloading ? 1 - ticks_left / static_cast<float>(rules_.tuning().reload_ticks) : 1;
  draw_next(frame, stage, layout_, state.next, overshoot(phase(reload, 0, 0.7F)));
  if (rules_.over()) {
    return;
  }
  draw_rail(frame, stage);
  if (!controls_.withdrawn()) {
    draw_aim(frame, stage, state.box, state.current, controls_.aim());
  }
  if (const std::optional<float>& x = hint_.move()) {
    draw_hint(frame, stage, state.box, state.current, *x, hint_.arrival());
  }
  draw_sphere(frame, stage,
              {.exponent = state.current,
               .centre = {controls_.aim(), kHoldHeight},
               .radius = radius_of(state.current) * overshoot(phase(reload, 0.45F, 1)),
               .shadow = false});
}

std::optional<Lesson> View::lesson() const {
  return Lesson{.by_touch = "balls.lesson-touch",
                .at_desk = "balls.lesson-desk",
                .from = {kMiddle - 2, 8.5F},
                .to = {kMiddle + 2, 8.5F},
                .label = {kMiddle, 4.6F}};
}

Hud View::hud() const {
  const Rules::State& state = rules_.state();
  Hud hud{.shown_score = state.score, .description = {"balls.count", state.box.count()}};
  if (!empty_handed_) {
    hud.description =
        Text("balls.holding", text_of(state.current), text_of(state.next)).then(hud.description);
  }
  if (const std::optional<float>& x = hint_.move()) {
    const Text share = Text::hundredths(std::lround(100 * *x / kBoxWidth));
    hud.description = Text("balls.hint", share).then(hud.description);
  }
  if (state.box.ticks_over() >= kTicksBeforeAlarm) {
    hud.description = Text("balls.over-the-line").then(hud.description);
    hud.alarm = true;
  }
  if (controls_.withdrawn()) {
    hud.status = kLetGoToCancel;
  }
  return hud;
}

Text View::explain_ending() const {
  const Box& box = rules_.box();
  return {"balls.ending", text_of(box.ball(box.offender().value_or(0)).exponent)};
}

}  // namespace quintet::balls
