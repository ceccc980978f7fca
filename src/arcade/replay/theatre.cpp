#include "arcade/replay/theatre.hpp"

#include <algorithm>
#include <array>

#include "arcade/stored/run.hpp"
#include "core/bad_input.hpp"

namespace quintet {
namespace {

constexpr std::array kSpeeds{1.F, 2.F, 4.F, 8.F, 0.5F};

/// How long the scout may work in a frame: more while the player waits for it.
constexpr int kScoutMilliseconds = 4;
constexpr int kHurriedScoutMilliseconds = 30;
constexpr int kStepsBetweenLooksAtTheClock = 16;

/// Where no clock paces the moves: the longest wait for the last one's animation, and how long the
/// next is pointed at before it is made.
constexpr double kLongestWaitSeconds = 1.2;
constexpr double kAimSeconds = 0.4;
constexpr int kAimTicks = 15;

/// The bot is asked for more once fewer moves than this are waiting to be shown.
constexpr int kMovesInHand = 6;

}  // namespace

Theatre::Theatre(Recording recording, Fittings fittings)
    : fittings_(std::move(fittings)),
      timeline_(std::move(recording)),
      scout_{.game = timeline_.recording().begin()},
      first_move_(scout_.game->moves()) {
  show(scout_.copy());
}

Theatre::Theatre(const Replay& replay, Fittings fittings)
    : Theatre(replay.recording, std::move(fittings)) {
  replay_ = replay;
}

Theatre::Theatre(Slot slot, std::uint64_t seed, Fittings fittings)
    : Theatre(Recording{.slot = slot, .seed = seed}, std::move(fittings)) {}

void Theatre::configure(const Options& options) {
  fittings_.options = options;
  view_->configure(options);
}

void Theatre::play_or_pause() {
  if (!playing_ && caught_up() && !more_to_come()) {
    seek(0);
  }
  playing_ = !playing_;
}

void Theatre::change_speed() {
  speed_ = (speed_ + 1) % static_cast<int>(kSpeeds.size());
}

void Theatre::seek(std::int64_t move) {
  move = std::clamp<std::int64_t>(move, 0, moves());
  // The last move's seek goes to the very end, where all that it set off has come to rest.
  const bool to_end = move == moves() && move > 0;
  if (scouting() && (to_end || scout_.game->moves() - first_move_ < move)) {
    wanted_move_ = move;
    return;
  }
  wanted_move_.reset();
  show(to_end ? scout_.copy() : timeline_.at_move(first_move_ + move));
}

void Theatre::step(int moves) {
  pause();
  seek(shown_.game->moves() - first_move_ + moves);
}

void Theatre::advance(double seconds) {
  scout_ahead();
  if (wanted_move_) {
    seek(*wanted_move_);
    return;
  }
  seconds = std::clamp(seconds * kSpeeds[speed_], 0.0, TickClock::kLongestFrameSeconds);
  if (playing_ && !caught_up()) {
    shown_.game->ticking() ? play_ticks(seconds) : play_turn(seconds);
  }
  playing_ = playing_ && (!caught_up() || more_to_come());
  view_->advance(static_cast<float>(seconds));
  ask_for_moves();
}

bool Theatre::at_rest() const {
  return (!playing_ || caught_up()) && !scouting() && !wanted_move_ && view_->at_rest();
}

Hud Theatre::hud() const {
  Hud hud = view_->hud();
  hud.buttons = {};
  hud.pad = {};
  hud.status = {};
  hud.score = shown_.game->score();
  hud.best = replay_ ? replay_->score : shown_.game->moves();
  hud.best_label = replay_ ? "Final" : "Moves";
  show_moves_left(hud, timeline_.recording().slot, *shown_.game);
  hud.transport = {.playing = playing_,
                   .speed = kSpeeds[speed_],
                   .move = wanted_move_.value_or(shown_.game->moves() - first_move_),
                   .moves = moves(),
                   .shareable = replay_.has_value()};
  return hud;
}

void Theatre::hear(const Answer& answer) {
  if (ticket_ == answer.ticket) {
    ticket_.reset();
    timeline_.log().add(answer.log, {});
  }
}

void Theatre::scout_ahead() {
  const std::int64_t start = fittings_.clock.now_milliseconds();
  const auto has_time = [&] {
    const std::int64_t spent = fittings_.clock.now_milliseconds() - start;
    return spent >= 0 && spent < (wanted_move_ ? kHurriedScoutMilliseconds : kScoutMilliseconds);
  };
  try {
    for (int steps = 1; scouting() && (steps % kStepsBetweenLooksAtTheClock != 0 || has_time());
         ++steps) {
      scout_.step(timeline_.log());
      timeline_.offer(*scout_.game, scout_.place);
    }
  } catch (const BadInput& error) {
    timeline_.cut(scout_.place);
    fault_ = error.what();
    judged_ = true;
  }
  if (replay_ && !scouting() && !std::exchange(judged_, true)) {
    fault_ = replay_->dispute(*scout_.game);
  }
}

void Theatre::ask_for_moves() {
  if (!replay_ && !ticket_ && !scouting() && more_to_come() &&
      scout_.game->moves() - shown_.game->moves() < kMovesInHand) {
    question_ = ask(Wanted::Moves, timeline_.recording().slot, *scout_.game);
    ticket_ = question_->ticket;
  }
}

void Theatre::show(Playhead head) {
  shown_ = std::move(head);
  view_ = &shown_.game->reset_view(fittings_.feedback);
  view_->configure(fittings_.options);
  ticks_ = {};
  seconds_waited_ = 0;
  aimed_ = false;
}

void Theatre::play_ticks(double seconds) {
  const int last = shown_.place.ticks + ticks_.advance(seconds);
  while (shown_.place.ticks < last && shown_.game->ticking() && !caught_up()) {
    step_on();
  }
  point_at_next_move();
}

void Theatre::play_turn(double seconds) {
  seconds_waited_ += seconds;
  if (!aimed_ && (view_->at_rest() || seconds_waited_ >= kLongestWaitSeconds)) {
    point_at_next_move();
    aimed_ = true;
    seconds_waited_ = 0;
  } else if (aimed_ && seconds_waited_ >= kAimSeconds) {
    step_on();
  }
}

void Theatre::step_on() {
  const int commands = shown_.place.commands;
  shown_.step(timeline_.log());
  aimed_ = aimed_ && shown_.place.commands == commands;
  seconds_waited_ = 0;
}

/// A log holds no aiming, so a move that is about to be made is shown as a hint would be.
void Theatre::point_at_next_move() {
  if (aimed_ || timeline_.recording().slot.info().steered) {
    return;
  }
  const Log& log = timeline_.log();
  Log::Place place = shown_.place;
  for (int ticks = 0; ticks < kAimTicks && !aimed_ && !log.ends_at(place); ++ticks) {
    if (const std::optional<Command> command = log.next(place)) {
      view_->suggest(*command);
      aimed_ = true;
    }
  }
}

/// A bot that never loses stops where a player's own log would begin to be forgotten.
bool Theatre::more_to_come() const {
  const bool bot_goes_on = !replay_ && !judged_ && !scout_.game->over() &&
                           timeline_.log().letters().size() < Run::kStoredLetters;
  return scouting() || bot_goes_on;
}

std::int64_t Theatre::moves() const {
  const std::int64_t claimed = replay_ && scouting() ? replay_->moves : 0;
  return std::max(claimed, scout_.game->moves()) - first_move_;
}

}  // namespace quintet
