#pragma once

#include <array>
#include <utility>

#include "core/text.hpp"
#include "game/theme.hpp"
#include "games/bubbles/view/layout.hpp"

namespace quintet::bubbles {

struct Flavour {
  TextId name;
  Colour colour;

  /// For the symbol on it.
  Colour ink;
};

/// The same in every theme, since a player's eye learns them.
constexpr Flavour flavour_of(Hue hue) {
  constexpr std::array<Flavour, std::to_underlying(Hue::Bomb) + 1> kFlavours{{
      {"bubbles.red", rgb(0xff2a3c), kWhite},
      {"bubbles.yellow", rgb(0xffd514), rgb(0x5c3300)},
      {"bubbles.green", rgb(0x36d428), rgb(0x063a10)},
      {"bubbles.purple", rgb(0xa244ff), kWhite},
      {"bubbles.cyan", rgb(0x2cf0f5), rgb(0x053f57)},
      {"bubbles.pink", rgb(0xff8ad2), rgb(0x6b0a45)},
      {.colour = rgb(0x8685a0)},  // A stone is never queued, and so never named.
      {.name = "bubbles.rainbow", .colour = kWhite},
      {.name = "combo.bomb", .colour = rgb(0x3b3563)},
  }};
  return kFlavours[std::to_underlying(hue)];
}

constexpr Colour colour_of(Hue hue) {
  return flavour_of(hue).colour;
}

constexpr Colour kInk = rgb(0x14204d);

/// The cabinet's share of a theme. Every well is deep in colour, so that all six bubbles stand out.
struct Paintwork {
  Colour well;
  Colour frame;

  /// Lettering on the frame.
  Colour label;

  /// The cannon's body, and its barrel, which the ceiling matches.
  Colour body;
  Colour trim;
};

constexpr std::array kCandyBatches = batches_with(kGum, {.texture = Texture::Stripes});
constexpr std::array kBrassBatches = batches_with(kGum, {.metal = 0.7F});

constexpr std::array kThemes{
    Theme{.id = "sky",
          .name = "bubbles.sky",
          .summary = "bubbles.sky-text",
          .dark = false,
          .sky_top = rgb(0x00aaff),
          .sky_bottom = rgb(0x00aaff),
          .glow = rgb(0xb8ecff),
          .panel = rgb(0xffffff),
          .accent = rgb(0xffd23c)},
    Theme{.id = "midnight",
          .name = "bubbles.midnight",
          .summary = "bubbles.midnight-text",
          .dark = true,
          .sky_top = rgb(0x1d2266),
          .sky_bottom = rgb(0x0b0d2e),
          .glow = rgb(0x4a52d6),
          .panel = rgb(0x252a70),
          .accent = rgb(0xffd23c)},
    Theme{.id = "gumball",
          .name = "bubbles.gumball",
          .summary = "bubbles.gumball-text",
          .price = 100,
          .dark = false,
          .sky_top = rgb(0xffb3cf),
          .sky_bottom = rgb(0xffe6c7),
          .glow = rgb(0xfff4f8),
          .panel = rgb(0xffffff),
          .accent = rgb(0x5fe3c0),
          .batches = kCandyBatches},
    Theme{.id = "submarine",
          .name = "bubbles.submarine",
          .summary = "bubbles.submarine-text",
          .price = 180,
          .dark = true,
          .sky_top = rgb(0x076b78),
          .sky_bottom = rgb(0x031f33),
          .glow = rgb(0x1fb5b0),
          .panel = rgb(0x0a4656),
          .accent = rgb(0xffc04d),
          .batches = kBrassBatches},
    Theme{.id = "desert",
          .name = "bubbles.place-3",
          .chapter = 3,
          .dark = false,
          .sky_top = rgb(0xffd08a),
          .sky_bottom = rgb(0xffb27a),
          .glow = rgb(0xfff3d9),
          .panel = rgb(0xffffff),
          .accent = rgb(0xffc53d)},
    Theme{.id = "rainbow",
          .name = "bubbles.place-6",
          .chapter = 6,
          .dark = false,
          .sky_top = rgb(0xd9c2ff),
          .sky_bottom = rgb(0xb8f0ff),
          .glow = rgb(0xfff0fb),
          .panel = rgb(0xffffff),
          .accent = rgb(0xffc53d)},
};

constexpr std::array<Paintwork, kThemes.size()> kPaintwork{{
    {.well = rgb(0x0340b8, 0.72F),
     .frame = rgb(0xf0f8ff),
     .label = rgb(0x1757b8),
     .body = rgb(0xffc933),
     .trim = rgb(0xff7a29)},
    {.well = rgb(0x05061f, 0.75F),
     .frame = rgb(0x4a53c4),
     .label = rgb(0xeef0ff),
     .body = rgb(0xe9edff),
     .trim = rgb(0xff9f38)},
    {.well = rgb(0x47134f, 0.92F),
     .frame = rgb(0xff8fa8),
     .label = rgb(0x5c1040),
     .body = rgb(0xfff6e6),
     .trim = rgb(0x2fcfae)},
    {.well = rgb(0x011522, 0.72F),
     .frame = rgb(0xdba548),
     .label = rgb(0x3d2305),
     .body = rgb(0xbfe8e4),
     .trim = rgb(0xe8653a)},
    {.well = rgb(0x5c2114, 0.9F),
     .frame = rgb(0xfbe7c2),
     .label = rgb(0x6b2d12),
     .body = rgb(0x7fd48a),
     .trim = rgb(0xd9622b)},
    {.well = rgb(0x32207a, 0.9F),
     .frame = rgb(0xfff4fb),
     .label = rgb(0x5a32b0),
     .body = rgb(0xff9ed2),
     .trim = rgb(0x4fc3f0)},
}};

}  // namespace quintet::bubbles
