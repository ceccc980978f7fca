#include "play/run_theatre.hpp"

#include <algorithm>
#include <utility>

#include "coach/reviewer.hpp"
#include "play/bot_driver.hpp"
#include "profile/chosen_options.hpp"

namespace quintet {
namespace {

/// How long the scout may work in a frame: more while the player waits for it.
constexpr int kScoutMilliseconds = 4;
constexpr int kHurriedScoutMilliseconds = 30;

}  // namespace

RunTheatre::RunTheatre(Slot slot, std::unique_ptr<LogDriver> driver, Profile& profile,
                       Feedback& feedback)
    : profile_(profile), driver_(std::move(driver)), seat_(*driver_, feedback) {
  seat_.configure({}, options_for(slot.info(), profile.settings()));
  driver_->go_to_move(seat_, 0);
}

RunTheatre::RunTheatre(const Replay& replay, Profile& profile, Feedback& feedback)
    : RunTheatre(replay.recording.slot, std::make_unique<LogDriver>(replay.recording), profile,
                 feedback) {
  replay_ = replay;
}

RunTheatre::RunTheatre(Slot slot, std::uint64_t seed, Profile& profile, Feedback& feedback)
    : RunTheatre(slot, std::make_unique<BotDriver>(slot, slot.terms(seed)), profile, feedback) {}

void RunTheatre::seek(std::int64_t move) {
  move = std::clamp<std::int64_t>(move, 0, moves());
  // The last move's seek goes to the very end, where all that it set off has come to rest.
  const bool to_end = move == moves() && move > 0;
  if (driver_->scouting() &&
      (to_end || driver_->since_beginning(driver_->scouted().moves()) < move)) {
    wanted_move_ = move;
    return;
  }
  wanted_move_.reset();
  to_end ? driver_->go_to_end(seat_) : driver_->go_to_move(seat_, move);
}

void RunTheatre::configure(const Stage& stage) {
  seat_.configure(stage, options_for(seat_.run().slot().info(), profile_.settings()));
}

void RunTheatre::advance(double seconds) {
  driver_->scout(profile_.browser(), wanted_move_ ? kHurriedScoutMilliseconds : kScoutMilliseconds);
  if (wanted_move_) {
    seek(*wanted_move_);
    return;
  }
  seconds = sped_up(seconds);
  if (playing()) {
    seat_.play(seconds);
  }
  if (has_ended()) {
    pause();
  }
  seat_.animate(seconds);
}

bool RunTheatre::at_rest() const {
  return (!playing() || driver_->is_idle(seat_)) && !driver_->scouting() && !wanted_move_ &&
         seat_.view().at_rest();
}

std::optional<Hud> RunTheatre::hud() const {
  Hud hud = seat_.hud();
  hud.buttons = {};
  hud.pad = {};
  hud.status = {};
  hud.score_label = replay_ && replay_->assisted ? "hud.assisted" : hud.score_label;
  hud.best = replay_ ? replay_->score : seat_.run().game->moves();
  hud.best_label = replay_ ? "hud.final" : "hud.moves";
  hud.transport = {.playing = playing(),
                   .speed = speed(),
                   .move = wanted_move_.value_or(place_shown()),
                   .moves = moves(),
                   .shareable = replay_.has_value(),
                   .reviewable = replay_ && can_review(replay_->recording.slot)};
  return hud;
}

std::optional<Notice> RunTheatre::take_notice() {
  if (!std::exchange(introduced_, true) && replay_ && replay_->recording.lacks_its_beginning()) {
    return Notice{.text = {"replay.no-beginning", seat_.run().game->score()},
                  .stays = Notice::Stays::AMoment};
  }
  if (judged_ || driver_->has_more()) {
    return std::nullopt;
  }
  judged_ = true;
  const Game& played = driver_->scouted();
  if (driver_->fault()) {
    return Notice{.text = "replay.refused"};
  }
  if (!replay_ || !replay_->dispute(played)) {
    return std::nullopt;
  }
  return Notice{.text = played.score() == replay_->score
                            ? "replay.wrong-end"
                            : Text("replay.wrong-score", replay_->score, played.score())};
}

std::int64_t RunTheatre::moves() const {
  const std::int64_t claimed = replay_ && driver_->scouting() ? replay_->moves : 0;
  return driver_->since_beginning(std::max(claimed, driver_->scouted().moves()));
}

}  // namespace quintet
