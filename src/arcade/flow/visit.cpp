#include "arcade/flow/visit.hpp"

#include <algorithm>

#include "arcade/choices.hpp"
#include "arcade/flow/modes.hpp"
#include "arcade/sounds.hpp"

namespace quintet {
namespace {

/// How long the final board stands still, for the player to see why, before the results cover it.
constexpr double kEndingHoldSeconds = 1.1;

/// A real-time game is saved this often, besides after every move.
constexpr int kTicksBetweenSaves = 50;

}  // namespace

Visit::Visit(const GameEntry& game, Profile& profile, Feedback& feedback, Random& seeds)
    : profile_(profile),
      feedback_(feedback),
      seeds_(seeds),
      slot_{.game = &game, .mode = opening_mode(game, profile)},
      poster_(game),
      challenges_(game, profile) {
  // As many as a view is likely to send in a tick, so that steady play does not allocate.
  constexpr std::size_t kUsualCommands = 48;
  commands_.reserve(kUsualCommands);
  load();
}

bool Visit::made_new_best() const {
  return receipt_.place == 0 && receipt_.table == Table::Unaided && run_.game->score() > 0;
}

Hud Visit::hud() const {
  Hud hud = view_->hud();
  hud.score = run_.game->score();
  hud.best = std::max(previous_best_, ranked_ && !run_.assisted ? hud.shown_score : 0);
  if (has_target()) {
    hud.best = run_.target;
    hud.best_label = "To beat";
  } else if (slot_.is_daily()) {
    hud.best_label = "Daily best";
  }
  show_moves_left(hud, slot_, *run_.game);
  if (phase_ == Phase::Playing && newcomer_ && !run_.assisted && !gestures_.dragging()) {
    const std::optional<Lesson> lesson = view_->lesson();
    hud.lesson = lesson && run_.game->moves() < lesson->moves ? lesson : std::nullopt;
  }
  hud.coaching = {.can_undo = run_.can_undo() && !run_.game->over(),
                  .thinking = hints_.waiting(),
                  .undos = undos_};
  return hud;
}

Outcome Visit::outcome() const {
  Outcome outcome = view_->outcome();
  if (run_.game->over() && outcome.reason.empty()) {
    outcome.reason = "That was all " + std::string(slot_.mode_info().summary) + ".";
    outcome.won = true;
  }
  return outcome;
}

void Visit::choose_mode(int mode) {
  show_mode(mode);
  remember_mode(slot_, profile_);
}

void Visit::show_mode(int mode) {
  slot_.mode = mode;
  load();
}

void Visit::show_start() {
  load();
  poster_ = Poster(*slot_.game);
  enter(Phase::Start);
}

void Visit::play() {
  if (phase_ != Phase::Paused || stamp_ != profile_.run_stamp(slot_)) {
    load();
  }
  if (!run_.game) {
    begin_run();
  }
  challenges_.join(slot_, run_);
  remember_mode(slot_, profile_);
  read_standing();
  enter(info().ready_seconds > 0 ? Phase::Ready : Phase::Playing);
  save();
}

void Visit::restart() {
  // The player agreed to end the run that they saw, not what another tab has since made of it.
  if (follow_other_tab()) {
    return;
  }
  if (run_.game && phase_ != Phase::Ending && phase_ != Phase::Results) {
    close_run(profile_, slot_, run_, outcome());
  }
  load();
  play();
}

void Visit::pause() {
  if (!in_play()) {
    return;
  }
  enter(Phase::Paused);
  if (ticks_unsaved_ > 0) {
    save();
  }
}

bool Visit::follow_other_tab() {
  if (phase_ == Phase::Ending || phase_ == Phase::Results || stamp_ == profile_.run_stamp(slot_)) {
    return false;
  }
  interrupted_ = in_play();
  const bool was_at_start = phase_ == Phase::Start;
  load();
  enter(run_.game && !was_at_start ? Phase::Paused : Phase::Start);
  return true;
}

void Visit::catch_up() {
  follow_other_tab();
  if (phase_ != Phase::Ending && phase_ != Phase::Results) {
    read_standing();
  }
}

void Visit::pointer(const Pointer& pointer, const Camera& camera) {
  if (phase_ != Phase::Playing) {
    return;
  }
  if (const std::optional<Gesture> gesture = gestures_.read(pointer, camera)) {
    view_->gesture(*gesture, commands_);
    obey_commands();
  }
}

void Visit::cancel_drag() {
  if (const std::optional<Gesture> gesture = gestures_.cancel(); gesture && view_ != nullptr) {
    view_->gesture(*gesture, commands_);
    commands_.clear();
  }
}

bool Visit::key(const Key& key) {
  if (!in_play()) {
    return false;
  }
  const bool used = view_->key(key, commands_);
  // A key that is held through the countdown is held when play starts, but does nothing yet.
  if (phase_ == Phase::Ready) {
    commands_.clear();
  }
  obey_commands();
  return used;
}

void Visit::press(int button) {
  if (phase_ == Phase::Playing) {
    view_->press(button, commands_);
    obey_commands();
  }
}

bool Visit::can_give(Aid aid) const {
  return in_play() && (aid == Aid::Undo ? run_.can_undo() : !hints_.waiting());
}

void Visit::give(Aid aid) {
  if (!can_give(aid)) {
    return;
  }
  run_.assisted = true;
  if (aid == Aid::Undo) {
    undo();
  } else {
    hints_.ask_about(slot_, run_);
  }
  save();
}

void Visit::hear(const Answer& answer) {
  if (const std::optional<Command> advice = hints_.hear(answer, run_);
      advice && !run_.game->over()) {
    view_->suggest(*advice);
  }
}

void Visit::advance(double seconds) {
  seconds = std::clamp(seconds, 0.0, TickClock::kLongestFrameSeconds);
  if (phase_ == Phase::Playing && run_.game->ticking()) {
    run_ticks(seconds);
  }
  if (phase_ == Phase::Start) {
    poster_.advance(static_cast<float>(seconds), profile_.calm());
  } else if (phase_ != Phase::Paused) {
    view_->advance(static_cast<float>(seconds));
  }

  seconds_in_phase_ += phase_ == Phase::Ending && !view_->at_rest() ? 0 : seconds;
  if (phase_ == Phase::Ready && seconds_in_phase_ >= info().ready_seconds) {
    enter(Phase::Playing);
  } else if (phase_ == Phase::Ending && seconds_in_phase_ >= kEndingHoldSeconds) {
    enter(Phase::Results);
    if (made_new_best()) {
      feedback_.play({.sound = kNewBestSound});
    }
  }
}

Scene& Visit::scene() const {
  return phase_ == Phase::Start ? poster_.scene() : *view_;
}

bool Visit::at_rest() const {
  const bool waiting = phase_ == Phase::Ready || phase_ == Phase::Ending;
  const bool ticking = phase_ == Phase::Playing && run_.game->ticking();
  const bool still = phase_ == Phase::Paused || (phase_ == Phase::Start && profile_.calm());
  return still || (!waiting && !ticking && scene().at_rest());
}

void Visit::load() {
  run_ = profile_.load_run(slot_);
  reset_view();
  stamp_ = profile_.run_stamp(slot_);
  read_standing();
  ticks_unsaved_ = 0;
}

void Visit::begin_run() {
  run_ = slot_.is_short() ? challenges_.begin(slot_) : Run(slot_, seeds_.next());
  reset_view();
  view_->begin(commands_);
  apply_commands();
}

void Visit::read_standing() {
  previous_best_ = profile_.scores(slot_).best();
  ranked_ = run_.game && view_->outcome().ranked && is_rankable(profile_, slot_, run_);
  newcomer_ = previous_best_ == 0 && profile_.scores({slot_.game, 0}).top.empty();
}

void Visit::undo() {
  enter(info().ready_seconds > 0 ? Phase::Ready : Phase::Playing);
  cancel_drag();
  run_.undo();
  ++undos_;
  reset_view();
  feedback_.play({.sound = kTapSound, .rate = 0.75F});
}

void Visit::reset_view() {
  hints_ = {};
  clock_ = {};
  view_ = run_.game ? &run_.game->reset_view(feedback_) : nullptr;
  configure_view();
}

void Visit::configure_view() {
  options_ = options_for(info(), profile_.settings());
  if (view_ != nullptr) {
    view_->configure(options_);
  }
}

void Visit::enter(Phase phase) {
  if (phase != Phase::Playing) {
    cancel_drag();
    if (view_ != nullptr) {
      view_->interrupt();
    }
  }
  phase_ = phase;
  seconds_in_phase_ = 0;
}

bool Visit::apply_commands() {
  bool changed = false;
  for (const Command command : commands_) {
    changed = run_.apply(command) || changed;
  }
  commands_.clear();
  return changed;
}

void Visit::obey_commands() {
  if (apply_commands()) {
    ticks_unsaved_ = std::max(ticks_unsaved_, 1);
    save_if_due();
  }
}

void Visit::run_ticks(double seconds) {
  for (int due = clock_.advance(seconds); due > 0 && run_.game->ticking(); --due) {
    view_->before_tick(commands_);
    apply_commands();
    run_.tick();
    ++ticks_unsaved_;
  }
  save_if_due();
}

void Visit::save_if_due() {
  const Game& game = *run_.game;
  if (!game.ticking() || game.over() || game.moves() != moves_saved_ ||
      ticks_unsaved_ >= kTicksBetweenSaves) {
    save();
  }
}

/// A run that is over goes to the scores at once, so that closing the tab in mid-ending loses
/// nothing.
void Visit::save() {
  if (follow_other_tab()) {
    return;
  }
  if (run_.game->over()) {
    receipt_ = close_run(profile_, slot_, run_, outcome());
    enter(Phase::Ending);
  } else {
    profile_.save_run(slot_, run_);
  }
  stamp_ = profile_.run_stamp(slot_);
  ticks_unsaved_ = 0;
  moves_saved_ = run_.game->moves();
}

}  // namespace quintet
