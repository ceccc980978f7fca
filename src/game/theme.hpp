#pragma once

#include <span>
#include <string_view>

#include "core/text.hpp"
#include "stage/colour.hpp"
#include "stage/scenery.hpp"

namespace quintet {

class Json;

/// A look that the shop offers, with the colours of the page around the board. The game keeps its
/// board's own colours and effects in a list of the same order.
struct Theme {
  /// Purchases are stored under it, so it is for ever.
  std::string_view id;
  TextId name;
  TextId summary;

  /// In coins. A game's first dark theme and its first light one are free.
  int price = 0;

  /// One with a chapter has no price, and is won by finishing that chapter of the journey.
  int chapter = 0;

  bool dark = true;
  Colour sky_top;
  Colour sky_bottom;
  Colour glow;
  Colour panel;
  Colour accent;

  /// For other meshes or materials: batches in the same order as the scenery's, to use instead.
  std::span<const Batch> batches;

  /// For the page.
  Json write_colours() const;
};

}  // namespace quintet
