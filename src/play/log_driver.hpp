#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "play/driver.hpp"
#include "profile/browser.hpp"
#include "record/timeline.hpp"

namespace quintet {

/// A driver who plays a recording at a watchable pace. Moves count from the recording's beginning.
///
/// A scout plays on ahead of the seat, a few milliseconds in each frame. It leaves the checkpoints
/// that make a seek quick, and finds any fault before the picture gets there.
class LogDriver : public Driver {
 public:
  explicit LogDriver(Recording recording);

  void start_afresh() override;
  void drive(Seat& seat, double seconds) override;

  /// The seat has caught up with the scout.
  bool is_idle(const Seat& /*seat*/) const override {
    return place_.steps() >= scout_.place.steps();
  }

  void scout(Browser& clock, int milliseconds);
  bool scouting() const { return !timeline_.log().ends_at(scout_.place); }
  const Game& scouted() const { return *scout_.game; }

  /// Whether there will be more to play than has been scouted.
  virtual bool has_more() const { return scouting(); }

  /// Why the log does not play, if the scout has found that. It is cut off there.
  const std::optional<std::string>& fault() const { return fault_; }

  /// Of a game that has made `moves` in all.
  std::int64_t since_beginning(std::int64_t moves) const { return moves - first_move_; }

  /// These seat the run as it was then. The scout must have come that far.
  void go_to_move(Seat& seat, std::int64_t move) {
    go_to(seat, timeline_.at_move(first_move_ + move));
  }
  void go_to_end(Seat& seat) { go_to(seat, scout_.copy()); }

 protected:
  const Recording& recording() const { return timeline_.recording(); }
  void extend(const Log& more) { timeline_.log().add(more, {}); }

 private:
  void go_to(Seat& seat, Playhead head);
  void play_ticks(Seat& seat, double seconds);
  void play_turn(Seat& seat, double seconds);
  void step_on(Seat& seat);
  void point_at_next_move(const Seat& seat);

  Timeline timeline_;
  Playhead scout_;
  std::int64_t first_move_;
  std::optional<std::string> fault_;

  /// Where the seat's run stands in the log.
  Log::Place place_;
  double seconds_waited_ = 0;
  bool aimed_ = false;
};

}  // namespace quintet
