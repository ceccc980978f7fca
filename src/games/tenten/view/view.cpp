#include "games/tenten/view/view.hpp"

#include "core/strings.hpp"
#include "games/tenten/rules/tuning.hpp"
#include "games/tenten/view/backdrop.hpp"
#include "games/tenten/view/ghost.hpp"
#include "games/tenten/view/layers.hpp"
#include "games/tenten/view/reactions.hpp"
#include "games/tenten/view/sounds.hpp"
#include "games/tenten/view/special_effects.hpp"
#include "games/tenten/view/tray.hpp"
#include "games/tenten/view/words.hpp"

namespace quintet::tenten {
namespace {

using Response = Controls::Response;

constexpr float kGlowSeconds = 0.14F;
constexpr float kGloomSeconds = 1.2F;

/// Blitz's clock is heard, and its fuse is red, for this long before the end.
constexpr int kHurrySeconds = 10;

}  // namespace

View::View(const Rules& rules, Feedback& feedback)
    : rules_(rules), feedback_(feedback), controls_(rules), shelf_(rules) {}

void View::show(std::span<const Event> events) {
  for (const Event& event : events) {
    show(event);
  }
}

void View::show(const Event& event) {
  switch (event.kind) {
    case Event::Kind::Placed:
      hint_.clear();
      grid_.show(event, shelf_.hand_over(event.slot, layout_));
      controls_.forget_turns(event.slot);
      streak_ = event.outcome.cleared.count() > 0 ? streak_ + 1 : 0;
      momentum_.note_move(streak_ > 0);
      react_to_placing(event, {streak_, meter()}, look_of(theme_), effects_, feedback_);
      interrupt();
      break;
    case Event::Kind::Dealt:
      shelf_.deal();
      feedback_.play({.sound = kDealSound, .delay_seconds = 0.1F});
      if (rules_.is_combo()) {
        grid_.drop(event.crates);
        sound_supplies(rules_.dock(), event.crates, feedback_);
      }
      break;
    case Event::Kind::SecondPassed:
      if (hurried()) {
        feedback_.play({.sound = kClockSound, .rate = rules_.seconds_left() % 2 == 0 ? 1 : 0.75F});
      }
      break;
    case Event::Kind::Ended:
      hint_.clear();
      interrupt();
      shelf_.shake();
      gloom_.start(kGloomSeconds);
      feedback_.play({.sound = kEndSound, .delay_seconds = 0.25F});
      break;
  }
}

void View::gesture(const Gesture& gesture, Commands& commands) {
  answer(controls_.gesture(gesture, layout_, commands));
}

void View::second_tap(glm::vec2 /*point*/, Commands& /*commands*/) {
  if (const std::optional<Hand>& hand = controls_.hand(); hand && hand->piece.turnable) {
    answer(controls_.turn());
  }
}

bool View::key(const Key& key, Commands& commands) {
  const Response response = controls_.key(key, commands);
  answer(response);
  return response != Response::Ignored;
}

void View::interrupt() {
  controls_.let_go();
  answer(Response::Taken);
}

void View::suggest(Command advice) {
  const auto [slot, x, y] = advice.arguments;
  if (!rules_.allows(advice)) {
    return;
  }
  if (const std::optional<Piece> piece = rules_.piece_in(slot, advice.verb)) {
    const Move move{.slot = slot, .turns = advice.verb, .piece = *piece, .corner = {x, y}};
    hint_.show(move);
    controls_.offer_aim(move);
    answer(Response::Taken);
  }
}

void View::answer(Response response) {
  shelf_.follow(controls_);

  // The ghost comes from the same function as the move itself, so it cannot lie.
  const Cells was_doomed = preview_ ? preview_->gone : Cells();
  preview_.reset();
  if (const std::optional<Hand>& hand = controls_.hand(); hand && hand->target) {
    preview_ = rules_.foresee(place(hand->slot, *hand->target, controls_.turns_of(hand->slot)));
  }
  const bool promising = preview_ && preview_->cleared.count() > 0;
  if (promising && preview_->gone != was_doomed) {
    glow_.start(kGlowSeconds);
  }

  if (response == Response::PickedUp) {
    feedback_.play({.sound = kPickSound});
  } else if (response == Response::Aimed) {
    feedback_.play({.sound = kAimSound, .gain = promising ? 2.F : 1, .rate = promising ? 2.F : 1});
  } else if (response == Response::Turned) {
    feedback_.play({.sound = kTurnSound});
  } else if (response == Response::PutBack) {
    feedback_.play({.sound = kReturnSound});
  } else if (response == Response::Refused) {
    shelf_.shake();
    feedback_.play({.sound = kReturnSound, .rate = 0.75F});
  }
}

void View::advance(float seconds) {
  if (const Response response = controls_.advance(seconds); response != Response::Ignored) {
    answer(response);
  }
  shelf_.advance(seconds);
  effects_.advance(seconds);
  grid_.advance(seconds, look_of(theme_), effects_);
  glow_.advance(seconds);
  gloom_.advance(seconds);
  hint_.advance(seconds);
}

bool View::at_rest() const {
  return !controls_.repeating() && !shelf_.running() && !grid_.running() && !effects_.running() &&
         !glow_.running() && !gloom_.running() && !hint_.running();
}

bool View::hurried() const {
  return rules_.ticking() && rules_.seconds_left() <= kHurrySeconds;
}

std::optional<Meter> View::meter() const {
  if (!rules_.is_combo()) {
    return std::nullopt;
  }
  return Meter::of(rules_.state().combo.streak, rules_.combo_tuning().streak);
}

/// Between the tray and the dock; or if the dock is at the side, at the end of the tray where it
/// hides fewer of the pieces that it tells of.
float View::introduction_place() const {
  if (const std::optional<float> gap = layout_.gap_from_top()) {
    return *gap;
  }
  constexpr float kNearTheEnd = 0.08F;
  constexpr Cells kTop = Cells::box(kSide, 2);
  const Specials& specials = rules_.board().specials();
  const Cells told =
      specials.gems | specials.bombs | specials.all_crates() | rules_.state().combo.marks;
  const bool top_is_busier = (told & kTop).count() > (told & kTop.moved({0, kSide - 2})).count();
  return top_is_busier ? 1 - kNearTheEnd : kNearTheEnd;
}

Framing View::framing() const {
  return {.bounds = layout_.bounds(), .orthographic = true};
}

void View::draw(Frame& frame, const Stage& stage) const {
  const Look& look = look_of(stage.theme);
  draw_backdrop(frame, stage);
  grid_.draw(frame, look, rules_.board(),
             {.doomed = preview_ ? preview_->gone : Cells(),
              .glow = glow_.progress(),
              .cracking = preview_ ? preview_->dented : Cells(),
              .marks = rules_.state().combo.marks,
              .gloom = rules_.over() && !stage.trophy ? gloom_.progress() : 0,
              .calm = stage.calm});
  if (rules_.ticking()) {
    // By whole seconds, so that the picture rests between them.
    draw_fuse(frame, hurried() ? kDanger : look.colour_of(Family::Square),
              static_cast<float>(rules_.seconds_left() * TickClock::kTicksPerSecond) /
                  static_cast<float>(rules_.tuning().blitz_ticks));
  }
  shelf_.draw(frame, look, layout_, stage.calm);

  const std::optional<Hand>& hand = controls_.hand();
  if (hand && preview_) {
    draw_ghost(frame, look, *preview_, look.colour_of(hand->piece.family), glow_.progress());
  } else if (hand && hand->cursor) {
    draw_clashes(frame, look, hand->piece.cells.moved(*hand->cursor) & rules_.board().filled());
  }
  if (const std::optional<Move>& move = hint_.move()) {
    draw_hint(frame, stage, layout_, *move, hint_.arrival());
  }
  effects_.draw(frame, stage, Sparkle, Captions);
}

std::optional<Lesson> View::lesson() const {
  if (controls_.hand()) {
    return std::nullopt;
  }
  return Lesson{.by_touch = "tenten.lesson",
                .from = layout_.slot_centre(1),
                .to = {0, -0.5F},
                .label = {0, 2}};
}

Hud View::hud() const {
  Hud hud{.shown_score = rules_.score(),
          .description = describe(rules_, controls_.hand(), preview_, hint_.move())};
  constexpr int kCrowdedCells = 55;
  hud.in_danger = hurried() || rules_.state().board.filled().count() >= kCrowdedCells;
  hud.on_a_streak = momentum_.on_a_streak();
  hud.stats[0] = {.label = "hud.lines", .value = rules_.state().lines};
  if (rules_.is_combo()) {
    hud.meter = meter();
    hud.specials = specials_in_sight(rules_);
    hud.introduction_place = introduction_place();
  }
  if (rules_.timed()) {
    hud.stats[1] = {.label = "hud.time",
                    .value = Text::verbatim(as_clock(rules_.seconds_left())),
                    .alarm = hurried()};
  }
  if (rules_.over()) {
    hud.status = why_over(rules_);
    hud.alarm = true;
  }
  return hud;
}

Text View::explain_ending() const {
  return why_over(rules_);
}

}  // namespace quintet::tenten
