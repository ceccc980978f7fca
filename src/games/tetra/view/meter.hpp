#pragma once

#include "games/tetra/view/layout.hpp"
#include "stage/scene.hpp"
#include "stage/strike.hpp"

// Versus's meter of the garbage that waits to rise.
namespace quintet::tetra {

Waiting waiting_in(const Rules::State& state);

/// A cell for each row, level with where that row would stand. See `ThreatMotion::swell`.
void draw_meter(Frame& frame, Rect channel, Waiting waiting, float swell);

/// Their number, over the meter.
void draw_meter_count(Frame& frame, const Stage& stage, Waiting waiting, float swell);

}  // namespace quintet::tetra
