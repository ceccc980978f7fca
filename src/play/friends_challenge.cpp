#include "play/friends_challenge.hpp"

namespace quintet {
namespace {

Challenge challenge_played_in(const Run& run) {
  return {.seed = run.seed(),
          .target = run.target,
          .version = run.terms().version,
          .assisted = run.target_assisted};
}

}  // namespace

FriendsChallenge::FriendsChallenge(const GameEntry& game, Profile& profile)
    : Contest(Slot::of_challenge(game)) {
  if (const Run saved = profile.load_run(slot()); saved.game) {
    challenge_ = challenge_played_in(saved);
  }
}

bool FriendsChallenge::take(const Challenge& challenge) {
  challenge_ = challenge;
  return true;
}

Run FriendsChallenge::begin(Random& seeds) const {
  const Challenge challenge = challenge_.value_or(Challenge{});
  Run run(slot(), slot().terms(challenge.seed, challenge.version));
  run.id = seeds.next();
  run.target = challenge.target;
  run.target_assisted = challenge.assisted;
  return run;
}

void FriendsChallenge::join(Run& run) {
  if (!challenge_) {
    challenge_ = challenge_played_in(run);
  }
}

bool FriendsChallenge::is_stale(const Run& saved) const {
  return saved.is_untouched() && challenge_ && challenge_played_in(saved) != *challenge_;
}

Contest::Invitation FriendsChallenge::invite(const Run& saved) const {
  const Challenge challenge = challenge_.value_or(Challenge{});
  const bool in_the_way = saved.game && !is_stale(saved) && challenge_played_in(saved) != challenge;
  return {.summary = in_the_way ? Text("challenge.in-the-way", challenge.target)
                                : dare_to(challenge, slot()),
          .from_a_friend = true};
}

}  // namespace quintet
