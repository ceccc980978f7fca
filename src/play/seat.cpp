#include "play/seat.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "play/journey.hpp"
#include "play/level_hud.hpp"

namespace quintet {

Seat::Seat(Driver& driver, Feedback& feedback) : driver_(driver), feedback_(feedback) {
  // As many as a view is likely to send in a tick, so that steady play does not allocate.
  constexpr std::size_t kUsualCommands = 48;
  commands_.reserve(kUsualCommands);
}

void Seat::take(Run run) {
  run_ = std::move(run);
  changes_ = {};
  make_view();
}

void Seat::configure(const Stage& stage, Options options) {
  stage_ = stage;
  options_ = std::move(options);
  if (view_ != nullptr) {
    view_->configure(options_);
    stage_.fit(*view_);
  }
}

void Seat::recall(Collection collection) {
  collection_ = collection;
  if (view_ != nullptr) {
    view_->recall(collection);
  }
}

void Seat::place(const Pane& pane) {
  stage_.pane = pane;
  stage_.fit(*view_);
}

void Seat::set_up() {
  view_->begin(commands_);
  apply_commands();
}

void Seat::undo() {
  cancel_drag();
  run_.undo();
  make_view();
}

void Seat::pointer(const Pointer& pointer) {
  if (!driver_.takes_input()) {
    return;
  }
  stage_.fit(*view_);
  if (second_finger_.taps(pointer, gestures_)) {
    view_->second_tap(stage_.camera.pick(pointer.pixel), commands_);
  } else if (const std::optional<Gesture> gesture = gestures_.read(pointer, stage_.camera)) {
    view_->gesture(*gesture, commands_);
  }
  apply_commands();
}

bool Seat::key(const Key& key) {
  const bool used = driver_.takes_input() && view_->key(key, commands_);
  apply_commands();
  return used;
}

void Seat::press(int button) {
  if (driver_.takes_input()) {
    view_->press(button, commands_);
    apply_commands();
  }
}

bool Seat::key_in_advance(const Key& key) {
  const bool used = driver_.takes_input() && view_->key(key, commands_);
  commands_.clear();
  return used;
}

void Seat::cancel_drag() {
  second_finger_ = {};
  if (const std::optional<Gesture> gesture = gestures_.cancel(); gesture && view_ != nullptr) {
    view_->gesture(*gesture, commands_);
    commands_.clear();
  }
}

void Seat::interrupt() {
  cancel_drag();
  if (view_ != nullptr) {
    view_->interrupt();
  }
}

void Seat::apply(Command command) {
  changes_.commands = run_.apply(command) || changes_.commands;
}

void Seat::tick() {
  // A key that is held repeats by the tick.
  if (driver_.takes_input()) {
    view_->before_tick(commands_);
    apply_commands();
  }
  run_.tick();
  ++changes_.ticks;
}

void Seat::draw(Frame& frame) {
  stage_.tick_fraction = clock_.fraction();
  stage_.draw(*view_, frame);
}

void Seat::draw_as_trophy(Frame& frame) {
  stage_.trophy = true;
  draw(frame);
  stage_.trophy = false;
}

Hud Seat::hud() const {
  Hud hud = view_->hud();
  hud.score = run_.game->score();
  auto* const unused = std::ranges::find(hud.stats, std::string_view(), &HudStat::label);
  if (const int limit = run_.terms().objective.move_limit; limit > 0 && unused != hud.stats.end()) {
    const std::int64_t left = std::max<std::int64_t>(limit - run_.game->moves(), 0);
    *unused = {.label = "hud.moves", .value = left};
  }
  if (run_.terms().level > 0) {
    hud.level = level_hud(run_.slot().info().journey, run_.terms(), *run_.game);
    hud.level->stars = std::min(hud.level->stars, run_.assisted ? kMostAssistedStars : kMostStars);
    // A level has no streak.
    hud.meter.reset();
  }
  if (hud.meter) {
    constexpr int kStreakMultiplier = 3;
    hud.on_a_streak = hud.meter->multiplier >= kStreakMultiplier;
  }
  return hud;
}

std::optional<Lesson> Seat::lesson() const {
  std::optional<Lesson> lesson = gestures_.dragging() ? std::nullopt : view_->lesson();
  if (!lesson || run_.game->moves() >= lesson->moves) {
    return std::nullopt;
  }
  for (glm::vec2* point : {&lesson->from, &lesson->to, &lesson->label}) {
    *point = glm::round(stage_.camera.pixel_at(*point));
  }
  return lesson;
}

void Seat::make_view() {
  clock_ = {};
  view_ = run_.game ? &run_.game->reset_view(feedback_) : nullptr;
  if (view_ != nullptr && !driver_.takes_input()) {
    view_->spectate();
  }
  configure(stage_, options_);
  recall(collection_);
  driver_.start_afresh();
}

void Seat::apply_commands() {
  for (const Command command : commands_) {
    apply(command);
  }
  commands_.clear();
}

}  // namespace quintet
