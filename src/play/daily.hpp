#pragma once

#include <cstdint>
#include <optional>

#include "play/contest.hpp"
#include "profile/profile.hpp"

namespace quintet {

/// The same for everyone. Streaks and links rest on it, so it is for ever.
std::uint64_t daily_seed(const GameInfo& game, int day, int version);

/// That day's deal, under the newest rules.
Run begin_day(Slot slot, int day, Random& seeds);

/// The days on which the game's daily challenge was played to its end.
Days days_played(Profile& profile, const GameEntry& game);

/// The daily challenge: the short game on one deal for each date, with one ranked try at it.
class Daily final : public Contest {
 public:
  Daily(const GameEntry& game, Profile& profile)
      : Contest(Slot::of_daily(game)), profile_(profile) {}

  Traits traits() const override;

  /// A challenge to today's deal, or from further east to tomorrow's, is played as that day's try
  /// while that is still to be made, or it would be a rehearsal.
  bool take(const Challenge& challenge) override;
  bool take_day(int day) override { return day >= profile_.today().day; }

  Run begin(Random& seeds) const override;
  void join(Run& run) override;
  std::optional<std::int64_t> score_to_beat(const Run& run) const override;
  bool ranks(const Run& run) const override;
  void count(const Run& run) override;

  bool is_stale(const Run& saved) const override;
  TextId restart_warning(const Run& run) const override;
  Invitation invite(const Run& saved) const override;
  Remarks remark_on(const Run& run, bool ranked) const override;

 private:
  struct FriendsDeal {
    Challenge challenge;
    int day = 0;
  };

  bool has_tried(int day) const;
  std::uint64_t seed_of(int day) const {
    return daily_seed(slot().info(), day, slot().info().newest_rules());
  }
  /// A link's challenge, until its day's try is spent.
  const FriendsDeal* waiting_challenge() const;
  /// Whose deal a new game would have.
  int next_day() const;
  /// That day's ranked try, where the tables still hold it.
  std::optional<Boast> try_of(int day) const;
  Text describe(const Run& saved) const;

  Profile& profile_;
  std::optional<FriendsDeal> friends_;
};

}  // namespace quintet
