#pragma once

#include "games/balls/rules/box.hpp"
#include "games/balls/rules/combo_play.hpp"
#include "stage/scene.hpp"

// What is drawn over the box to help the player: the aim, a hint, the dead line and the countdown.
namespace quintet::balls {

/// A ball that bounces over the line for less than this raises no alarm.
constexpr int kTicksBeforeAlarm = 12;
constexpr int kTicksBetweenBeeps = 24;

/// Dots from the held ball down to an outline of where it will first touch, and a mark on each ball
/// that it will take there.
void draw_aim(Frame& frame, const Stage& stage, const Box& box, Piece piece, float x);

/// The bot's drop: arrows down to a ring where it will first touch. See `Hint::arrival`.
void draw_hint(Frame& frame, const Stage& stage, const Box& box, Exponent exponent, float x,
               float arrival);

/// An arrow on each ball that a shake would free. `hinted` is the arrival of a hint to shake.
void draw_buried(Frame& frame, const Stage& stage, const Box& box, std::optional<float> hinted);

/// Fine dashes where the line is about to be.
void draw_coming_line(Frame& frame, const Stage& stage, const Box& box, const ComboPlay& combo);

/// The dashes redden as the pile nears them, and burn down like a fuse while a ball is over.
void draw_dead_line(Frame& frame, const Stage& stage, const Box& box, float height);

/// The seconds that are left, while a ball is over the line.
void draw_countdown(Frame& frame, const Stage& stage, const Box& box, Rect plaque);

}  // namespace quintet::balls
