#pragma once

#include <array>
#include <utility>

#include "game/theme.hpp"
#include "games/balls/rules/piece.hpp"
#include "games/balls/view/layout.hpp"

namespace quintet::balls {

/// Sixteen colours, which then come round again.
constexpr Colour colour_of(Exponent exponent) {
  constexpr std::array kColours{
      rgb(0xf5333f),  // 2: red
      rgb(0xff8514),  // 4: orange
      rgb(0xffcb12),  // 8: yellow
      rgb(0x35c445),  // 16: green
      rgb(0x2589ff),  // 32: blue
      rgb(0x9348f5),  // 64: purple
      rgb(0xff69b4),  // 128: pink
      rgb(0x0cc5c2),  // 256: turquoise
      rgb(0x3038cc),  // 512: indigo
      rgb(0xb81663),  // 1024: berry
      rgb(0x332b55),  // 2048: onyx
      rgb(0x08805a),  // 4096: emerald
      rgb(0x8e9cbd),  // 8192: silver
      rgb(0xa5c414),  // 16K: lime
      rgb(0x96502a),  // 32K: chocolate
      rgb(0x6cc4fa),  // 65K: sky
  };
  return kColours[(exponent - 1) % kColours.size()];
}

constexpr Colour colour_of(Piece piece) {
  /// In the order of `Special`.
  const std::array colours{colour_of(piece.exponent), rgb(0xfff4e4), rgb(0x3b3563), rgb(0x958fa6)};
  return colours[std::to_underlying(piece.special)];
}

/// The colours that a wild can double, but for the pink of 128, which is too near the red.
constexpr std::array kPetals{colour_of(1), colour_of(2), colour_of(3),
                             colour_of(4), colour_of(5), colour_of(6)};

/// For confetti and rings, in which the goal's onyx would look like soot.
constexpr Colour glow_of(Exponent exponent) {
  return exponent == kGoal ? rgb(0xffb912) : colour_of(exponent);
}

constexpr Colour kCaptionOutline = rgb(0x4a2140);

/// The board's share of a theme.
struct BoxColours {
  Colour frame;
  Colour planks;
  Colour shadow;

  /// What stands out against the planks and the panels: the line, the guide and labels.
  Colour mark;
};

constexpr std::array kThemes{
    Theme{.id = "playroom",
          .name = "balls.playroom",
          .summary = "balls.playroom-text",
          .dark = false,
          .sky_top = rgb(0x7fd8ff),
          .sky_bottom = rgb(0xc9f5e4),
          .glow = rgb(0xf2fdff),
          .panel = rgb(0xffffff),
          .accent = rgb(0xffc53d)},
    Theme{.id = "lamplight",
          .name = "balls.lamplight",
          .summary = "balls.lamplight-text",
          .dark = true,
          .sky_top = rgb(0x123a5c),
          .sky_bottom = rgb(0x0b1730),
          .glow = rgb(0x1f6a8c),
          .panel = rgb(0x1b3a5c),
          .accent = rgb(0xffc53d)},
    Theme{.id = "sweetshop",
          .name = "balls.sweetshop",
          .summary = "balls.sweetshop-text",
          .price = 120,
          .dark = false,
          .sky_top = rgb(0xffb8da),
          .sky_bottom = rgb(0xffeccf),
          .glow = rgb(0xfff5fa),
          .panel = rgb(0xffffff),
          .accent = rgb(0x63e0c4),
          .batches = kStripedBatches},
    Theme{.id = "reef",
          .name = "balls.place-3",
          .chapter = 3,
          .dark = false,
          .sky_top = rgb(0x7fe8dd),
          .sky_bottom = rgb(0xb8e0ff),
          .glow = rgb(0xf0fffc),
          .panel = rgb(0xffffff),
          .accent = rgb(0xffc53d)},
    Theme{.id = "storm",
          .name = "balls.place-6",
          .chapter = 6,
          .dark = true,
          .sky_top = rgb(0x2b3350),
          .sky_bottom = rgb(0x10142a),
          .glow = rgb(0x56629a),
          .panel = rgb(0x2a3154),
          .accent = rgb(0xffc53d)},
};

constexpr std::array<BoxColours, kThemes.size()> kBoxColours{{
    {.frame = rgb(0xc98546),
     .planks = rgb(0xfbe2b4),
     .shadow = rgb(0x7a4012, 0.34F),
     .mark = rgb(0x8a5226)},
    {.frame = rgb(0xa96c3e),
     .planks = rgb(0x553627),
     .shadow = rgb(0x140803, 0.55F),
     .mark = rgb(0xffe3b8)},
    {.frame = rgb(0x54cdb8),
     .planks = rgb(0xfff0dc),
     .shadow = rgb(0x8c3f6b, 0.28F),
     .mark = rgb(0xa8447c)},
    {.frame = rgb(0xf5806e),
     .planks = rgb(0xe0faf2),
     .shadow = rgb(0x14626b, 0.3F),
     .mark = rgb(0x17707a)},
    {.frame = rgb(0x7684a8),
     .planks = rgb(0x2f3856),
     .shadow = rgb(0x060814, 0.55F),
     .mark = rgb(0xe2e9ff)},
}};

}  // namespace quintet::balls
