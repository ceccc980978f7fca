#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "play/contest.hpp"
#include "profile/profile.hpp"

namespace quintet {

/// The same for everyone. Streaks and links rest on it, so it is for ever.
std::uint64_t daily_seed(std::string_view game, int day);

/// The days on which the game's daily challenge has had its ranked try.
Days days_played(Profile& profile, const GameEntry& game);

/// The daily challenge: the short game on one deal for everyone, with one ranked try a day.
class Daily final : public Contest {
 public:
  Daily(const GameEntry& game, Profile& profile)
      : Contest(Slot::of_daily(game)), profile_(profile) {}

  Traits traits() const override;

  /// A challenge to today's deal is played as the daily while that is still to be played, or it
  /// would be a rehearsal.
  bool take(const Challenge& challenge) override;

  Run begin(Random& seeds) const override;
  void join(Run& run) override;
  std::optional<std::int64_t> score_to_beat(const Run& run) const override;
  bool ranks(const Run& run) const override;
  void count(const Run& run) override;

  Invitation invite(const Run& saved) const override;
  Remarks remark_on(const Run& run, bool ranked) const override;

 private:
  bool has_played(int day) const { return days_played(profile_, slot().game()).contains(day); }
  std::uint64_t todays_seed() const { return daily_seed(slot().info().id, profile_.today()); }

  /// Today's ranked try, where the tables still hold it.
  std::optional<Challenge> todays_try() const;
  std::string describe(const Run& saved) const;

  Profile& profile_;
  std::optional<Challenge> friends_;
};

}  // namespace quintet
