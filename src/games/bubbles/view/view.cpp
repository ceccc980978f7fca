#include "games/bubbles/view/view.hpp"

#include <algorithm>

#include "games/bubbles/view/cabinet.hpp"
#include "games/bubbles/view/guide.hpp"
#include "games/bubbles/view/palette.hpp"
#include "games/bubbles/view/readout.hpp"
#include "stage/aiming_drag.hpp"

namespace quintet::bubbles {
namespace {

using Kind = Event::Kind;

/// The guide fades back in after a shot: more slowly after a match, while the way clears.
constexpr float kGuideSeconds = 0.2F;
constexpr float kGuideAfterMatchSeconds = 0.55F;
constexpr float kHintSeconds = 0.7F;

/// The share of a new round's entrance that is left for the old one's bubbles to fall clear.
constexpr float kRoundPause = 0.58F;

/// In Versus a fresh board comes at once, since the other player does not wait.
constexpr float kVersusPause = 0.2F;
constexpr float kVersusEntranceSeconds = 0.7F;

/// More than one shot and the ticks of its flight can report.
constexpr std::size_t kMostHeldBack = 8;

/// The line is near enough for one drop and one careless shot to cross it.
bool in_danger(const Rules::State& state) {
  return state.board.rows_to_spare() <= 1;
}

/// Whether it has nothing to do with a shot that is in flight.
bool cannot_wait(const Event& event) {
  return event.kind == Kind::SecondPassed || event.kind == Kind::Aimed ||
         event.kind == Kind::Threatened;
}

}  // namespace

View::View(const Rules& rules, Feedback& feedback)
    : rules_(rules),
      shown_(rules.state()),
      ahead_(rules.state()),
      cluster_(kTop, rules.board().drops()),
      reactions_(effects_, feedback),
      combo_reactions_(effects_, feedback) {
  held_back_.reserve(kMostHeldBack);
}

void View::show(std::span<const Event> events) {
  if (!events.empty() && (events[0].kind == Kind::Shot || events[0].kind == Kind::Swapped)) {
    land();
  }
  ahead_ = rules_.state();
  for (const Event& event : events) {
    if (event.kind == Kind::Shot) {
      launch(event);
    } else if (flying() && !cannot_wait(event)) {
      held_back_.push_back(event);
    } else {
      play(event);
    }
  }
  if (!flying()) {
    shown_ = ahead_;
  }
}

void View::launch(const Event& shot) {
  held_back_.push_back(shot);
  flyer_.launch(shot.flight, shot.hue);
  forget_hint();
  cluster_.finish_entering();
  swing_.jump(static_cast<float>(shot.flight.angle));
  cannon_.fire(shot.flight.angle);
  reactions_.fired(shot);
}

void View::fly(float seconds) {
  flyer_.advance(seconds);
  while (const std::optional<glm::vec2> place = flyer_.take_bounce()) {
    reactions_.bounced(*place);
  }
  if (flyer_.arrived()) {
    land();
  }
}

void View::land() {
  for (const Event& event : held_back_) {
    play(event);
  }
  held_back_.clear();
  shown_ = ahead_;
}

void View::play(const Event& event) {
  const bool lamp_out = event.kind == Kind::Shot && event.outcome.lamp_out;
  if ((lamp_out || event.kind == Kind::SecondPassed) && drop_is_near(ahead_) && !ahead_.lost()) {
    cluster_.tremble();
    reactions_.warned();
  }
  switch (event.kind) {
    case Kind::Shot:
      momentum_.note_move(event.outcome.match.popped.count() > 0);
      play_landing(event);
      break;
    case Kind::Swapped:
      cannon_.swap();
      reactions_.swapped();
      break;
    case Kind::Cleared:
      play_clearing(event.outcome);
      break;
    case Kind::Lowered:
      forget_hint();
      cluster_.move_ceiling(ahead_.board.drops());
      cluster_.tremble();
      reactions_.lowered(ahead_.board);
      break;
    case Kind::Recoloured:
      cannon_.recolour(event.hue);
      reactions_.recoloured(ahead_.current);
      break;
    case Kind::Ended:
      controls_.let_go();
      cluster_.mourn();
      reactions_.ended();
      break;
    case Kind::Aimed:
      swing_.aim(static_cast<float>(event.flight.angle));
      break;
    case Kind::Threatened:
      if (threat_.grow()) {
        reactions_.threatened();
      }
      break;
    case Kind::Pelted:
      cluster_.pelt(event.cells);
      reactions_.pelted(event.cells.count());
      break;
    case Kind::SecondPassed:
      break;
  }
}

void View::play_clearing(const Outcome& outcome) {
  if (ahead_.is_versus()) {
    cluster_.enter(kVersusPause, kVersusEntranceSeconds);
    reactions_.cleared_in_versus();
    return;
  }
  cluster_.move_ceiling(ahead_.board.drops());
  cluster_.enter(kRoundPause);
  reactions_.cleared(outcome.clear_points, ahead_.round);
  combo_reactions_.cleared(outcome.spare_shots);
}

void View::play_landing(const Event& shot) {
  const bool popped = shot.outcome.match.made();
  const int rings = popped ? debris_.scatter(shot) : 0;
  cluster_.jolt(shot);
  guide_entrance_.start(popped ? kGuideAfterMatchSeconds : kGuideSeconds);
  if (ahead_.is_combo()) {
    combo_reactions_.landed(shot, meter_of(ahead_));
  } else {
    reactions_.landed(shot, rings);
  }
  if (popped && ahead_.is_versus()) {
    reactions_.attacked(shot);
  } else if (popped) {
    reactions_.scored(shot);
  }
  if (popped) {
    cannon_.cheer();
  }
  if (shot.hue == Hue::Bomb) {
    cluster_.tremble();
  }
}

void View::suggest(Command advice) {
  if (advice.verb != Shoot || rules_.over()) {
    return;
  }
  land();
  cluster_.finish_entering();
  controls_.follow_hint(advice.arguments[0]);
  hint_.show({.flight = trace(shown_.board, controls_.aim()),
              .hue = advice.arguments[1] != 0 ? shown_.next : shown_.current},
             kHintSeconds);
  steer();
}

void View::forget_hint() {
  hint_.clear();
  controls_.forget_hint();
}

void View::gesture(const Gesture& gesture, Commands& commands) {
  if (gesture.phase == Gesture::Phase::Press) {
    guide_entrance_ = {};
  }
  controls_.gesture(gesture, commands);
  withhold_blind_moves(commands);
  steer();
}

bool View::key(const Key& key, Commands& commands) {
  const bool used = controls_.key(key, commands);
  withhold_blind_moves(commands);
  steer();
  return used;
}

bool View::is_between_boards() const {
  return !ahead_.is_versus() &&
         (cluster_.entering() || std::ranges::contains(held_back_, Kind::Cleared, &Event::kind));
}

void View::withhold_blind_moves(Commands& commands) const {
  if (is_between_boards()) {
    commands.clear();
  }
}

void View::steer() {
  cannon_.turn_to(spectated_ ? static_cast<Angle>(swing_.value()) : controls_.aim());
}

void View::advance(float seconds) {
  controls_.advance(seconds);
  swing_.advance(seconds);
  threat_.advance(seconds);
  cluster_.advance(seconds);
  effects_.advance(seconds);
  debris_.advance(seconds);
  hint_.advance(seconds);
  guide_entrance_.advance(seconds);
  if (flying()) {
    fly(seconds);
  }
  // The barrel follows a shot until it has landed, unless a rival is already aiming the next.
  if (!flying() || spectated_) {
    steer();
  }
  cannon_.advance(seconds);
}

bool View::at_rest() const {
  return !flying() && !controls_.turning() && !cannon_.running() && !cluster_.running() &&
         !debris_.running() && !effects_.running() && !hint_.running() &&
         !guide_entrance_.running() && !swing_.running() && !threat_.running();
}

Framing View::framing() const {
  return {.bounds = small_ ? kMiniature : kScenery.bounds, .orthographic = true};
}

void View::draw(Frame& frame, const Stage& stage) const {
  if (small_) {
    draw_miniature(frame, stage);
    return;
  }
  draw_cabinet(frame, stage, kTop);
  draw_danger_line(frame, in_danger(shown_) && !stage.trophy);
  if (shown_.is_versus()) {
    draw_rack(frame, stage, waiting(), threat_.swell(stage.calm));
  } else {
    draw_gauge(frame, stage, shown_);
  }
  cluster_.draw(frame, stage, shown_.board, drop_is_near(shown_) && !stage.trophy);
  if (flying()) {
    flyer_.draw(frame, stage);
  } else if (!shown_.lost() && !cluster_.entering() && !spectated_ && !stage.trophy) {
    draw_aim(frame, stage);
  }
  draw_cannon(frame, stage);
  debris_.draw(frame, stage);
  effects_.draw(frame, stage, Sparkle, Captions);
}

/// What a shot in flight will cancel or set off still waits, but new attack shows at once.
Waiting View::waiting() const {
  const Versus& versus = shown_.versus;
  const auto since = static_cast<int>(ahead_.versus.received - versus.received);
  return {.all = versus.inbox.waiting() + since, .ripe = versus.inbox.ripe()};
}

void View::draw_miniature(Frame& frame, const Stage& stage) const {
  draw_miniature_plate(frame, stage);
  draw_miniature_rack(frame, waiting());
  cluster_.draw_bubbles(frame, stage, shown_.board);
  if (flying()) {
    flyer_.draw(frame, stage);
  }
  debris_.draw(frame, stage);
}

void View::draw_aim(Frame& frame, const Stage& stage) const {
  const Board& board = shown_.board;
  const std::optional<Advice>& advice = hint_.move();
  if (advice) {
    draw_hint(frame, stage, board, advice->flight, advice->hue, hint_.arrival());
    if (advice->hue != shown_.current) {
      draw_swap_cue(frame, stage, hint_.arrival());
    }
  }
  const bool on_hint = advice && advice->flight.angle == controls_.aim();
  if (on_hint) {
    draw_preview(frame, stage, shown_, advice->flight, advice->hue, hint_.arrival());
  } else if (!controls_.holding_fire()) {
    const Flight flight = trace(board, controls_.aim());
    const float opacity = ease_in(guide_entrance_.progress());
    draw_guide(frame, stage, board, flight, shown_.current, opacity);
    draw_preview(frame, stage, shown_, flight, shown_.current, opacity);
  }
}

void View::draw_cannon(Frame& frame, const Stage& stage) const {
  using Mood = Cannon::Mood;
  const Mood alive = in_danger(shown_) ? Mood::Worried : Mood::Content;
  const Mood mood = shown_.lost() ? Mood::Beaten : alive;
  cannon_.draw(frame, stage, stage.trophy ? Mood::Content : mood);
  // A colour that the shot in flight will kill is still loaded until it has.
  const auto doomed = std::ranges::find(held_back_, Kind::Recoloured, &Event::kind);
  cannon_.draw_queue(frame, stage, doomed == held_back_.end() ? ahead_.current : doomed->hue,
                     ahead_.next);
}

std::optional<Lesson> View::lesson() const {
  return Lesson{.by_touch = "bubbles.lesson-touch",
                .at_desk = "bubbles.lesson-desk",
                .from = {-2.5F, 8.4F},
                .to = {2.5F, 8.4F},
                .label = {0, 4.4F}};
}

Hud View::hud() const {
  constexpr float kHurriedTempo = 1.12F;
  // A cleared round keeps its number until its last bubbles have fallen.
  const int round = shown_.round - (cluster_.waiting_to_enter() ? 1 : 0);
  const int wait = shown_.until_drop();
  const Text countdown(shown_.timed() ? "bubbles.seconds" : "bubbles.misses", wait);
  Hud hud{.shown_score = shown_.score,
          .stats = {{{"bubbles.round", round}}},
          .description = {"bubbles.board", flavour_of(ahead_.current).name,
                          flavour_of(ahead_.next).name, shown_.board.filled().count(),
                          std::max(shown_.board.rows_to_spare(), 0)}};
  if (shown_.is_combo()) {
    add_combo_readout(hud, shown_);
  } else {
    // For those who cannot see the gauge.
    hud.description = hud.description.then({"text.labelled", "bubbles.ceiling", countdown});
  }
  if (shown_.is_versus()) {
    hud.description = describe_waiting(waiting()).then(hud.description);
  }
  if (shown_.lost()) {
    return hud;
  }
  if (const std::optional<Advice>& advice = hint_.move()) {
    const int degrees = advice->flight.angle / kTenthsInDegree;
    hud.description = {advice->hue == shown_.current ? "bubbles.hint" : "bubbles.hint-swap",
                       flavour_of(advice->hue).name, std::abs(degrees),
                       Text::verbatim(degrees < 0 ? "left" : "right")};
  }
  constexpr int kFewRowsToSpare = 2;
  hud.in_danger = shown_.board.rows_to_spare() <= kFewRowsToSpare;
  hud.on_a_streak = momentum_.on_a_streak();
  hud.tempo = in_danger(shown_) ? kHurriedTempo : 1;
  if (controls_.holding_fire()) {
    hud.status = kLetGoToCancel;
  } else if (const TextId warning = warning_for(shown_); !warning.empty()) {
    hud.status = warning;
    hud.alarm = true;
  }
  return hud;
}

Text View::explain_ending() const {
  return rules_.state().over_par() ? "bubbles.ending-overtime" : "bubbles.ending";
}

}  // namespace quintet::bubbles
