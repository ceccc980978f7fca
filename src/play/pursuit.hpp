#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "play/aims.hpp"
#include "profile/profile.hpp"

namespace quintet {

/// Follows a run for the missions and badges that are still to be won. Each is stored the moment
/// that it is, so it does not wait on a run that may last for days.
class Pursuit {
 public:
  Pursuit(Games games, Profile& profile) : games_(games), profile_(profile) {}

  /// Call it whenever play begins or goes on.
  void take_up(const Run& run);

  /// Stores what a ranked run has come to, and returns what of that is new. An old run wins
  /// nothing by being opened: it must make a move.
  std::span<const Aim> reward(const Run& run);

  /// What the run has won since it was first taken up.
  std::span<const Aim> won() const { return won_; }

  /// The one that the run has come nearest to; or, if it is open to none, any that is left.
  std::optional<Aim> nearest(const Run& run) const;

 private:
  Games games_;
  Profile& profile_;
  std::optional<std::uint64_t> run_id_;
  std::int64_t moves_at_first_ = 0;
  /// The day's missions, and then the game's badges.
  std::vector<Aim> left_;
  std::vector<Aim> won_;
};

}  // namespace quintet
