#pragma once

#include <cstdint>

namespace quintet {

/// sRGB, as a designer picks it, with straight alpha. Each part runs from 0 to 1.
struct Colour {
  float red = 1;
  float green = 1;
  float blue = 1;
  float alpha = 1;

  constexpr Colour faded(float opacity) const { return {red, green, blue, alpha * opacity}; }
  bool operator==(const Colour&) const = default;
};

/// `rgb(0xff6fa5)`.
constexpr Colour rgb(std::uint32_t hex, float alpha = 1) {
  const auto part = [&](unsigned shift) {
    return static_cast<float>((hex >> shift) & 0xffU) / 255;
  };
  return {part(16), part(8), part(0), alpha};
}

constexpr Colour kWhite = rgb(0xffffff);
constexpr Colour kBlack = rgb(0x000000);

/// In every game, for what is won, for what may end the run, and for a bomb.
constexpr Colour kGold = rgb(0xffd84d);
constexpr Colour kDanger = rgb(0xff3355);
constexpr Colour kFlame = rgb(0xff7a1f);

constexpr Colour mix(Colour from, Colour to, float amount) {
  const auto part = [&](float a, float b) { return a + (b - a) * amount; };
  return {part(from.red, to.red), part(from.green, to.green), part(from.blue, to.blue),
          part(from.alpha, to.alpha)};
}

}  // namespace quintet
