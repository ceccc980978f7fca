#pragma once

#include <array>

#include "game/theme.hpp"
#include "games/blocks/view/layout.hpp"

namespace quintet::blocks {

/// Twenty colours, which then come round again. Each is deep enough for a white number.
constexpr Colour colour_of(Exponent exponent) {
  constexpr std::array kColours{
      rgb(0xff6aa2),  // 2: pink
      rgb(0xff8c1a),  // 4: orange
      rgb(0xd42ee0),  // 8: magenta
      rgb(0x3dbd46),  // 16: green
      rgb(0x0cb5b5),  // 32: teal
      rgb(0xee2f3a),  // 64: red
      rgb(0x2b7cff),  // 128: blue
      rgb(0x7d45f5),  // 256: violet
      rgb(0x9cb50c),  // 512: lime
      rgb(0xa9643c),  // 1024: toffee
      rgb(0xf5b400),  // 2048: gold
      rgb(0x45b4f7),  // 4096: sky
      rgb(0xa81450),  // 8192: wine
      rgb(0x0a7d52),  // 16K: emerald
      rgb(0x66749e),  // 32K: slate
      rgb(0x2a38c4),  // 65K: navy
      rgb(0xf57b62),  // 131K: coral
      rgb(0xab85f0),  // 262K: lilac
      rgb(0x0d6b8c),  // 524K: petrol
      rgb(0x3a3547),  // 1M: liquorice
  };
  return kColours[(exponent - 1) % kColours.size()];
}

/// One for each colour that a wild can match, in the order of the rainbow.
constexpr std::array<Colour, kWildReach> kPetals{colour_of(6), colour_of(2), colour_of(4),
                                                 colour_of(5), colour_of(7), colour_of(3),
                                                 colour_of(1)};

constexpr Colour kStoneGrey = rgb(0x958fa6);
constexpr Colour kIceBlue = rgb(0x9fe3ff);
constexpr Colour kPearl = rgb(0xfff4e4);
constexpr Colour kBombBlue = rgb(0x454a78);

/// Of a piece's solid body.
constexpr Colour body_colour(Piece piece) {
  if (piece >= kStone) {
    return std::array{kStoneGrey, kPearl, kBombBlue, kBombBlue}[piece - kStone];
  }
  return is_iced(piece) ? kIceBlue : colour_of(piece);
}

constexpr Colour kCaution = rgb(0xffa726);
constexpr Colour kCaptionOutline = rgb(0x25114f);

/// The board's share of a theme.
struct TrayColours {
  Colour lane;
  Colour wall;
  Colour shadow;

  /// What stands out against the lanes: outlines and guides.
  Colour mark;
};

/// The solids in polished metal, with a crisper edge.
constexpr std::array kIngots = [] {
  std::array batches = kBatches;
  batches[Walls].material.metal = 0.3F;
  batches[Blocks].material.metal = 0.85F;
  batches[Blocks].bevel = 0.1F;
  batches[Blocks].cushion = 0.35F;
  return batches;
}();

constexpr std::array kThemes{
    Theme{.id = "midnight",
          .name = "blocks.midnight",
          .summary = "blocks.midnight-text",
          .dark = true,
          .sky_top = rgb(0x35136e),
          .sky_bottom = rgb(0x0a1240),
          .glow = rgb(0x7a35e8),
          .panel = rgb(0x281a60),
          .accent = rgb(0xffc53d)},
    Theme{.id = "daylight",
          .name = "blocks.daylight",
          .summary = "blocks.daylight-text",
          .dark = false,
          .sky_top = rgb(0xfdeaf4),
          .sky_bottom = rgb(0xd9e3ff),
          .glow = rgb(0xffffff),
          .panel = rgb(0xffffff),
          .accent = rgb(0xffc53d)},
    Theme{.id = "bullion",
          .name = "blocks.bullion",
          .summary = "blocks.bullion-text",
          .price = 120,
          .dark = true,
          .sky_top = rgb(0x0d4238),
          .sky_bottom = rgb(0x04171c),
          .glow = rgb(0x1a8a68),
          .panel = rgb(0x0e3a36),
          .accent = rgb(0xffd35c),
          .batches = kIngots},
    Theme{.id = "falls",
          .name = "blocks.place-3",
          .chapter = 3,
          .dark = false,
          .sky_top = rgb(0xd2f5ee),
          .sky_bottom = rgb(0xbfe3ff),
          .glow = rgb(0xffffff),
          .panel = rgb(0xffffff),
          .accent = rgb(0xffc53d)},
    Theme{.id = "volcano",
          .name = "blocks.place-6",
          .chapter = 6,
          .dark = true,
          .sky_top = rgb(0x3d0d1c),
          .sky_bottom = rgb(0x14060f),
          .glow = rgb(0xc2381e),
          .panel = rgb(0x43162a),
          .accent = rgb(0xffc53d)},
};

constexpr std::array<TrayColours, kThemes.size()> kTrayColours{{
    {.lane = rgb(0x1c144e), .wall = rgb(0x5b43c4), .shadow = rgb(0x05021a, 0.6F), .mark = kWhite},
    {.lane = rgb(0xf6f4ff),
     .wall = rgb(0xa99bec),
     .shadow = rgb(0x3c2a80, 0.3F),
     .mark = rgb(0x43318f)},
    {.lane = rgb(0x0b302e), .wall = rgb(0xd9a733), .shadow = rgb(0x000808, 0.6F), .mark = kWhite},
    {.lane = rgb(0xf0fbfb),
     .wall = rgb(0x4fb3bd),
     .shadow = rgb(0x14525c, 0.3F),
     .mark = rgb(0x14525c)},
    {.lane = rgb(0x33111c), .wall = rgb(0xc2502a), .shadow = rgb(0x0a0204, 0.6F), .mark = kWhite},
}};

}  // namespace quintet::blocks
