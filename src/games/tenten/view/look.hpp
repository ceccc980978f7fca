#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include "game/theme.hpp"
#include "games/tenten/rules/pieces.hpp"
#include "stage/effects.hpp"

namespace quintet::tenten {

/// The pattern on the page behind the board.
enum class Backdrop : std::uint8_t { Pieces, Stars, Planks, Sand, Awning, Bubbles, Lattice, Rays };

/// How a cleared block leaves. Whatever else it does, it shrinks and fades.
struct Exit {
  float seconds = 0.36F;

  /// How much it grows before it shrinks, as a share of its size.
  float swell = 0.2F;

  /// How far it has turned about each axis, and how far it has gone, by the end.
  glm::vec3 radians{0};
  glm::vec2 drift{0};

  /// How much of its width it keeps while its height shrinks, from 0 to 1.
  float keeps_width = 0;

  /// Whether it leaves a widening ring.
  bool ripples = false;

  /// What it throws out. The grid gives the place, the colour and the count.
  Burst burst;
};

/// The board's share of a theme.
struct Look {
  /// As 0xRRGGBB, in the order of `Family`.
  std::array<std::uint32_t, kFamilyCount> palette{};

  Colour tray;
  Colour rim;
  Colour slot;
  Colour shadow;

  /// The radius of a slot's corners, in cells, to suit the blocks.
  float corner = 0.2F;

  /// How far the blocks lean back to show their near sides, in radians. A pearl cannot.
  float lean = 0.26F;

  Backdrop backdrop = Backdrop::Pieces;
  Colour pattern;
  Exit exit;

  Colour colour_of(Family family) const { return rgb(palette[std::to_underlying(family)]); }
};

std::span<const Theme> themes();

/// `theme` is an index into `themes()`.
const Look& look_of(int theme);

/// The first theme's.
Scenery scenery();

}  // namespace quintet::tenten
