#pragma once

#include "games/balls/rules/box.hpp"
#include "stage/scene.hpp"

// What is drawn over the box to help the player: the aim, a hint, the dead line and the countdown.
namespace quintet::balls {

/// A ball that bounces over the line for less than this raises no alarm.
constexpr int kTicksBeforeAlarm = 12;
constexpr int kTicksBetweenBeeps = 24;

/// Dots from the held ball down to an outline of where it will first touch.
void draw_aim(Frame& frame, const Stage& stage, const Box& box, Exponent exponent, float x);

/// The bot's drop: arrows down to a ring where it will first touch. See `Hint::arrival`.
void draw_hint(Frame& frame, const Stage& stage, const Box& box, Exponent exponent, float x,
               float arrival);

/// The dashes redden as the pile nears them, and burn down like a fuse while a ball is over.
void draw_dead_line(Frame& frame, const Stage& stage, const Box& box);

/// The seconds that are left, while a ball is over the line.
void draw_countdown(Frame& frame, const Stage& stage, const Box& box, Rect plaque);

}  // namespace quintet::balls
