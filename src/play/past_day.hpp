#pragma once

#include <optional>

#include "play/contest.hpp"
#include "profile/profile.hpp"

namespace quintet {

/// An earlier day's deal, as practice. It has a save of its own, so today's try is never in the
/// way.
class PastDay final : public Contest {
 public:
  PastDay(const GameEntry& game, Profile& profile);

  Traits traits() const override {
    return {
        .unranked_is_practice = true, .has_tables = false, .has_medals = true, .reopens = false};
  }
  bool is_open() const override { return day_.has_value(); }
  bool take_day(int day) override;

  Run begin(Random& seeds) const override;
  void join(Run& run) override { day_ = day_.value_or(run.day); }
  bool ranks(const Run& /*run*/) const override { return false; }

  bool is_stale(const Run& saved) const override { return day_ && saved.day != day_; }
  Invitation invite(const Run& saved) const override;
  Remarks remark_on(const Run& run, bool ranked) const override;

 private:
  /// What a new game would play: the calendar's choice, or else the saved run's.
  std::optional<int> day_;
};

}  // namespace quintet
