#include "play/visit.hpp"

#include <algorithm>
#include <utility>

#include "game/sounds.hpp"
#include "profile/chosen_options.hpp"
#include "profile/collection.hpp"

namespace quintet {
namespace {

/// How long the final board stands still, for the player to see why, before the results come.
constexpr double kEndingHoldSeconds = 1.1;

/// The page knows the moment by these words.
constexpr TextId kNewBest = "results.new-best";

}  // namespace

Visit::Visit(Games games, const GameEntry& game, Profile& profile, Feedback& feedback,
             Random& seeds)
    : profile_(profile),
      feedback_(feedback),
      seeds_(seeds),
      contests_(game, profile),
      contest_(&contests_.opening()),
      title_(game),
      seat_(person_, feedback),
      autosave_(profile),
      introductions_(profile, game.info),
      podium_(game, profile),
      pursuit_(games, profile) {
  load();
}

bool Visit::made_new_best() const {
  return receipt_.broke_record;
}

bool Visit::hides_board() const {
  return phase_ == Phase::Paused && info().modes[run().terms().mode].against_the_clock;
}

std::optional<Deal> Visit::deal() const {
  if (!slot().has_shared_deals()) {
    return std::nullopt;
  }
  Random unused(0);
  const bool is_offered = phase_ == Phase::Start && (!run().game || contest_->is_stale(run()));
  const Run offered = is_offered ? contest_->begin(unused) : Run();
  const Run& dealt = is_offered ? offered : run();
  return Deal{.terms = slot().terms(dealt.seed(), dealt.terms().version), .day = dealt.day};
}

std::optional<MedalScores> Visit::medals() const {
  return contest_->traits().has_medals ? podium_.medals() : std::nullopt;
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
  seat_.recall({.highest = highest_ever(profile_, slot().game()), .grows = ranked_});
  pursuit_.take_up(run());
  rewarded_score_ = run().game->score();
  passed_best_ = beats_best(run().game->score());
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
    close();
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
  if (in_play()) {
    news_.push_back({.text = "storage.other-tab"});
  }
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
  if (const std::optional<Deal> dealt = contest_->traits().has_medals ? deal() : std::nullopt) {
    podium_.set_for(*dealt);
  }
}

void Visit::advance(double seconds) {
  seconds = std::clamp(seconds, 0.0, TickClock::kLongestFrameSeconds);
  if (phase_ == Phase::Playing) {
    const Hud shown = seat_.view().hud();
    introductions_.follow(shown.specials, run().game->moves());
    cheer_on_passing_best(shown.shown_score);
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
  if (phase_ == Phase::Start) {
    stage_.draw(title_.scene(), frame);
  } else if (phase_ == Phase::Results) {
    seat_.draw_as_trophy(frame);
  } else {
    seat_.draw(frame);
  }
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
  show_aim(hud);
  hud.score_label = is_practice() ? "hud.practice" : hud.score_label;
  if (phase_ == Phase::Playing && newcomer_ && !run().assisted) {
    hud.lesson = seat_.lesson();
  }
  hud.introduction = hud.lesson ? "" : introductions_.line();
  hud.coaching = {.can_undo = run().can_undo() && !run().game->over(),
                  .thinking = person_.hints().waiting(),
                  .undos = undos_};
  return hud;
}

std::optional<Question> Visit::take_question() {
  return person_.take_question(seat_).or_else([&] { return podium_.take_question(); });
}

std::optional<Notice> Visit::take_notice() {
  if (news_.empty()) {
    return std::nullopt;
  }
  const Notice first = news_.front();
  news_.erase(news_.begin());
  return first;
}

void Visit::hear(const Answer& answer) {
  person_.hear(seat_, answer);
  if (answer.medals) {
    podium_.hear(answer);
    receipt_.coins += podium_.settle();
  }
}

/// Beside the score: a friend's, or the next medal, or else the player's best.
void Visit::show_aim(Hud& hud) const {
  if (const std::optional<std::int64_t> to_beat = contest_->score_to_beat(run())) {
    hud.best = *to_beat;
    hud.best_label = "hud.to-beat";
  } else if (const std::optional<MedalScores> set = medals(); set && !run().assisted) {
    hud.medal = set->next_after(hud.shown_score);
    hud.best = set->score_for(hud.medal);
    hud.best_label = name_of(hud.medal);
  } else {
    hud.best = std::max(previous_best_, ranked_ && !run().assisted ? hud.shown_score : 0);
    hud.best_label = beats_best(hud.shown_score) ? kNewBest : contest_->traits().best_label;
  }
}

/// Only where there is a best, and nothing else stands beside the score.
bool Visit::beats_best(std::int64_t score) const {
  return previous_best_ > 0 && score > previous_best_ && ranked_ && !run().assisted &&
         !slot().mode_info().by_time && !contest_->traits().has_medals &&
         !contest_->score_to_beat(run());
}

void Visit::cheer_on_passing_best(std::int64_t shown_score) {
  if (!passed_best_ && beats_best(shown_score)) {
    passed_best_ = true;
    feedback_.play({.sound = kNewBestSound});
    feedback_.vibrate({{30, 50, 60}});
    news_.push_back({.text = kNewBest, .stays = Notice::Stays::AGlance});
  }
}

void Visit::load() {
  seat_.configure(stage_, options_for(info(), profile_.settings()));
  seat_.take(profile_.load_run(slot()));
  autosave_.mark_stored(slot(), run());
  read_tables();
}

void Visit::read_tables() {
  previous_best_ = profile_.scores(run().game ? run().table() : contest_->table()).best();
  ranked_ = run().game && contest_->ranks(run());
  newcomer_ = contest_->is_for_a_newcomer(
      previous_best_ > 0 || !profile_.scores(Slot::of_mode(slot().game(), 0)).top.empty());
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
  reward();
  if (run().game->over()) {
    receipt_ = close();
    enter(Phase::Ending);
  } else {
    profile_.save_run(run());
  }
  seat_.take_changes();
  autosave_.mark_stored(slot(), run());
}

Receipt Visit::close() {
  Receipt receipt = close_run(profile_, *contest_, run());
  receipt.coins += podium_.settle();
  return receipt;
}

void Visit::reward() {
  if (!ranked_) {
    return;
  }
  const std::int64_t score = run().game->score();
  const std::int64_t before = std::exchange(rewarded_score_, score);
  if (const std::optional<MedalScores> set = medals();
      set && !run().assisted && set->won_by(score) > set->won_by(before)) {
    cheer({"medal.reached", static_cast<int>(set->won_by(score))});
  }
  for (const Aim& aim : pursuit_.reward(run())) {
    cheer(aim.day ? Text("aims.mission-won", aim.text()) : Text("aims.badge-won", aim.feat->name));
  }
}

void Visit::cheer(const Text& news) {
  // It lets the move's own sound be heard first.
  constexpr float kDelaySeconds = 0.35F;
  if (news_.empty()) {
    feedback_.play({.sound = kAwardSound, .delay_seconds = kDelaySeconds});
  }
  news_.push_back({.text = news, .stays = Notice::Stays::AGlance});
}

}  // namespace quintet
