#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "record/replay.hpp"
#include "record/timeline.hpp"

namespace quintet {

/// A game in progress, which records itself. With no `game`, there is none.
class Run {
 public:
  /// How much of its log a run keeps, unless it is told otherwise: about an hour of quick play.
  /// With this, all that a player can store fits in half of the 5 MB that browsers allow.
  static constexpr std::size_t kStoredLetters = 40'000;

  Run() = default;
  Run(Slot slot, Terms terms, std::size_t most_letters = kStoredLetters);

  /// A game that has come some way under these terms, and is recorded from where it stands.
  Run(Slot slot, Terms terms, std::unique_ptr<Game> under_way);

  /// These go to the game, and are recorded if they change it.
  bool apply(Command command);
  void tick();

  bool can_undo() const;

  /// Takes back the last move. The game is then another object, with no view.
  void undo();

  Slot slot() const { return timeline_.recording().slot; }
  const Terms& terms() const { return timeline_.recording().terms; }
  std::uint64_t seed() const { return terms().seed; }
  bool has_own_objective() const { return timeline_.recording().has_own_objective(); }
  int commands() const { return timeline_.log().end().commands; }
  Replay replay(std::int64_t date_milliseconds) const;

  /// It is that run, or what further play has made of it.
  bool goes_on_from(const Run& earlier) const;

  Json write() const;
  static Run read(Slot slot, const Field& record);

  std::unique_ptr<Game> game;

  /// It has had a hint or an undo.
  bool assisted = false;

  /// The day of a daily challenge, and the score to beat in a friend's.
  int day = 0;
  std::int64_t target = 0;

 private:
  void begin(Recording recording, std::int64_t first_move);
  void begin(Recording recording);
  void record(const std::optional<Command>& step, std::int64_t moves_before);
  void record_from_here(Slot slot, Terms terms);
  bool steered() const { return slot().info().steered; }

  Timeline timeline_;
  std::size_t most_letters_ = kStoredLetters;

  /// The moves that were made before the recording begins.
  std::int64_t first_move_ = 0;
};

}  // namespace quintet
