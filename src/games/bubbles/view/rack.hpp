#pragma once

#include "stage/scene.hpp"
#include "stage/strike.hpp"

// Versus's meter of the bubbles that wait to land.
namespace quintet::bubbles {

/// Their number, beside the next volley's worth of them. See `ThreatMotion::swell`.
void draw_rack(Frame& frame, const Stage& stage, Waiting waiting, float swell);

/// One row of them, under the danger line.
void draw_miniature_rack(Frame& frame, Waiting waiting);

}  // namespace quintet::bubbles
