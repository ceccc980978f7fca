#pragma once

#include <map>

#include "match/match.hpp"
#include "play/occupant.hpp"
#include "play/seat.hpp"

namespace quintet {

/// The two seats of a match, live or replayed. It gives each its pane and its touches, and tells
/// how the round stands. Its owner ticks them together, so neither keeps its own clock.
///
/// Until it has been given a round, it can only be configured or interrupted.
class Arena {
 public:
  explicit Arena(Feedback& feedback);

  /// `people` is how many of the sides take input: none, side 0, or both.
  void take(BothSides<Run> runs, Pairing pairing, int people);

  Seat& seat(int side) { return seats_[side]; }
  const Seat& seat(int side) const { return seats_[side]; }
  Referee referee() const { return {seats_[0].run(), seats_[1].run()}; }

  void configure(const Stage& stage, const Options& options);

  /// Between two people, a touch belongs to the half in which it lands.
  void pointer(const Pointer& pointer);
  void cancel_drags();
  void interrupt();

  void animate(double seconds);
  void draw(Frame& frame);
  bool at_rest() const { return seats_[0].view().at_rest() && seats_[1].view().at_rest(); }

  /// The seats hold that round of the match.
  Hud hud(const Match& match, int round) const;

 private:
  void share_panes();
  Mood mood_of(int side) const;

  Feedback& feedback_;

  /// Side 1's. It is passed on only if a person sits there, since a rival's moves would be a din.
  Feedback second_feedback_;
  BothSides<Occupant> occupants_;
  BothSides<Seat> seats_;
  Pairing pairing_;
  Pane pane_;

  /// The side of each pointer that is down, by its id.
  std::map<int, int> touches_;
};

/// Its name and its picture, before anything has been played.
Contender contender_on(int side, const GameInfo& game, Pairing pairing);

}  // namespace quintet
