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
  /// The edition of its slot whose tables it would go in.
  Slot table() const { return slot().under(terms().version); }
  const Terms& terms() const { return timeline_.recording().terms; }
  std::uint64_t seed() const { return terms().seed; }
  bool has_own_objective() const { return timeline_.recording().has_own_objective(); }
  const Log& log() const { return timeline_.log(); }
  int commands() const { return timeline_.log().end().commands; }
  Replay replay(std::int64_t date_milliseconds) const;

  /// Nothing has been done in it that would be missed.
  bool is_untouched() const { return game->moves() == 0 && !game->over() && !assisted; }

  /// It is that run, or what further play has made of it.
  bool goes_on_from(const Run& earlier) const;
  /// The replay is of this run, played on to wherever it closed.
  bool led_to(const Replay& replay) const;

  Json write() const;
  static Run read(Slot slot, const Field& record);

  std::unique_ptr<Game> game;

  /// Tells it from every other run of its slot, on any device. It is the seed, unless others are
  /// dealt that too.
  std::uint64_t id = 0;
  /// It has had a hint or an undo.
  bool assisted = false;

  /// The day of a daily challenge; the score to beat in a friend's, and whether they had help.
  int day = 0;
  std::int64_t target = 0;
  bool target_assisted = false;

 private:
  void begin(Recording recording, std::int64_t first_move);
  void begin(Recording recording);
  void record(const std::optional<Command>& step, std::int64_t moves_before);
  void record_from_here(Slot slot, Terms terms);
  bool is_continued_by(const Recording& later, std::int64_t later_first_move) const;
  bool steered() const { return slot().info().steered; }

  Timeline timeline_;
  std::size_t most_letters_ = kStoredLetters;

  /// The moves that were made before the recording begins.
  std::int64_t first_move_ = 0;
};

}  // namespace quintet
