#include "play/match_theatre.hpp"

#include <utility>

#include "profile/chosen_options.hpp"

namespace quintet {
namespace {

constexpr int kSecondsBetweenRounds = 3;

/// Plays a log on `board`, a run or a seat, up to the moment before it would pass that tick.
template <class Board>
void play_until(int tick, Board& board, const Log& log, Log::Place& place) {
  while (!log.ends_at(place)) {
    Log::Place after = place;
    const std::optional<Command> command = log.next(after);
    if (after.ticks > tick) {
      return;
    }
    place = after;
    if (command) {
      board.apply(*command);
    } else {
      board.tick();
    }
  }
}

}  // namespace

MatchTheatre::MatchTheatre(Match match, Profile& profile, Feedback& feedback)
    : match_(std::move(match)), profile_(profile), arena_(feedback) {
  configure({});
  seek(0);
}

void MatchTheatre::seek(std::int64_t place) {
  const auto second = static_cast<int>(std::clamp<std::int64_t>(place, 0, start_of(rounds())));
  round_ = 0;
  while (round_ + 1 < rounds() && start_of(round_ + 1) <= second) {
    ++round_;
  }
  tick_ = (second - start_of(round_)) * TickClock::kTicksPerSecond;
  BothSides<Run> runs;
  for (int side = 0; side < kSides; ++side) {
    runs[side] = Referee::deal(match_.slot, match_.terms_of(round_));
    places_[side] = {};
    play_until(tick_, runs[side], match_.rounds[round_].logs[side], places_[side]);
  }
  arena_.take(std::move(runs), match_.pairing, 0);
}

void MatchTheatre::configure(const Stage& stage) {
  arena_.configure(stage, options_for(match_.slot.info(), profile_.settings()));
}

void MatchTheatre::advance(double seconds) {
  if (playing()) {
    tick_ += clock_.advance(sped_up(seconds));
    for (int side = 0; side < kSides; ++side) {
      play_until(tick_, arena_.seat(side), match_.rounds[round_].logs[side], places_[side]);
    }
  }
  arena_.animate(sped_up(seconds));
  if (has_ended()) {
    pause();
  } else if (place_shown() >= start_of(round_ + 1)) {
    seek(place_shown());
  }
}

std::optional<Hud> MatchTheatre::hud() const {
  Hud hud = arena_.hud(match_, round_);
  hud.transport = {
      .playing = playing(), .speed = speed(), .move = place_shown(), .moves = start_of(rounds())};
  return hud;
}

std::int64_t MatchTheatre::place_shown() const {
  return start_of(round_) + tick_ / TickClock::kTicksPerSecond;
}

int MatchTheatre::start_of(int round) const {
  int seconds = 0;
  for (const Round& earlier : std::span(match_.rounds).first(round)) {
    seconds += earlier.ticks / TickClock::kTicksPerSecond + kSecondsBetweenRounds;
  }
  return seconds;
}

}  // namespace quintet
