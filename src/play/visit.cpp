#include "play/visit.hpp"

#include <algorithm>
#include <utility>

#include "game/sounds.hpp"
#include "profile/chosen_options.hpp"

namespace quintet {
namespace {

/// How long the final board stands still, for the player to see why, before the results cover it.
constexpr double kEndingHoldSeconds = 1.1;

}  // namespace

Visit::Visit(const GameEntry& game, Profile& profile, Feedback& feedback, Random& seeds)
    : profile_(profile),
      feedback_(feedback),
      seeds_(seeds),
      contests_(game, profile),
      contest_(&contests_.opening()),
      title_(game),
      seat_(person_, feedback),
      autosave_(profile),
      introductions_(profile, game.info) {
  load();
}

bool Visit::made_new_best() const {
  return receipt_.place == 0 && receipt_.table == Table::Unaided && run().game->score() > 0;
}

bool Visit::hides_board() const {
  return phase_ == Phase::Paused && info().modes[run().terms().mode].against_the_clock;
}

void Visit::choose(Contest& contest) {
  show(contest);
  contests_.remember(contest);
}

void Visit::show(Contest& contest) {
  contest_ = &contest;
  load();
}

void Visit::show_start() {
  load();
  title_ = TitlePicture(slot().game());
  stage_.fit(title_.scene());
  enter(Phase::Start);
}

void Visit::show_results() {
  enter(Phase::Results);
  if (made_new_best()) {
    feedback_.play({.sound = kNewBestSound});
  }
}

void Visit::play() {
  if (phase_ != Phase::Paused || autosave_.changed_elsewhere(slot())) {
    load();
  }
  if (!run().game) {
    seat_.take(contest_->begin(seeds_));
    seat_.set_up();
  }
  contest_->join(seat_.run());
  contests_.remember(*contest_);
  read_tables();
  get_ready();
  save();
  profile_.records().trim();
}

void Visit::restart() {
  // The player agreed to end the run that they saw, not what another tab has since made of it.
  if (follow_other_tab()) {
    return;
  }
  if (run().game && !has_closed()) {
    close_run(profile_, *contest_, run());
  }
  load();
  play();
}

void Visit::pause() {
  if (!in_play()) {
    return;
  }
  enter(Phase::Paused);
  if (autosave_.is_behind()) {
    save();
  }
}

bool Visit::follow_other_tab() {
  if (has_closed() || !autosave_.changed_elsewhere(slot())) {
    return false;
  }
  interrupted_ = in_play();
  const bool was_at_start = phase_ == Phase::Start;
  load();
  enter(run().game && !was_at_start ? Phase::Paused : Phase::Start);
  return true;
}

void Visit::follow_import() {
  follow_other_tab();
  if (!has_closed()) {
    read_tables();
  }
}

void Visit::pointer(const Pointer& pointer) {
  if (phase_ == Phase::Playing) {
    seat_.pointer(pointer);
    save_if_due();
  }
}

bool Visit::key(const Key& key) {
  if (phase_ != Phase::Playing) {
    return phase_ == Phase::Ready && seat_.key_in_advance(key);
  }
  const bool used = seat_.key(key);
  save_if_due();
  return used;
}

void Visit::press(int button) {
  if (phase_ == Phase::Playing) {
    seat_.press(button);
    save_if_due();
  }
}

bool Visit::can_give(Aid aid) const {
  return in_play() && (aid == Aid::Undo ? run().can_undo() : !person_.hints().waiting());
}

void Visit::give(Aid aid) {
  if (!can_give(aid)) {
    return;
  }
  seat_.run().assisted = true;
  if (aid == Aid::Undo) {
    get_ready();
    seat_.undo();
    ++undos_;
    feedback_.play({.sound = kTapSound, .rate = 0.75F});
  } else {
    person_.hints().ask_about(run());
  }
  save();
}

void Visit::configure(const Stage& stage) {
  stage_ = stage;
  stage_.fit(title_.scene());
  seat_.configure(stage, options_for(info(), profile_.settings()));
}

void Visit::advance(double seconds) {
  seconds = std::clamp(seconds, 0.0, TickClock::kLongestFrameSeconds);
  if (phase_ == Phase::Playing) {
    introductions_.follow(seat_.view().hud().specials, run().game->moves());
    seat_.play(seconds);
    save_if_due();
  }
  if (phase_ == Phase::Start) {
    title_.advance(static_cast<float>(seconds), profile_.calm());
  } else if (phase_ != Phase::Paused) {
    seat_.animate(seconds);
  }

  seconds_in_phase_ += phase_ == Phase::Ending && !seat_.view().at_rest() ? 0 : seconds;
  if (phase_ == Phase::Ready && seconds_in_phase_ >= info().ready_seconds) {
    enter(Phase::Playing);
  } else if (phase_ == Phase::Ending && seconds_in_phase_ >= kEndingHoldSeconds) {
    show_results();
  }
}

void Visit::draw(Frame& frame) {
  phase_ == Phase::Start ? stage_.draw(title_.scene(), frame) : seat_.draw(frame);
}

bool Visit::at_rest() const {
  switch (phase_) {
    case Phase::Start:
      return profile_.calm() || title_.scene().at_rest();
    case Phase::Paused:
      return true;
    case Phase::Playing:
    case Phase::Results:
      return person_.is_idle(seat_) && seat_.view().at_rest();
    case Phase::Ready:
    case Phase::Ending:
      break;
  }
  return false;
}

std::optional<Hud> Visit::hud() const {
  if (phase_ == Phase::Start) {
    return std::nullopt;
  }
  Hud hud = seat_.hud();
  const std::optional<std::int64_t> to_beat = contest_->score_to_beat(run());
  hud.best =
      to_beat.value_or(std::max(previous_best_, ranked_ && !run().assisted ? hud.shown_score : 0));
  hud.score_label = is_practice() ? "hud.practice" : hud.score_label;
  hud.best_label = to_beat ? "hud.to-beat" : contest_->traits().best_label;
  if (phase_ == Phase::Playing && newcomer_ && !run().assisted) {
    hud.lesson = seat_.lesson();
  }
  hud.introduction = hud.lesson ? "" : introductions_.line();
  hud.coaching = {.can_undo = run().can_undo() && !run().game->over(),
                  .thinking = person_.hints().waiting(),
                  .undos = undos_};
  return hud;
}

std::optional<Notice> Visit::take_notice() {
  return std::exchange(interrupted_, false) ? std::optional(Notice{.text = "storage.other-tab"})
                                            : std::nullopt;
}

void Visit::load() {
  seat_.configure(stage_, options_for(info(), profile_.settings()));
  seat_.take(profile_.load_run(slot()));
  autosave_.mark_stored(slot(), run());
  read_tables();
}

void Visit::read_tables() {
  previous_best_ = profile_.scores(slot()).best();
  ranked_ = run().game && contest_->ranks(run());
  newcomer_ = previous_best_ == 0 && profile_.scores(Slot::of_mode(slot().game(), 0)).top.empty();
}

void Visit::get_ready() {
  enter(info().ready_seconds > 0 ? Phase::Ready : Phase::Playing);
}

void Visit::enter(Phase phase) {
  if (phase != Phase::Playing) {
    seat_.interrupt();
    introductions_.interrupt();
  }
  phase_ = phase;
  seconds_in_phase_ = 0;
}

void Visit::save_if_due() {
  autosave_.note(seat_.take_changes());
  if (autosave_.is_due(*run().game)) {
    save();
  }
}

/// A run that is over goes to the scores at once, so that closing the tab in mid-ending loses
/// nothing.
void Visit::save() {
  if (follow_other_tab()) {
    return;
  }
  if (run().game->over()) {
    receipt_ = close_run(profile_, *contest_, run());
    enter(Phase::Ending);
  } else {
    profile_.save_run(run());
  }
  seat_.take_changes();
  autosave_.mark_stored(slot(), run());
}

}  // namespace quintet
