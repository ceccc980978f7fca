#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "match/referee.hpp"

namespace quintet {

/// What one side did, in a round or in a whole match.
struct Effort {
  std::int64_t moves = 0;
  std::int64_t attack = 0;
  int best_attack = 0;
};

/// The logs of a round, and what they come to.
struct Round {
  BothSides<Log> logs;
  BothSides<Effort> efforts;
  int ticks = 0;

  /// Nothing while it goes on.
  std::optional<int> winner;

  static Round of(const Run& first, const Run& second);
};

/// Who plays a match.
struct Pairing {
  /// The rank of the rival on side 1. With none, two people play.
  std::optional<int> rival;

  /// See `kMostHandicap`. There is none against a rival.
  int handicap = 0;

  bool operator==(const Pairing&) const = default;
};

/// The best of three rounds. Only its logs are stored, and the rest is found by playing them.
struct Match {
  static constexpr int kRoundsToWin = 2;

  Slot slot;
  int version = 1;
  std::uint64_t seed = 0;
  Pairing pairing;

  /// All but the last have a winner.
  std::vector<Round> rounds;

  /// What is left of the move that the rival is making.
  Log plan;

  /// When it was last played.
  std::int64_t date_milliseconds = 0;

  /// Both sides have the same. Rounds count from 0.
  Terms terms_of(int round) const;

  /// In the first `rounds` rounds, or else in all.
  int wins(int side, std::size_t among = SIZE_MAX) const;
  std::optional<int> winner() const;
  Effort effort(int side) const;
  int ticks() const;

  /// Something has been played of it, and something is left.
  bool is_under_way() const { return ticks() > 0 && !winner(); }

  /// A side's board, as that round's log leaves it. Throws BadInput if the log does not play.
  Run board(int round, int side) const;

  Json write() const;

  /// Throws BadInput.
  static Match read(const GameEntry& game, const Field& record);
};

/// A whole round between two rivals, with no screen and no worker.
Round play_round(Slot slot, const Terms& terms, BothSides<int> ranks);

}  // namespace quintet
