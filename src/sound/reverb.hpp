#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "sound/clip.hpp"

namespace quintet {

/// What one ear hears of a room. It remembers what still rings, so a sound may come in pieces.
///
/// This is Schroeder's reverberator: damped echoes side by side, then filters that smear them.
class Reverb {
 public:
  enum class Ear : bool { Left, Right };

  /// The echo loses 60 dB in `seconds`.
  Reverb(float seconds, Ear ear);

  /// Adds the echo of `dry` to `mix`, which may be the same samples.
  void echo(std::span<const float> dry, float amount, std::span<float> mix);

 private:
  struct Delay {
    Wave line;
    std::size_t at = 0;
    float feedback = 0;
    float damped = 0;

    /// The oldest sample, whose place the newest takes.
    float& turn() {
      at = at + 1 == line.size() ? 0 : at + 1;
      return line[at];
    }
  };

  std::array<Delay, 6> echoes_;
  std::array<Delay, 3> smears_;
};

}  // namespace quintet
