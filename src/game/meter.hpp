#pragma once

#include <algorithm>
#include <array>

#include "core/combo.hpp"

namespace quintet {

/// What a player sees and hears of a `Combo`: its multiplier, and how near that is to lapsing.
struct Meter {
  int multiplier = 1;
  int grace = 0;
  int full_grace = 0;

  static Meter of(const Combo& combo, const Combo::Tuning& tuning) {
    return {
        .multiplier = combo.multiplier(tuning), .grace = combo.grace, .full_grace = tuning.grace};
  }

  /// A playback rate for a scoring sound. It climbs the major pentatonic scale, so a sound on the
  /// tonic stays in its key.
  float pitch() const {
    constexpr std::array kRates{1.F, 9.F / 8, 5.F / 4, 3.F / 2, 5.F / 3,
                                2.F, 9.F / 4, 5.F / 2, 3.F};
    return kRates[std::clamp<int>(multiplier, 1, kRates.size()) - 1];
  }

  bool operator==(const Meter&) const = default;
};

}  // namespace quintet
