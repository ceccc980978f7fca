#pragma once

#include <array>

#include "game/theme.hpp"
#include "games/tetra/view/layout.hpp"

namespace quintet::tetra {

/// `letter` is one of `kLetters`, or any other for a cell of no particular piece. The five pieces
/// that can be mistaken for one another lean to the hues that players know them by, and those of a
/// mirror pair are far apart. Nobody mistakes I or O.
constexpr Colour colour_of(char letter) {
  constexpr std::array kColours{
      rgb(0xff6a45),  // I: coral
      rgb(0x36a6ff),  // J: sky
      rgb(0xffb01c),  // L: honey
      rgb(0xb4e02c),  // O: lime
      rgb(0x16d4a4),  // S: lagoon
      rgb(0xa86bff),  // T: grape
      rgb(0xff4f94),  // Z: raspberry
  };
  return kLetters.contains(letter) ? kColours[kLetters.find(letter)] : rgb(0x8a90ad);
}

constexpr Colour colour_of(Kind kind) {
  return colour_of(letter_of(kind));
}

/// The rows of garbage that are under this row of the well or still to come, which does not change
/// as it rises. In Versus there is no last one, so they are counted down from more than can come.
inline int depth_of_garbage(const Rules::State& state, int row) {
  constexpr std::int64_t kBottomless = 1'000'000;
  const Garbage& garbage = state.garbage;
  const std::int64_t risen = (garbage.in_well + garbage.cleared) % kBottomless;
  return row + (state.versus() ? static_cast<int>(kBottomless - risen) : garbage.to_come);
}

/// Garbage lies in strata, over a last row of gold.
constexpr Colour colour_of_garbage(int depth) {
  if (depth == 0) {
    return rgb(0xffd045);
  }
  return depth % 2 == 0 ? rgb(0xb98a68) : rgb(0x94684f);
}

constexpr Colour kShadow = rgb(0x120838, 0.6F);
constexpr Colour kGemColour = rgb(0x5df2ff);
constexpr Colour kCaptionOutline = rgb(0x101538);

/// The board's share of a theme.
struct FrameColours {
  Colour prism;
  Colour wall;
  Colour grid;
  Colour ink;

  /// For words on a prism.
  Colour heading = kWhite;

  /// How far the room takes each level's hue, in place of the prisms'.
  float scenic = 1;
};

/// Dark cubes with lit edges.
constexpr std::array kNeonTubes = [] {
  std::array batches = kBatches;
  batches[Cubes].material = {.gloss = 0.5F, .glow = 0.9F};
  batches[Cubes].bevel = 0.115F;
  return batches;
}();

constexpr std::array kThemes{
    Theme{.id = "dusk",
          .name = "tetra.dusk",
          .summary = "tetra.dusk-text",
          .dark = true,
          .sky_top = rgb(0x0b1446),
          .sky_bottom = rgb(0xa63f78),
          .glow = rgb(0x3f5be0),
          .panel = rgb(0x1a2260),
          .accent = rgb(0xffc53d)},
    Theme{.id = "morning",
          .name = "tetra.morning",
          .summary = "tetra.morning-text",
          .dark = false,
          .sky_top = rgb(0x9fd8ff),
          .sky_bottom = rgb(0xffe9d2),
          .glow = rgb(0xffffff),
          .panel = rgb(0xffffff),
          .accent = rgb(0xffc53d)},
    Theme{.id = "neon",
          .name = "tetra.neon",
          .summary = "tetra.neon-text",
          .price = 120,
          .dark = true,
          .sky_top = rgb(0x03030c),
          .sky_bottom = rgb(0x0b4a5c),
          .glow = rgb(0x5a1fa8),
          .panel = rgb(0x151029),
          .accent = rgb(0x4dffd2),
          .batches = kNeonTubes},
    Theme{.id = "mine",
          .name = "tetra.place-3",
          .chapter = 3,
          .dark = true,
          .sky_top = rgb(0x1c1210),
          .sky_bottom = rgb(0x5c3a1e),
          .glow = rgb(0xb8742a),
          .panel = rgb(0x33231c),
          .accent = rgb(0xffc53d)},
    Theme{.id = "space",
          .name = "tetra.place-6",
          .chapter = 6,
          .dark = true,
          .sky_top = rgb(0x05030f),
          .sky_bottom = rgb(0x3a1470),
          .glow = rgb(0xb03ad6),
          .panel = rgb(0x1f1240),
          .accent = rgb(0xffc53d)},
};

constexpr std::array<FrameColours, kThemes.size()> kFrameColours{{
    {.prism = rgb(0x5568e6), .wall = rgb(0x0a0e30), .grid = rgb(0x8fa0ff, 0.13F), .ink = kWhite},
    {.prism = rgb(0x6678e0),
     .wall = rgb(0xf8faff),
     .grid = rgb(0x3a4aa0, 0.13F),
     .ink = rgb(0x2c2160)},
    {.prism = rgb(0x22d6bc),
     .wall = rgb(0x020208),
     .grid = rgb(0x4dffd2, 0.12F),
     .ink = rgb(0xc9fff2),
     .heading = rgb(0x03201f)},
    {.prism = rgb(0xa06c38),
     .wall = rgb(0x140c0a),
     .grid = rgb(0xffc98a, 0.12F),
     .ink = rgb(0xfff0d6),
     .scenic = 0.8F},
    {.prism = rgb(0x9450dc),
     .wall = rgb(0x080414),
     .grid = rgb(0xd9a8ff, 0.13F),
     .ink = kWhite,
     .scenic = 0.6F},
}};

}  // namespace quintet::tetra
