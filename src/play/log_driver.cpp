#include "play/log_driver.hpp"

#include "core/bad_input.hpp"
#include "play/seat.hpp"

namespace quintet {
namespace {

constexpr int kStepsBetweenLooksAtTheClock = 16;

/// Where no clock paces the moves: the longest wait for the last one's animation, and how long the
/// next is pointed at before it is made.
constexpr double kLongestWaitSeconds = 1.2;
constexpr double kAimSeconds = 0.4;
constexpr int kAimTicks = 15;

}  // namespace

LogDriver::LogDriver(Recording recording)
    : timeline_(std::move(recording)),
      scout_{.game = timeline_.recording().begin()},
      first_move_(scout_.game->moves()) {}

void LogDriver::start_afresh() {
  seconds_waited_ = 0;
  aimed_ = false;
}

void LogDriver::drive(Seat& seat, double seconds) {
  if (!is_idle(seat)) {
    seat.run().game->ticking() ? play_ticks(seat, seconds) : play_turn(seat, seconds);
  }
}

void LogDriver::scout(Browser& clock, int milliseconds) {
  const std::int64_t start = clock.now_milliseconds();
  const auto has_time = [&] {
    const std::int64_t spent = clock.now_milliseconds() - start;
    return spent >= 0 && spent < milliseconds;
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
  }
}

void LogDriver::go_to(Seat& seat, Playhead head) {
  place_ = head.place;
  seat.take(Run(recording().slot, recording().terms, std::move(head.game)));
}

void LogDriver::play_ticks(Seat& seat, double seconds) {
  const int last = place_.ticks + seat.ticks_due(seconds);
  while (place_.ticks < last && seat.run().game->ticking() && !is_idle(seat)) {
    step_on(seat);
  }
  point_at_next_move(seat);
}

void LogDriver::play_turn(Seat& seat, double seconds) {
  seconds_waited_ += seconds;
  if (!aimed_ && (seat.view().at_rest() || seconds_waited_ >= kLongestWaitSeconds)) {
    point_at_next_move(seat);
    aimed_ = true;
    seconds_waited_ = 0;
  } else if (aimed_ && seconds_waited_ >= kAimSeconds) {
    step_on(seat);
  }
}

void LogDriver::step_on(Seat& seat) {
  if (const std::optional<Command> command = timeline_.log().next(place_)) {
    seat.apply(*command);
    aimed_ = false;
  } else {
    seat.tick();
  }
  seconds_waited_ = 0;
}

/// A log holds no aiming, so a move that is about to be made is shown as a hint would be.
void LogDriver::point_at_next_move(const Seat& seat) {
  if (aimed_ || recording().slot.info().steered) {
    return;
  }
  const Log& log = timeline_.log();
  Log::Place place = place_;
  for (int ticks = 0; ticks < kAimTicks && !aimed_ && !log.ends_at(place); ++ticks) {
    if (const std::optional<Command> command = log.next(place)) {
      seat.view().suggest(*command);
      aimed_ = true;
    }
  }
}

}  // namespace quintet
