#pragma once

#include <memory>

#include "game/slot.hpp"
#include "record/log.hpp"

namespace quintet {

/// All that it takes to play a run again.
struct Recording {
  Slot slot;
  Terms terms;
  Log log;

  std::unique_ptr<Game> begin() const { return slot.game().start(terms); }

  /// The run as its whole log leaves it. Throws BadInput.
  std::unique_ptr<Game> end() const;

  /// The run as it stood in a snapshot. Throws BadInput.
  std::unique_ptr<Game> resume(const Field& snapshot) const {
    return slot.game().resume(terms, snapshot);
  }

  /// One that does not follow from the slot and the rules version, as a level's does not.
  bool has_own_objective() const;

  /// Its run began before its log does. A level's start is where its run begins.
  bool lacks_its_beginning() const;

  /// An object with the terms and the log, for the caller to add to. The slot is left to the
  /// caller.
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
