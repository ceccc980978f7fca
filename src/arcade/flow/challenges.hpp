#pragma once

#include <optional>

#include "arcade/replay/links.hpp"
#include "arcade/stored/profile.hpp"

namespace quintet {

/// The deals that others have set in one game: the day's, and a friend's.
class Challenges {
 public:
  Challenges(const GameEntry& game, Profile& profile);

  /// Takes a friend's challenge, and returns the mode that plays it. One to today's deal is played
  /// as the daily challenge while that is still to be played, or it would be a rehearsal.
  int offer(Challenge challenge);

  /// What a new game in the challenge mode would play: a link's, or the saved run's.
  const std::optional<Challenge>& friends() const { return friends_; }

  /// A friend's challenge that is played as the daily one.
  const std::optional<Challenge>& rival() const { return rival_; }

  /// A new run in one of the two short modes.
  Run begin(Slot slot) const;

  /// Call it as a run starts or goes on. It may be given a score to beat.
  void join(Slot slot, Run& run);

 private:
  const GameEntry& game_;
  Profile& profile_;
  std::optional<Challenge> friends_;
  std::optional<Challenge> rival_;
};

}  // namespace quintet
