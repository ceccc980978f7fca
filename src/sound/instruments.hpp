#pragma once

#include "sound/clip.hpp"

namespace quintet {

/// Plays one note, held for `seconds`. Drums ignore both numbers.
using Instrument = Wave (*)(float hertz, float seconds);

Wave electric_piano(float hertz, float seconds);
Wave vibraphone(float hertz, float seconds);
Wave bell(float hertz, float seconds);
Wave round_bass(float hertz, float seconds);

Wave kick_drum(float hertz, float seconds);
Wave brushed_snare(float hertz, float seconds);
Wave hi_hat(float hertz, float seconds);

/// A thud that falls to its note, in a rush of air which carries it on a phone's speaker.
Wave explosion(float hertz, float seconds);

/// The dust on an old record, for as long as the note is held.
Wave record_crackle(float hertz, float seconds);

}  // namespace quintet
