#include "games/tetra/view/view.hpp"

#include "core/tick_clock.hpp"
#include "games/tetra/view/cabinet.hpp"
#include "games/tetra/view/meter.hpp"
#include "games/tetra/view/palette.hpp"
#include "games/tetra/view/reactions.hpp"
#include "games/tetra/view/room.hpp"
#include "games/tetra/view/sounds.hpp"
#include "games/tetra/view/words.hpp"

namespace quintet::tetra {
namespace {

using Type = Event::Type;

constexpr float kDisplaySeconds = 0.2F;
constexpr float kLevelSeconds = 1.5F;
constexpr float kEndingSeconds = 1.2F;

/// In cells: deeper than any hard drop's.
constexpr float kCrumbleJolt = 0.32F;

/// Over the deepest garbage, where it hides neither the top row's hole nor the next pieces.
constexpr float kIntroductionPlace = 0.8F;

/// The border starts to redden when the stack is this tall.
constexpr int kAlarmHeight = 14;

constexpr std::array<PadKey, 8> kPadKeys{{{"tetra.move-left", "left", "left"},
                                          {"tetra.fast-drop", "down", "down"},
                                          {"tetra.move-right", "right", "right"},
                                          {"tetra.hold", "", "hold"},
                                          {"tetra.rotate-left", "turnLeft", "ccw"},
                                          {"tetra.rotate-right", "turnRight", "cw"},
                                          {"tetra.hard-drop", "drop", "hard"},
                                          {"tetra.half-turn", "halfTurn", "half"}}};

Pad pad_for(const Choices& choices) {
  if (choices[Buttons] == 0) {
    return {};
  }
  Pad pad{.keys = kPadKeys, .mirrored = choices[Mirrored] != 0};
  if (pad.mirrored) {
    // The thumbs change places, but left must still be to the left of right.
    const auto key = [&](std::string_view code) {
      return std::ranges::find(pad.keys, code, &PadKey::code);
    };
    std::iter_swap(key("left"), key("right"));
    std::iter_swap(key("ccw"), key("cw"));
  }
  return pad;
}

}  // namespace

void View::show(std::span<const Event> events) {
  for (const Event& event : events) {
    pile_.follow(event, rules_.state());
    falling_.follow(event);
    tutor_.follow(event);
    react(event, rules_.state(), effects_, feedback_);
    if (event.type == Type::Dropped) {
      viewpoint_.jolt(0.08F + 0.01F * static_cast<float>(event.from.corner.y - event.to.corner.y));
    } else if (event.type == Type::Locked) {
      thumb_.forget_piece();
      if (event.garbage > 0) {
        viewpoint_.jolt(kCrumbleJolt);
      }
    } else if (event.type == Type::AttackCame && threat_.grow()) {
      feedback_.play({.sound = kThreatSound});
    } else if (event.type == Type::GarbageRose && rules_.state().versus()) {
      viewpoint_.jolt(-kCrumbleJolt);
      feedback_.vibrate({{20, 40, 20}});
    } else if (event.type == Type::Held) {
      hold_.start(kDisplaySeconds);
    } else if (event.type == Type::Entered) {
      next_.start(kDisplaySeconds);
    } else if (event.type == Type::LevelledUp) {
      level_.start(kLevelSeconds);
      viewpoint_.sweep();
    } else if (event.type == Type::Ended) {
      ending_.start(kEndingSeconds);
    }
  }
  if (!events.empty()) {
    coach_.drop_if_stale();
  }
}

void View::configure(const Options& options) {
  std::ranges::copy(options.values, choices_.begin());
  tutor_.configure(options);
}

void View::begin(Commands& commands) {
  if (!rules_.state().versus()) {
    commands.push_back(command(Verb::SetLevel, choices_[Level]));
  }
}

void View::before_tick(Commands& commands) {
  keys_.before_tick(choices_, commands);
  early_moves_.pass(commands);
  const Rules::State& state = rules_.state();
  if (last_seconds(state) && state.ticks % TickClock::kTicksPerSecond == 0) {
    feedback_.play({.sound = kTurnSound, .gain = 1.5F, .rate = 2 * tempo_at(state.level)});
  }
}

void View::gesture(const Gesture& gesture, Commands& commands) {
  if (!viewpoint_.gesture(gesture, layout_)) {
    thumb_.read(gesture, layout_, rules_.has_piece(), commands);
    early_moves_.pass(commands);
  }
}

void View::second_tap(glm::vec2 point, Commands& commands) {
  commands.push_back(tap_at(point, layout_));
  early_moves_.pass(commands);
}

bool View::key(const Key& key, Commands& commands) {
  const std::string_view action = action_of(key.code);
  if (!keys_.change(action, key.down, choices_, commands)) {
    return key.down && viewpoint_.key(action);
  }
  early_moves_.pass(commands);
  return true;
}

void View::interrupt() {
  keys_.release_all();
  early_moves_.forget();
}

std::optional<Lesson> View::lesson() const {
  return choices_[Buttons] != 0 ? std::nullopt : tutor_.lesson();
}

Hud View::hud() const {
  const Rules::State& state = rules_.state();
  const char next = letter_of(state.queue.front());
  return {
      .shown_score = state.score,
      .stats = stats_of(state),
      .pad = pad_for(choices_),
      .specials = {state.garbage.in_well > 0 && state.digging() && !state.setup ? "tetra.garbage-is"
                                                                                : ""},
      .introduction_place = kIntroductionPlace,
      .description =
          coach_.words()
              .then(describe_waiting(waiting_in(state)))
              .then(describe_garbage(state))
              .then({"tetra.board", state.level, state.lines, Text::verbatim({&next, 1})}),
      .tempo = tempo_at(state.level),
      .in_danger = state.well.height() >= kAlarmHeight,
      .on_a_streak = state.streak.clears > 1 || state.streak.hard_won};
}

Text View::explain_ending() const {
  return reason_for(rules_.state());
}

Figures View::figures() const {
  return figures_of(rules_.state());
}

/// A rival's board keeps still, so as not to draw the eye from the player's own.
void View::suit(const Stage& stage) {
  viewpoint_.set_calm(stage.calm || (watched_ && rules_.state().versus()));
}

void View::fit(glm::vec2 room) {
  layout_ = layout_for(room);
}

void View::advance(float seconds) {
  viewpoint_.advance(seconds);
  pile_.advance(seconds);
  falling_.advance(seconds);
  coach_.advance(seconds);
  effects_.advance(seconds);
  threat_.advance(seconds);
  for (Tween* tween : {&hold_, &next_, &level_, &ending_}) {
    tween->advance(seconds);
  }
}

bool View::at_rest() const {
  return !viewpoint_.running() && !pile_.running() && !falling_.running() && !coach_.running() &&
         !effects_.running() && !hold_.running() && !next_.running() && !level_.running() &&
         !ending_.running() && !threat_.running();
}

Framing View::framing() const {
  return small_ ? Framing{.bounds = kMiniature, .orthographic = true} : viewpoint_.framing(layout_);
}

void View::draw(Frame& frame, const Stage& stage) const {
  const Rules::State& state = rules_.state();
  const bool lost = rules_.over() && state.phase != Phase::Finished;
  const Rect meter = small_ ? kMiniatureMeter : meter_in(layout_);
  const float alarm = phase(static_cast<float>(state.well.height()), kAlarmHeight, kWellRows - 2);
  draw_border(frame, stage, stage.trophy ? 0 : alarm,
              state.versus() ? std::optional(meter) : std::nullopt);
  if (small_) {
    draw_flat_room(frame, stage);
    draw_meter(frame, meter, waiting_in(state), 0);
  } else {
    draw_surroundings(frame, stage);
  }
  pile_.draw(frame, state, lost && !stage.trophy ? ending_.progress() : 0, stage.calm);
  falling_.draw(frame, stage, rules_, choices_[Projection] != 0 && !small_);
  if (small_) {
    return;
  }
  coach_.draw(frame, stage, layout_);
  effects_.draw(frame, stage, Sparkle, Captions);
  // A match has its own banner, since a round's end is not the game's.
  if (rules_.over() && !state.versus() && !stage.trophy) {
    draw_banner(frame, stage);
  }
}

int View::previews() const {
  const Rules::State& state = rules_.state();
  return state.versus() ? Rules::kVersusPreviews
                        : std::max(choices_[Previews], state.setup ? Setup::kPreviews : 0);
}

void View::draw_surroundings(Frame& frame, const Stage& stage) const {
  const Rules::State& state = rules_.state();
  draw_room(frame, stage, layout_, state.level, level_.progress());
  draw_grid(frame, stage);
  draw_displays(frame, stage, layout_, state, previews(),
                {.hold = hold_.progress(),
                 .next = next_.progress(),
                 .level = stage.calm ? 1 : phase(level_.progress(), 0, 0.4F)});
  if (state.versus()) {
    draw_meter(frame, meter_in(layout_), waiting_in(state), threat_.swell(stage.calm));
    draw_meter_count(frame, stage, waiting_in(state), threat_.swell(stage.calm));
  } else {
    draw_compass(frame, stage, layout_, viewpoint_.pan());
  }
  if (const std::optional<int> seconds = last_seconds(state); seconds && !rules_.over()) {
    draw_countdown(frame, stage, *seconds);
  }
}

void View::draw_banner(Frame& frame, const Stage& stage) const {
  const Pose pose{.position = {kColumns / 2.F, kWellRows / 2.F, 0},
                  .scale = glm::vec3(overshoot(phase(ending_.progress(), 0.2F, 0.5F)))};
  stage.font.draw(
      frame, Captions, banner_of(rules_.state()), pose.matrix(),
      {.height = 1.5F, .max_width = kColumns - 0.6F, .colour = kGold, .outline = kCaptionOutline});
}

}  // namespace quintet::tetra
