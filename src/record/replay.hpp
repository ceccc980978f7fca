#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "record/recording.hpp"

namespace quintet {

/// A recording, and what it claims to have come to.
struct Replay {
  Recording recording;
  std::int64_t score = 0;
  std::int64_t moves = 0;
  bool assisted = false;

  /// In a level, before any are taken off for help. A loss has none.
  int stars = 0;

  /// A link holds neither of these: the final snapshot, and when it was played.
  std::optional<Json> end;
  std::int64_t date_milliseconds = 0;

  /// As a file, and as it is stored.
  Json write() const;
  static Replay read(Games games, const Field& file);

  /// Where it is known whose it must be.
  static Replay read(Slot slot, const Field& file);

  /// What is untrue in the claim, given the game that playing the whole recording has made.
  std::optional<std::string> dispute(const Game& played) const;

  std::string file_name() const;
};

/// The stars that a game under these terms has won, were it unaided.
int stars_won(const Terms& terms, const Game& game);

}  // namespace quintet
