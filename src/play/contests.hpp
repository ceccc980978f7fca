#pragma once

#include <memory>
#include <vector>

#include "play/contest.hpp"
#include "play/journey.hpp"
#include "profile/profile.hpp"

namespace quintet {

/// One contest for each of a game's slots, in the order in which they are offered.
class Contests {
 public:
  Contests(const GameEntry& game, Profile& profile);

  const std::vector<std::unique_ptr<Contest>>& all() const { return all_; }
  Contest& in(Slot slot) const;

  /// Null in a game that has none.
  Journey* journey() const { return journey_; }

  /// The one that is to play a link's challenge, or a day that has been picked on the calendar.
  Contest& offer(const Challenge& challenge);
  Contest& offer_day(int day);

  /// Where the start screen opens: on what was last chosen or played, unless only another has a
  /// saved run.
  Contest& opening() const;
  void remember(const Contest& contest);

 private:
  const GameInfo& game_;
  Profile& profile_;
  std::vector<std::unique_ptr<Contest>> all_;
  Journey* journey_ = nullptr;
};

}  // namespace quintet
