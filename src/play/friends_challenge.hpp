#pragma once

#include <cstdint>
#include <optional>

#include "play/contest.hpp"
#include "profile/profile.hpp"

namespace quintet {

/// The short game on a friend's deal and under their rules, with their score to beat. It has no
/// table.
class FriendsChallenge final : public Contest {
 public:
  FriendsChallenge(const GameEntry& game, Profile& profile);

  Traits traits() const override { return {.has_tables = false, .reopens = false}; }
  bool is_open() const override { return challenge_.has_value(); }
  bool take(const Challenge& challenge) override;

  Run begin(Random& seeds) const override;
  void join(Run& run) override;
  std::optional<std::int64_t> score_to_beat(const Run& run) const override { return run.target; }
  bool ranks(const Run& /*run*/) const override { return false; }

  bool is_stale(const Run& saved) const override;
  Invitation invite(const Run& saved) const override;
  Remarks remark_on(const Run& run, bool /*ranked*/) const override {
    return {.lasted = all_played(run, slot()), .to_send = Boast{.challenge = challenge_from(run)}};
  }

 private:
  /// What a new game would play: a link's, or else the saved run's.
  std::optional<Challenge> challenge_;
};

}  // namespace quintet
