#pragma once

#include <cstdint>
#include <optional>

#include "coach/findings.hpp"
#include "play/occupant.hpp"
#include "play/seat.hpp"

namespace quintet {

/// One moment of a review, on a board of its own: its two moves are acted out, and the player may
/// try it again, and play on from there. Nothing that is done here is ranked.
class Rehearsal {
 public:
  enum class Step : std::uint8_t {
    ShowingPlayed,
    ShowingBetter,
    Trying,
    Judging,
    Missed,
    Solved,
    PlayingOn,
    PlayedOut,
  };

  explicit Rehearsal(Feedback& feedback) : feedback_(feedback), seat_(occupant_, feedback) {}

  /// Shows the move that was played, and then, at a turning point, the better one.
  void open(const Recording& game, const Finding& finding);

  /// One of the first three steps, each of which begins again from the moment of decision.
  void begin(Step step);
  void play_on();

  /// Plays on from where a recording starts, with no moment to go back to.
  void resume(const Recording& practice);

  Step step() const { return step_; }
  bool takes_moves() const { return occupant_.is_a_person; }

  /// What was wrong with the try, once it has been missed.
  const Text& fault() const { return fault_; }

  Seat& seat() { return seat_; }
  const Seat& seat() const { return seat_; }

  /// Call it after giving the seat any input. A clock stands still until the first.
  void follow_input(bool starts_clock);
  void pause();
  void advance(double seconds);
  bool at_rest() const;

  std::optional<Question> take_question() { return std::exchange(question_, std::nullopt); }
  void hear(const Answer& answer);

 private:
  bool is_showing() const { return step_ <= Step::ShowingBetter; }
  const Line& line() const;
  void act_out(double seconds);
  void follow_move();
  void set_step(Step step);

  Feedback& feedback_;
  Occupant occupant_;
  Seat seat_;
  Slot slot_;
  Terms terms_;
  Finding finding_;
  Step step_ = Step::ShowingPlayed;
  Text fault_;

  /// Of the move that is being acted out.
  Log::Place place_;
  double seconds_shown_ = 0;
  double seconds_rested_ = 0;
  bool leads_on_ = false;

  bool clock_runs_ = false;
  int ticks_to_settle_ = 0;
  std::optional<Question> question_;
  int ticket_ = 0;
};

}  // namespace quintet
