// Every theme, as data. A new one is a `Design` here, and a place in `kDesigns`.

#include <algorithm>

#include "games/tenten/view/layers.hpp"
#include "games/tenten/view/look.hpp"
#include "stage/motion.hpp"

namespace quintet::tenten {
namespace {

struct Design {
  Theme page;
  Solid solid;
  Look look;
};

constexpr Design kCandy{
    .page = {.id = "candy",
             .name = "tenten.candy",
             .summary = "tenten.candy-text",
             .dark = false,
             .sky_top = kWhite,
             .sky_bottom = kWhite,
             .glow = kWhite,
             .panel = kWhite,
             .accent = rgb(0xffc53d)},
    .solid = {.bevel = 0.2F, .cushion = 0.4F},
    .look = {.palette = {0xffd21f, 0x9bdc28, 0x3a86ff, 0xff6fb1, 0xf5303f, 0x17cfe8, 0x8b55f7,
                         0xffa022, 0xfa6c1a, 0xdc45e6, 0x22c56b, 0xff8618, 0x8f9bb8},
             .tray = kWhite,
             .rim = rgb(0x9f8bff),
             .slot = rgb(0xf0f0f0),
             .shadow = rgb(0x3c2a80, 0.32F),
             .pattern = kWhite.faded(0.11F),
             .exit = {.burst = {.speed = 7, .size = 0.3F, .seconds = 0.8F, .gravity = 16}}},
};

constexpr Design kMidnight{
    .page = {.id = "midnight",
             .name = "tenten.midnight",
             .summary = "tenten.midnight-text",
             .sky_top = rgb(0x1d1650),
             .sky_bottom = rgb(0x080c2b),
             .glow = rgb(0x4b3bd0),
             .panel = rgb(0x221c5c),
             .accent = rgb(0xffc53d)},
    .solid = {.bevel = 0.13F, .cushion = 0.3F, .material = {.texture = Texture::Inset}},
    .look = {.palette = {0xf7c815, 0x8ed01e, 0x2f74f5, 0xf45ba4, 0xe82540, 0x0fc1e0, 0x8347f2,
                         0xfa9a1c, 0xf06215, 0xcd38de, 0x14b865, 0xf77e12, 0x7d88ad},
             .tray = rgb(0x141040),
             .rim = rgb(0x4a3cb0),
             .slot = rgb(0x211c58),
             .shadow = rgb(0x030214, 0.6F),
             .corner = 0.14F,
             .backdrop = Backdrop::Stars,
             .pattern = rgb(0xdcd8ff, 0.8F),
             .exit = {.swell = 0.1F,
                      .radians = {0, 0, kPi / 2},
                      .burst =
                          {.speed = 5, .size = 0.17F, .seconds = 1, .gravity = 0, .sparks = true}}},
};

constexpr Design kToybox{
    .page = {.id = "toybox",
             .name = "tenten.toybox",
             .summary = "tenten.toybox-text",
             .price = 50,
             .dark = false,
             .sky_top = rgb(0xf5dfb8),
             .sky_bottom = rgb(0xe6c08a),
             .glow = rgb(0xfff3da),
             .panel = rgb(0xfff6e6),
             .accent = rgb(0xf5a93a)},
    .solid = {.bevel = 0.15F,
              .cushion = 0.3F,
              .material = {.texture = Texture::Wood, .gloss = 0.4F}},
    .look = {.palette = {0xffd447, 0xb7d655, 0x559ae6, 0xfaa0aa, 0xef4f3c, 0x62d6cf, 0xad88de,
                         0xfbd29a, 0xf2843a, 0xdd6fa6, 0x5cbd6e, 0xfbab50, 0xc9a67c},
             .tray = rgb(0x54311a),
             .rim = rgb(0xa9733f),
             .slot = rgb(0x3f2311),
             .shadow = rgb(0x190b02, 0.6F),
             .corner = 0.15F,
             .backdrop = Backdrop::Planks,
             .pattern = rgb(0x8a5526, 0.4F),
             .exit = {.seconds = 0.55F,
                      .swell = 0.08F,
                      .radians = {2.4F, 0.8F, 0.9F},
                      .drift = {0.3F, -2.6F},
                      .burst = {.speed = 5, .size = 0.24F, .gravity = 30}}},
};

constexpr Design kGarden{
    .page = {.id = "garden",
             .name = "tenten.garden",
             .summary = "tenten.garden-text",
             .price = 90,
             .dark = false,
             .sky_top = rgb(0xeef0e4),
             .sky_bottom = rgb(0xd3dcc6),
             .glow = rgb(0xfbfcf3),
             .panel = rgb(0xf9faf2),
             .accent = rgb(0xb5d16b)},
    .solid = {.bevel = 0.3F,
              .cushion = 0.45F,
              .material = {.texture = Texture::Speckle, .gloss = 0.25F}},
    .look = {.palette = {0xf2d060, 0xb1cf6c, 0x6f9fd6, 0xf2aab5, 0xdb6258, 0x7cd0d1, 0xa493cc,
                         0xf2b878, 0xdf8a5a, 0xc984b5, 0x68b58a, 0xeda15f, 0x83878a},
             .tray = rgb(0xf3efe0),
             .rim = rgb(0x93a37e),
             .slot = rgb(0xe5dfca),
             .shadow = rgb(0x353a26, 0.42F),
             .corner = 0.3F,
             .backdrop = Backdrop::Sand,
             .pattern = rgb(0x7d8d68, 0.2F),
             .exit = {.seconds = 0.6F,
                      .swell = 0,
                      .ripples = true,
                      .burst = {.speed = 2.6F, .size = 0.24F, .seconds = 1.4F, .gravity = 3}}},
};

constexpr Design kHumbug{
    .page = {.id = "humbug",
             .name = "tenten.humbug",
             .summary = "tenten.humbug-text",
             .price = 130,
             .dark = false,
             .sky_top = rgb(0xffe3ee),
             .sky_bottom = rgb(0xffc9de),
             .glow = rgb(0xfff6fa),
             .panel = rgb(0xfff8fb),
             .accent = rgb(0x6fe3c1)},
    .solid = {.bevel = 0.29F, .cushion = 0.6F, .material = {.texture = Texture::Stripes}},
    .look = {.palette = {0xf7bd00, 0x7cc914, 0x3c7df0, 0xff4f9e, 0xe81e42, 0x00bcd4, 0x8a4fe8,
                         0xff9a1f, 0xf2622a, 0xd234cf, 0x0cb67c, 0xff7f24, 0x8a5a44},
             .tray = rgb(0xfffafc),
             .rim = rgb(0xff8fba),
             .slot = rgb(0xffe9f1),
             .shadow = rgb(0x8a1c4e, 0.3F),
             .corner = 0.29F,
             .backdrop = Backdrop::Awning,
             .pattern = kWhite.faded(0.42F),
             .exit = {.seconds = 0.5F,
                      .swell = 0.3F,
                      .radians = {0, 0, -2.5F * kPi},
                      .burst = {.speed = 11, .size = 0.24F, .seconds = 1, .gravity = 10}}},
};

constexpr Design kLagoon{
    .page = {.id = "lagoon",
             .name = "tenten.lagoon",
             .summary = "tenten.lagoon-text",
             .price = 180,
             .sky_top = rgb(0x07607d),
             .sky_bottom = rgb(0x04203f),
             .glow = rgb(0x0f8fa3),
             .panel = rgb(0x0a4562),
             .accent = rgb(0xffd27a)},
    .solid = {.mesh = Mesh::Sphere},
    .look = {.palette = {0xffe27a, 0xc2ee7e, 0x74aeff, 0xffa6cf, 0xff626e, 0x6cecf0, 0xb49aff,
                         0xffc482, 0xff8f66, 0xee8cf0, 0x5fe0a6, 0xffaa66, 0xe4ecf2},
             .tray = rgb(0x06334f),
             .rim = rgb(0x27a8bd),
             .slot = rgb(0x0a4563),
             .shadow = rgb(0x01101f, 0.55F),
             .corner = 0.45F,
             .lean = 0,
             .backdrop = Backdrop::Bubbles,
             .pattern = rgb(0xb8f6ff, 0.26F),
             .exit = {.seconds = 0.6F,
                      .swell = 0.25F,
                      .drift = {0, 1.8F},
                      .ripples = true,
                      .burst = {.speed = 2,
                                .size = 0.22F,
                                .seconds = 1.2F,
                                .gravity = -9,
                                .sparks = true}}},
};

constexpr Design kNeon{
    .page = {.id = "neon",
             .name = "tenten.neon",
             .summary = "tenten.neon-text",
             .price = 240,
             .sky_top = rgb(0x07030f),
             .sky_bottom = rgb(0x26063d),
             .glow = rgb(0x6a10a0),
             .panel = rgb(0x1c0b33),
             .accent = rgb(0x3df5ff)},
    .solid = {.bevel = 0.17F, .cushion = 0.1F, .material = {.gloss = 0.2F, .glow = 0.9F}},
    .look = {.palette = {0xfff01f, 0xa6ff1f, 0x2f7bff, 0xff5cb8, 0xff1f44, 0x14f1ff, 0x9a4dff,
                         0xffab1f, 0xff6414, 0xf52eff, 0x14ff8a, 0xff8814, 0xb4b8dc},
             .tray = rgb(0x08040f),
             .rim = rgb(0xf52ec8),
             .slot = rgb(0x21143c),
             .shadow = rgb(0xb026ff, 0.3F),
             .corner = 0.17F,
             .lean = 0,
             .backdrop = Backdrop::Lattice,
             .pattern = rgb(0xe23dff, 0.6F),
             .exit = {.seconds = 0.28F,
                      .swell = 0.12F,
                      .keeps_width = 1,
                      .burst = {.speed = 15,
                                .size = 0.14F,
                                .seconds = 0.5F,
                                .gravity = 0,
                                .sparks = true}}},
};

constexpr Design kTreasury{
    .page = {.id = "treasury",
             .name = "tenten.treasury",
             .summary = "tenten.treasury-text",
             .price = 300,
             .sky_top = rgb(0x4d0c22),
             .sky_bottom = rgb(0x1a040e),
             .glow = rgb(0x9c2238),
             .panel = rgb(0x451020),
             .accent = rgb(0xffcf5a)},
    .solid = {.bevel = 0.15F, .cushion = 0.45F, .material = {.metal = 1}},
    .look = {.palette = {0xffd024, 0xb5ad3c, 0x3f6fd1, 0xe8917c, 0xcc1f36, 0xa9c4cf, 0x7f4fc9,
                         0xf2b01e, 0xc7682e, 0xb83d8c, 0x1a9e6a, 0xe6951a, 0xc8ccd6},
             .tray = rgb(0x22060f),
             .rim = rgb(0xdfae45),
             .slot = rgb(0x3a0d1b),
             .shadow = rgb(0x080003, 0.65F),
             .corner = 0.15F,
             .backdrop = Backdrop::Rays,
             .pattern = rgb(0xffc85a, 0.24F),
             .exit = {.seconds = 0.6F,
                      .swell = 0.15F,
                      .radians = {0, 3 * kPi, 0},
                      .drift = {0, 1},
                      .burst = {.speed = 10,
                                .size = 0.26F,
                                .seconds = 0.9F,
                                .gravity = 34,
                                .sparks = true}}},
};

/// A prize of the journey: another's blocks, on a page and a tray of its own.
constexpr Design recoloured(Design design, const Theme& page, Colour rim, Colour slot) {
  design.page = page;
  design.look.tray = page.panel;
  design.look.rim = rim;
  design.look.slot = slot;
  return design;
}

constexpr Design kPond = recoloured(kCandy,
                                    {.id = "pond",
                                     .name = "tenten.place-3",
                                     .chapter = 3,
                                     .dark = false,
                                     .sky_top = rgb(0xdcf7e4),
                                     .sky_bottom = rgb(0xc4e9f0),
                                     .glow = rgb(0xffffff),
                                     .panel = rgb(0xffffff),
                                     .accent = rgb(0xffc53d)},
                                    rgb(0x62c9a0), rgb(0xe2f4e8));

/// Seaside rock in a gilt tray, under golden lights.
constexpr Design kFunfair = [] {
  Design design = recoloured(kHumbug,
                             {.id = "funfair",
                              .name = "tenten.place-6",
                              .chapter = 6,
                              .dark = true,
                              .sky_top = rgb(0x4a0f45),
                              .sky_bottom = rgb(0x1c0a33),
                              .glow = rgb(0xc22f86),
                              .panel = rgb(0x3d1240),
                              .accent = rgb(0xffc53d)},
                             rgb(0xffc53d), rgb(0x531a4a));
  design.look.shadow = kMidnight.look.shadow;
  design.look.backdrop = Backdrop::Stars;
  design.look.pattern = rgb(0xffd97a);
  return design;
}();

constexpr std::array kDesigns{kCandy,  kMidnight, kToybox,   kGarden, kHumbug,
                              kLagoon, kNeon,     kTreasury, kPond,   kFunfair};

constexpr auto kBatches = [] {
  std::array<decltype(batches_of({})), kDesigns.size()> batches;
  std::ranges::transform(kDesigns, batches.begin(), batches_of, &Design::solid);
  return batches;
}();

constexpr auto kThemes = [] {
  std::array<Theme, kDesigns.size()> pages;
  for (std::size_t index = 0; index < pages.size(); ++index) {
    pages[index] = kDesigns[index].page;
    pages[index].batches = kBatches[index];
  }
  return pages;
}();

}  // namespace

std::span<const Theme> themes() {
  return kThemes;
}

const Look& look_of(int theme) {
  return kDesigns[theme].look;
}

Scenery scenery() {
  return {.batches = kBatches[0], .light = {-0.3F, 0.42F, 1}, .bounds = kWideBounds};
}

}  // namespace quintet::tenten
