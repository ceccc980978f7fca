#pragma once

#include "core/terms.hpp"
#include "games/balls/rules/box.hpp"
#include "games/balls/rules/combo_play.hpp"

// What the bots think of a drop. Each gives a cost, and the least is the best.
namespace quintet::balls {

/// What each flaw of a pile costs the look-ahead bot.
struct Weights {
  float ball = 1.5F;

  /// For each ball's mass, times how high and how far to the right it lies.
  float moment = 0.12F;

  /// For the square of how far a ball reaches into the two units under the line.
  float too_high = 4;

  /// For the gap between two equal balls, times their radius.
  float apart = 0.35F;

  /// Between neighbours: for each exponent by which the upper is larger, and each but one of
  /// difference.
  float buried = 0.9F;
  float unlike = 0.12F;

  /// The rest are Combo's. Gains: each point before the multiplier, and each step of the streak.
  float point = 0.02F;
  float step = 2;

  /// For each step of the streak that is at stake, times the chance of losing it.
  float risk = 6;

  /// A level's goals switch these on: for each stone that is left, and for each doubling of the
  /// largest ball, which is a gain.
  float stone = 0;
  float doubling = 0;
};

/// The same weights, turned to a level's goals if there are any.
Weights weights_for(const Objective& objective, Weights weights);

/// Greedy's: the most points that the guide shows, and then the lowest place.
float cost_at_once(const Box& box, const ComboPlay* combo, Piece piece, float x);

/// Casual's: as Greedy's, but it would sooner not cover a smaller ball, and keeps near any stones
/// that it is to break.
float cost_at_a_glance(const Box& box, const ComboPlay* combo, Piece piece, float x,
                       const Weights& weights);

/// Look-ahead's in Classic: how untidy the pile is once the drop has been played out.
float cost_of_trial(Box trial, Piece piece, float x, const Weights& weights);

/// In Combo it also counts points, and how safe the streak is with `next` in the hand.
float cost_of_trial(Box trial, ComboPlay combo, Piece piece, Piece next, float x,
                    const Weights& weights);

/// What those two make of the pile that a drop has left. `points` are before the multiplier, and
/// the streak had `steps_before`.
float untidiness(const Box& box, const Weights& weights);
float cost_in_combo(const Box& box, const ComboPlay& combo, int steps_before, float points,
                    Piece next, const Weights& weights);

/// Whether the guide finds the ball anything to take.
bool has_target(const Box& box, Piece piece);

/// How many places Look-ahead tries.
constexpr int trial_aims(Mode mode) {
  return mode == Mode::Classic ? 12 : 16;
}

/// Places from wall to wall, evenly spread, and each exactly as the rules would read it, since a
/// pile magnifies the least difference.
float aim_at(Exponent exponent, int aim, int aims);

}  // namespace quintet::balls
