#include "games/balls/view/view.hpp"

#include <cmath>

#include "games/balls/view/combo_reactions.hpp"
#include "games/balls/view/furniture.hpp"
#include "games/balls/view/guides.hpp"
#include "games/balls/view/sphere.hpp"
#include "games/balls/view/words.hpp"

namespace quintet::balls {
namespace {

constexpr float kNewHighestSeconds = 0.5F;
constexpr float kGloomSeconds = 0.9F;
constexpr float kLineHalfLifeSeconds = 0.09F;

}  // namespace

View::View(const Rules& rules, Feedback& feedback)
    : rules_(rules),
      controls_(rules),
      heap_(rules.box()),
      feedback_(feedback),
      reactions_(rules.box(), effects_, showcase_, feedback),
      line_(rules.box().line(), kLineHalfLifeSeconds) {}

void View::show(std::span<const Event> events) {
  if (!events.empty() && events.front().kind == Event::Kind::Dropped) {
    momentum_.note_move();
    heap_.follow_drop();
    hint_.clear();
  } else {
    heap_.follow_tick();
  }
  if (!events.empty() && events.front().kind == Event::Kind::Shaken) {
    escapes_.begin(events);
    hint_.clear();
  }
  if (const ComboPlay* combo = rules_.combo()) {
    react_in_combo(events, *combo, effects_, feedback_);
    line_.aim(rules_.box().line());
  }
  if (std::ranges::contains(events, Event::Kind::Merged, &Event::kind)) {
    momentum_.note_score();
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
  if (advice == kShake && rules_.can_shake()) {
    hint_.show(advice);
  } else if (advice.verb == 0 && !rules_.over()) {
    hint_.show(advice);
    controls_.offer_aim(aim_of(advice));
  }
}

std::optional<float> View::hinted_aim() const {
  const std::optional<Command>& advice = hint_.move();
  if (!advice || advice == kShake) {
    return std::nullopt;
  }
  return within_walls(aim_of(*advice), rules_.state().current.exponent);
}

void View::advance(float seconds) {
  controls_.advance(seconds);
  heap_.advance(seconds);
  escapes_.advance(seconds);
  line_.advance(seconds);
  effects_.advance(seconds);
  showcase_.advance(seconds);
  hint_.advance(seconds);
  // A discovery's socket waits for it to come.
  new_highest_.advance(showcase_.running() ? 0 : seconds);
  gloom_.advance(seconds);
}

bool View::at_rest() const {
  return !controls_.sliding() && !heap_.running() && !effects_.running() && !hint_.running() &&
         !escapes_.running() && !showcase_.running() && !line_.running() &&
         !new_highest_.running() && !gloom_.running();
}

Framing View::framing() const {
  return {.bounds = layout_.bounds, .orthographic = true};
}

void View::draw(Frame& frame, const Stage& stage) const {
  const Box& box = rules_.box();
  draw_box(frame, stage);
  if (layout_.rack_columns > 0) {
    draw_rack(frame, stage, layout_, {.in_run = box.highest(), .ever = reactions_.collected()},
              overshoot(new_highest_.progress()));
  }
  draw_dead_line(frame, stage, box, line_.value());
  draw_obstacles(frame, stage, box.pile().obstacles);
  heap_.draw(frame, stage, {{controls_.aim(), kHoldHeight}, rules_.state().current},
             stage.trophy ? 0 : gloom_.progress());
  escapes_.draw(frame, stage);
  if (!empty_handed_) {
    draw_hand(frame, stage);
  }
  draw_discovery(frame, stage, layout_, showcase_);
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
  if (rules_.over() || stage.trophy) {
    return;
  }
  draw_rail(frame, stage);
  if (!controls_.withdrawn()) {
    draw_aim(frame, stage, state.box, state.current, controls_.aim());
  }
  if (const std::optional<float> x = hinted_aim()) {
    draw_hint(frame, stage, state.box, state.current.exponent, *x, hint_.arrival());
  }
  if (state.combo) {
    draw_coming_line(frame, stage, state.box, *state.combo);
  }
  if (rules_.can_shake()) {
    draw_buried(frame, stage, state.box,
                hints_at_shake() ? std::optional(hint_.arrival()) : std::nullopt);
  }
  draw_sphere(frame, stage,
              {.piece = state.current,
               .centre = {controls_.aim(), kHoldHeight},
               .radius = radius_of(state.current.exponent) * overshoot(phase(reload, 0.45F, 1)),
               .expression = Expression{.gaze = {0, -1}, .cheer = kContentCheer},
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
        Text("balls.holding", name_of(state.current), name_of(state.next)).then(hud.description);
  }
  if (state.combo) {
    add_combo_readout(hud, rules_, *state.combo);
    hud.buttons[0].enabled = rules_.can_shake() && !empty_handed_;
  }
  constexpr float kCrowdedShare = 0.85F;
  hud.in_danger = state.box.top() > kCrowdedShare * state.box.line();
  hud.on_a_streak = momentum_.on_a_streak();
  if (hints_at_shake()) {
    hud.status = "balls.hint-shake";
  }
  if (const std::optional<float> x = hinted_aim()) {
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
  const Piece piece = box.ball(box.offender().value_or(0)).piece();
  return piece.numbered() ? Text("balls.ending", name_of(piece)) : "balls.ending-special";
}

}  // namespace quintet::balls
