#pragma once

#include "stage/scene.hpp"

namespace quintet::tenten {

/// The theme's pattern, over all that the camera sees.
void draw_backdrop(Frame& frame, const Stage& stage);

}  // namespace quintet::tenten
