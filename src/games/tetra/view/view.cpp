#include "games/tetra/view/view.hpp"

#include "core/tick_clock.hpp"
#include "games/tetra/view/cabinet.hpp"
#include "games/tetra/view/palette.hpp"
#include "games/tetra/view/reactions.hpp"
#include "games/tetra/view/sounds.hpp"
#include "games/tetra/view/words.hpp"

namespace quintet::tetra {
namespace {

using Type = Event::Type;

constexpr float kDisplaySeconds = 0.2F;
constexpr float kLevelSeconds = 0.6F;
constexpr float kEndingSeconds = 1.2F;

/// In cells: deeper than any hard drop's.
constexpr float kCrumbleJolt = 0.32F;

/// Just under the piece that enters, and over the stack on the garbage.
constexpr float kIntroductionPlace = 0.26F;

/// The border starts to redden when the stack is this tall.
constexpr int kAlarmHeight = 14;

constexpr std::array<PadKey, 7> kPad{{{"tetra.move-left", "left", "left"},
                                      {"tetra.fast-drop", "down", "down"},
                                      {"tetra.move-right", "right", "right"},
                                      {"tetra.hold", "", "hold"},
                                      {"tetra.rotate-left", "turnLeft", "ccw"},
                                      {"tetra.rotate-right", "turnRight", "cw"},
                                      {"tetra.hard-drop", "drop", "hard"}}};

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
    } else if (event.type == Type::Held) {
      hold_.start(kDisplaySeconds);
    } else if (event.type == Type::Entered) {
      next_.start(kDisplaySeconds);
    } else if (event.type == Type::LevelledUp) {
      level_.start(kLevelSeconds);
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
  commands.push_back(command(Verb::SetLevel, choices_[Level]));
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
  if (!viewpoint_.gesture(gesture, *layout_)) {
    thumb_.read(gesture, *layout_, rules_.has_piece(), commands);
    early_moves_.pass(commands);
  }
}

void View::second_tap(glm::vec2 point, Commands& commands) {
  commands.push_back(tap_at(point, *layout_));
  early_moves_.pass(commands);
}

bool View::key(const Key& key, Commands& commands) {
  const std::string_view action = action_of(key.code);
  if (!keys_.change(action, key.down, commands)) {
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
  return {.shown_score = state.score,
          .stats = stats_of(state),
          .pad = choices_[Buttons] != 0 ? kPad : decltype(kPad){},
          .specials = {state.garbage.in_well > 0 && !state.setup ? "tetra.garbage-is" : ""},
          .introduction_place = kIntroductionPlace,
          .description =
              coach_.words()
                  .then(describe_garbage(state))
                  .then({"tetra.board", state.level, state.lines, Text::verbatim({&next, 1})}),
          .tempo = tempo_at(state.level)};
}

Text View::explain_ending() const {
  return reason_for(rules_.state());
}

void View::fit(glm::vec2 room) {
  // The wide layout is used wherever it costs the well less than a twentieth of its size.
  const glm::vec2 wide = kWide.bounds.size();
  layout_ = room.x * wide.y >= 0.95F * room.y * wide.x ? &kWide : &kNarrow;
}

void View::advance(float seconds) {
  viewpoint_.advance(seconds);
  pile_.advance(seconds);
  falling_.advance(seconds);
  coach_.advance(seconds);
  effects_.advance(seconds);
  for (Tween* tween : {&hold_, &next_, &level_, &ending_}) {
    tween->advance(seconds);
  }
}

bool View::at_rest() const {
  return !viewpoint_.running() && !pile_.running() && !falling_.running() && !coach_.running() &&
         !effects_.running() && !hold_.running() && !next_.running() && !level_.running() &&
         !ending_.running();
}

void View::draw(Frame& frame, const Stage& stage) const {
  const Rules::State& state = rules_.state();
  const bool lost = rules_.over() && state.phase != Phase::Finished;
  draw_border(frame, stage,
              phase(static_cast<float>(state.well.height()), kAlarmHeight, kWellRows - 2));
  draw_displays(frame, stage, *layout_, state,
                std::max(choices_[Previews], state.setup ? Setup::kPreviews : 0),
                {.hold = hold_.progress(),
                 .next = next_.progress(),
                 .level = stage.calm ? 1 : level_.progress()});
  draw_compass(frame, stage, *layout_, viewpoint_.pan());
  if (const std::optional<int> seconds = last_seconds(state); seconds && !rules_.over()) {
    draw_countdown(frame, stage, *seconds);
  }
  pile_.draw(frame, state, lost ? ending_.progress() : 0, stage.calm);
  falling_.draw(frame, rules_, choices_[Projection] != 0);
  coach_.draw(frame, stage, *layout_);
  effects_.draw(frame, stage, Sparkle, Captions);
  if (rules_.over()) {
    draw_banner(frame, stage);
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
