#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "arcade/replay/log.hpp"
#include "arcade/slot.hpp"

namespace quintet {

/// The version of every game's rules. A change to any of them that alters a result raises it, and
/// must go on playing older recordings and challenges as they were.
constexpr int kRulesVersion = 1;

/// Throws NewerInput for the version of a later release.
void check_rules_version(std::int64_t version);

/// All that it takes to play a run again.
struct Recording {
  Slot slot;
  std::uint64_t seed = 0;

  /// The snapshot that it begins with, where that is not the seed's new game.
  std::optional<Json> start;

  Log log;

  std::unique_ptr<Game> begin() const;

  /// An object with `rules`, `seed`, `start`, `commands` and `ticks`, for the caller to add to.
  Json write() const;
  static Recording read(Slot slot, const Field& record);
};

/// A game at some place in a log.
struct Playhead {
  std::unique_ptr<Game> game;
  Log::Place place;

  Playhead copy() const { return {.game = game->copy(), .place = place}; }

  /// Plays the log's next step. Throws BadInput, and stays where it was, if the rules refuse it.
  void step(const Log& log);
};

}  // namespace quintet
