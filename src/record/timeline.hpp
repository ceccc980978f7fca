#pragma once

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "record/recording.hpp"

namespace quintet {

/// A recording with checkpoints, so that any point of it is a short way from a copy. Undo and a
/// replay's scrubber are both seeks in one. Each seek throws BadInput if the log does not play.
class Timeline {
 public:
  Timeline() = default;
  explicit Timeline(Recording recording) : recording_(std::move(recording)) {}

  const Recording& recording() const { return recording_; }
  const Log& log() const { return recording_.log; }
  Log& log() { return recording_.log; }

  /// Offers the game as it stands at `place`, which is copied if no checkpoint is near.
  void offer(const Game& game, Log::Place place);

  /// One that lies some moves before the end, if there is any. A saved run keeps it, so that an
  /// undo after a reload need not play the whole log.
  const Playhead* recent_checkpoint() const;

  /// Where the game has first made `moves` moves, or else the end.
  Playhead at_move(std::int64_t moves);

  /// Just before the command with this index.
  Playhead before_command(int index);

  /// Forgets everything after `place`.
  void cut(Log::Place place);

  /// Forgets the earlier half, and begins from a snapshot in its place.
  void halve();

 private:
  using Condition = std::function<bool(const Playhead&)>;

  /// The first point at which `reached` holds, given that it holds from then on; or else the end.
  Playhead seek(const Condition& reached);

  Recording recording_;

  /// In order.
  std::vector<Playhead> checkpoints_;
};

}  // namespace quintet
