#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/field.hpp"
#include "core/json.hpp"
#include "profile/days.hpp"

namespace quintet {

/// What is remembered of one run.
struct Score {
  /// In bytes. Three letters of any script fit, and no record is large.
  static constexpr std::size_t kLongestNote = 96;

  /// The run's seed. Others may have it too: a daily's deal, or copies of a run on two devices.
  std::uint64_t run = 0;
  std::int64_t points = 0;
  std::int64_t date_milliseconds = 0;

  /// The player's initials. Up to format 2, also the tally below, as English wrote it.
  std::string note;
  /// What the game's `ScoreNote` counts.
  std::optional<std::int64_t> tally;

  /// How long it took, in a mode that is ranked by time.
  std::int64_t milliseconds = 0;

  /// Of the rules that it was made under.
  int version = 1;
  /// It was left for a new game.
  bool abandoned = false;

  /// Two devices may close runs of one seed, but not at the same instant.
  bool is(const Score& other) const {
    return run == other.run && date_milliseconds == other.date_milliseconds;
  }
};

/// The scores of one game and mode. Its size is bounded, however much is played.
struct Scores {
  static constexpr int kTopCount = 10;
  static constexpr int kRecentCount = 50;

  /// Best first: the quickest, and then the highest. Of equals, the earlier stands higher.
  std::vector<Score> top;

  /// The latest games that were played to their end, oldest first, and how many there ever were.
  std::vector<Score> recent;
  int finished = 0;

  /// In a daily challenge, the days whose one ranked try was played to its end, and those on which
  /// it was given up.
  Days days;
  Days given_up;

  std::int64_t best() const { return top.empty() ? 0 : top.front().points; }

  /// A run that was left for a new one keeps its place in the top ten, but is not rated. It gives
  /// that up to a copy of itself that got further.
  void add_abandoned(Score score);
  void add_finished(const Score& score);

  /// Adds the other's games that are not here yet, so that a second merge changes nothing. Returns
  /// how many of them the lists have kept.
  int merge(const Scores& other);

  /// The best that the lists hold of that seed.
  std::optional<Score> find(std::uint64_t run) const;

  /// Where a score stands in the top ten, from 0.
  std::optional<int> place_of(const Score& score) const;

  Json write() const;
  static Scores read(const Field& record);
};

}  // namespace quintet
