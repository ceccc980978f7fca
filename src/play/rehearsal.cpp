#include "play/rehearsal.hpp"

#include <algorithm>

#include "game/sounds.hpp"

namespace quintet {
namespace {

/// A move is marked for the first of these, made within the second however long its player took,
/// and left to be seen for the third.
constexpr double kMarkSeconds = 1.1;
constexpr double kLongestMoveSeconds = 0.8;
constexpr double kAftermathSeconds = 1.2;

}  // namespace

void Rehearsal::open(const Recording& game, const Finding& finding) {
  slot_ = game.slot;
  terms_ = game.terms;
  terms_.start = finding.snapshot;
  finding_ = finding;
  begin(Step::ShowingPlayed);
  leads_on_ = finding.kind == Finding::Kind::TurningPoint;
}

void Rehearsal::begin(Step step) {
  set_step(step);
  seat_.take(Run(slot_, terms_));
  place_ = {};
  seconds_shown_ = seconds_rested_ = 0;
  ticks_to_settle_ = 0;
  leads_on_ = false;
  if (is_showing()) {
    seat_.view().suggest(line().mark);
  }
}

void Rehearsal::play_on() {
  set_step(seat_.run().game->over() ? Step::PlayedOut : Step::PlayingOn);
}

void Rehearsal::resume(const Recording& practice) {
  slot_ = practice.slot;
  terms_ = practice.terms;
  begin(Step::Trying);
  play_on();
}

void Rehearsal::follow_input(bool starts_clock) {
  clock_runs_ = takes_moves() && (clock_runs_ || starts_clock);
  follow_move();
}

void Rehearsal::pause() {
  seat_.interrupt();
  clock_runs_ = false;
}

void Rehearsal::advance(double seconds) {
  if (is_showing()) {
    act_out(seconds);
  }
  for (int due = seat_.ticks_due(seconds); due > 0 && (clock_runs_ || ticks_to_settle_ > 0);
       --due) {
    ticks_to_settle_ = std::max(ticks_to_settle_ - 1, 0);
    seat_.tick();
    follow_move();
  }
  seat_.animate(seconds);
}

bool Rehearsal::at_rest() const {
  const bool acting = is_showing() && (leads_on_ || !line().steps.ends_at(place_));
  return !acting && ticks_to_settle_ == 0 && !(clock_runs_ && seat_.run().game->ticking()) &&
         seat_.view().at_rest();
}

void Rehearsal::hear(const Answer& answer) {
  if (step_ != Step::Judging || answer.ticket != ticket_ || !answer.judgement) {
    return;
  }
  fault_ = answer.judgement->fault;
  set_step(answer.judgement->loss <= finding_.allowance ? Step::Solved : Step::Missed);
  if (step_ == Step::Solved) {
    feedback_.play({.sound = kAwardSound});
  }
}

const Line& Rehearsal::line() const {
  return step_ == Step::ShowingBetter ? finding_.better : finding_.played;
}

void Rehearsal::act_out(double seconds) {
  const Log& steps = line().steps;
  if (steps.ends_at(place_)) {
    seconds_rested_ += ticks_to_settle_ == 0 && seat_.view().at_rest() ? seconds : 0;
    if (leads_on_ && seconds_rested_ >= kAftermathSeconds) {
      begin(Step::ShowingBetter);
    }
    return;
  }
  // A step takes a moment, so that each turn and shift of a piece is seen.
  constexpr double kStepSeconds = 0.08;
  seconds_shown_ += seconds;
  const double pace = std::min(kStepSeconds, kLongestMoveSeconds / steps.end().steps());
  while (!steps.ends_at(place_) && seconds_shown_ >= kMarkSeconds + pace * place_.steps()) {
    if (const std::optional<Command> command = steps.next(place_)) {
      seat_.apply(*command);
    } else {
      seat_.tick();
    }
  }
  ticks_to_settle_ = steps.ends_at(place_) ? slot_.info().review.settling_ticks : 0;
}

void Rehearsal::follow_move() {
  const Run& run = seat_.run();
  if (step_ == Step::Trying && run.game->moves() >= finding_.move) {
    question_ = ask_for_judgement(run.replay(0).recording);
    ticket_ = question_->ticket;
    set_step(Step::Judging);
    ticks_to_settle_ = slot_.info().review.settling_ticks;
  } else if (takes_moves() && run.game->over()) {
    fault_ = {};
    set_step(step_ == Step::Trying ? Step::Missed : Step::PlayedOut);
  }
}

void Rehearsal::set_step(Step step) {
  pause();
  step_ = step;
  occupant_.is_a_person = step == Step::Trying || step == Step::PlayingOn;
}

}  // namespace quintet
