#pragma once

#include "stage/scene.hpp"

namespace quintet::tetra {

/// A rectangular prism with its light painted on. It is three opaque quads at most, and so costs
/// little however large it is.
struct Slab {
  Rect face;
  float front = 0;
  float back = 0;

  /// It shades from `colour` at its top to `haze` at its foot, or from front to back if it recedes.
  Colour colour;
  Colour haze;
  bool recedes = false;

  /// How much lighter and darker its squares are by turns. They lie on the lines of the cells.
  float chequer = 0;
};

/// Only the faces that the stage's camera sees.
void draw_slab(Frame& frame, const Stage& stage, const Slab& slab);

}  // namespace quintet::tetra
