#pragma once

#include "sound/clip.hpp"

namespace quintet {

/// Plays one note, held for `seconds`. Drums ignore both numbers.
using Instrument = Wave (*)(float hertz, float seconds);

// These are for effects. Each game's music has a band of its own.
Wave electric_piano(float hertz, float seconds);
Wave vibraphone(float hertz, float seconds);
Wave bell(float hertz, float seconds);

/// A thud that falls to its note, in a rush of air which carries it on a phone's speaker.
Wave explosion(float hertz, float seconds);

}  // namespace quintet
