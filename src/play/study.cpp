#include "play/study.hpp"

#include <algorithm>
#include <utility>

#include "profile/chosen_options.hpp"

namespace quintet {
namespace {

constexpr int kStudyScoutMilliseconds = 4;

}  // namespace

Study::Study(const Replay& replay, Source source, Profile& profile, Feedback& feedback)
    : replay_(replay),
      source_(source),
      id_(Notebook::id_of(replay.recording)),
      profile_(profile),
      driver_(replay.recording),
      seat_(driver_, feedback),
      rehearsal_(feedback),
      question_(ask_for_review(replay.recording, replay.moves)),
      job_(question_->ticket),
      ticket_(job_) {
  configure({});
  driver_.go_to_move(seat_, 0);
}

Study::Study(const Recording& puzzle, std::uint64_t id, Profile& profile, Feedback& feedback)
    : Study({.recording = puzzle, .moves = puzzle.begin()->moves() + 1}, Source::OwnGame, profile,
            feedback) {
  kind_ = Kind::Puzzle;
  id_ = id;
}

Study::Study(const Recording& practice, Profile& profile, Feedback& feedback)
    : Study({.recording = practice}, Source::OwnGame, profile, feedback) {
  kind_ = Kind::Practice;
  question_.reset();
  page_ = 0;
  rehearsal_.resume(practice);
}

void Study::miss_answer() {
  failed_ = !findings_;
  if (page_ && rehearsal_.step() == Rehearsal::Step::Judging) {
    rehearsal_.begin(Rehearsal::Step::Trying);
  }
}

void Study::turn_to(std::optional<int> page) {
  pause();
  page_ = findings_ ? page : std::nullopt;
  if (findings_ && page) {
    rehearsal_.open(replay_.recording, findings_->moments[*page]);
  }
}

void Study::scrub(std::int64_t move) {
  if (findings_ && !page_) {
    move_shown_ = std::clamp<std::int64_t>(move, 0, findings_->moves);
    has_sought_ = false;
  }
}

void Study::play_on() {
  rehearsal_.play_on();
  if (is_playing_on()) {
    // Reading it first notices one that is damaged, or from a later release.
    profile_.practice(replay_.recording.slot.game());
    save_practice();
  }
  rehearsal_.seat().take_changes();
}

void Study::pause() {
  rehearsal_.pause();
  if (is_playing_on() && autosave_.is_behind()) {
    save_practice();
  }
}

void Study::pointer(const Pointer& pointer) {
  if (takes_moves()) {
    rehearsal_.seat().pointer(pointer);
    follow_input(pointer.action == Pointer::Action::Down);
  }
}

bool Study::key(const Key& key) {
  const bool used = takes_moves() && rehearsal_.seat().key(key);
  if (used) {
    follow_input(key.down);
  }
  return used;
}

void Study::press(int button) {
  if (takes_moves()) {
    rehearsal_.seat().press(button);
    follow_input(true);
  }
}

bool Study::take_change() {
  return std::exchange(step_told_, rehearsal_.step()) != rehearsal_.step();
}

void Study::configure(const Stage& stage) {
  for (Seat* seat : {&seat_, &rehearsal_.seat()}) {
    seat->configure(stage, options_for(info(), profile_.settings()));
  }
}

void Study::advance(double seconds) {
  seconds = std::clamp(seconds, 0.0, TickClock::kLongestFrameSeconds);
  if (page_) {
    rehearsal_.advance(seconds);
    keep_practice();
    return;
  }
  driver_.scout(profile_.browser(), kStudyScoutMilliseconds);
  const bool is_scouted =
      !driver_.scouting() || driver_.since_beginning(driver_.scouted().moves()) > move_shown_;
  if (is_scouted && !std::exchange(has_sought_, true)) {
    // A move is shown once it has taken effect, which at the last is the very end.
    const bool is_last = findings_ && move_shown_ == findings_->moves;
    is_last ? driver_.go_to_end(seat_) : driver_.go_to_move(seat_, move_shown_);
  }
  seat_.animate(seconds);
}

bool Study::at_rest() const {
  return page_ ? rehearsal_.at_rest()
               : has_sought_ && !driver_.scouting() && seat_.view().at_rest();
}

std::optional<Hud> Study::hud() const {
  const Seat& seat = page_ ? rehearsal_.seat() : seat_;
  Hud hud = seat.hud();
  if (!takes_moves()) {
    hud.buttons = {};
    hud.pad = {};
    hud.status = {};
    hud.alarm = false;
  }
  hud.best = seat.run().game->moves();
  hud.best_label = "hud.moves";
  hud.score_label =
      page_ && rehearsal_.step() >= Rehearsal::Step::Trying ? "hud.practice" : "hud.score";
  return hud;
}

std::optional<Question> Study::take_question() {
  return std::exchange(question_, std::nullopt).or_else([&] { return rehearsal_.take_question(); });
}

void Study::hear(const Answer& answer) {
  if (answer.ticket == ticket_ && answer.findings) {
    take(*answer.findings);
  } else if (answer.ticket == ticket_) {
    progress_ = std::max(progress_, answer.progress);
    question_ = ask_for_more(job_);
    ticket_ = question_->ticket;
  }
  rehearsal_.hear(answer);
  if (findings_ && page_ && answer.judgement && rehearsal_.step() == Rehearsal::Step::Solved &&
      source_ == Source::OwnGame && &findings_->moments[*page_] == worst_moment()) {
    profile_.change_notebook(replay_.recording.slot.game(),
                             [&](Notebook& notebook) { notebook.solve(id_); });
  }
}

void Study::take(Findings findings) {
  const int moves = findings.moves;
  const int accuracy = findings.accuracy;
  findings_ = std::move(findings);
  const Finding* const worst = worst_moment();
  const GameEntry& game = replay_.recording.slot.game();
  if (is_a_puzzle() && worst != nullptr) {
    turn_to(static_cast<int>(worst - findings_->moments.data()));
    rehearsal_.begin(Rehearsal::Step::Trying);
    return;
  }
  scrub(moves);
  if (is_a_puzzle()) {
    // A better analyst has since found nothing wrong with the move.
    profile_.change_notebook(game, [&](Notebook& notebook) { notebook.solve(id_); });
  } else if (source_ == Source::OwnGame && moves > 0) {
    Notebook::Entry entry{
        .id = id_, .date_milliseconds = replay_.date_milliseconds, .day = profile_.today().day};
    entry.accuracy = replay_.assisted ? std::nullopt : std::optional(accuracy);
    if (worst != nullptr) {
      entry.puzzle = {replay_.recording.slot, replay_.recording.terms, worst->played.steps};
      entry.puzzle->terms.start = worst->snapshot;
    }
    profile_.change_notebook(game, [&](Notebook& notebook) { notebook.add(entry); });
  }
}

void Study::follow_input(bool starts_clock) {
  rehearsal_.follow_input(starts_clock);
  keep_practice();
}

void Study::keep_practice() {
  if (rehearsal_.step() >= Rehearsal::Step::PlayingOn) {
    autosave_.note(rehearsal_.seat().take_changes());
    if (autosave_.is_due(*rehearsal_.seat().run().game)) {
      save_practice();
    }
  }
}

void Study::save_practice() {
  const Run& run = rehearsal_.seat().run();
  Recording practice{.slot = run.slot(), .terms = run.terms()};
  practice.terms.start = run.game->snapshot().dump();
  profile_.save_practice(run.slot().game(),
                         run.game->over() ? std::nullopt : std::optional(practice));
  autosave_.mark_stored(run.slot(), run);
}

const Finding* Study::worst_moment() const {
  if (!findings_ || findings_->moments.empty()) {
    return nullptr;
  }
  const Finding& worst = *std::ranges::max_element(findings_->moments, {}, &Finding::loss);
  return worst.kind == Finding::Kind::TurningPoint ? &worst : nullptr;
}

}  // namespace quintet
