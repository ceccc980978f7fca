#include "arcade/flow/challenges.hpp"

namespace quintet {

Challenges::Challenges(const GameEntry& game, Profile& profile) : game_(game), profile_(profile) {
  if (const Run saved = profile.load_run({&game, game.challenge_mode()}); saved.game) {
    friends_ = {.seed = saved.seed(), .target = saved.target};
  }
}

int Challenges::offer(Challenge challenge) {
  const int today = profile_.today();
  const bool is_todays =
      challenge.seed == daily_seed(game_.info.id, today) && !profile_.days(game_).contains(today);
  (is_todays ? rival_ : friends_) = challenge;
  return is_todays ? game_.daily_mode() : game_.challenge_mode();
}

Run Challenges::begin(Slot slot) const {
  const int today = profile_.today();
  const Challenge challenge = slot.is_daily() ? Challenge{.seed = daily_seed(game_.info.id, today)}
                                              : friends_.value_or(Challenge{});
  Run run(slot, challenge.seed);
  run.day = slot.is_daily() ? today : 0;
  run.target = challenge.target;
  return run;
}

void Challenges::join(Slot slot, Run& run) {
  if (slot.is_challenge() && !friends_) {
    friends_ = {.seed = run.seed(), .target = run.target};
  }
  if (rival_ && rival_->seed == run.seed()) {
    run.target = rival_->target;
  }
}

}  // namespace quintet
