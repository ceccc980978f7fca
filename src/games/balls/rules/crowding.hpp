#pragma once

#include "games/balls/rules/box.hpp"

namespace quintet::balls {

float area_covered(const Box& box);

/// How full a Classic pile is likely to be after some casual play, which begins with `next`. It is
/// in the units of `untidiness`, which looks further ahead but predicts this less well.
float crowding(const Box& box, Piece next);

}  // namespace quintet::balls
