#include "sound/instruments.hpp"

#include "sound/synth.hpp"

namespace quintet {

Wave electric_piano(float hertz, float seconds) {
  const Tone body{
      .hertz = hertz,
      .envelope = {0.006F, 0.9F, seconds, 0.25F},
      .brightness = 1.3F,
      .brightness_half_life_seconds = 0.45F,
      .vibrato = 0.0022F,
      .vibrato_hertz = 1.3F,
  };
  const Tone tine{.hertz = hertz * 7, .envelope = {0.002F, 0.025F, 0.15F}};
  return layer(render(body), render(tine), 0.05F);
}

Wave vibraphone(float hertz, float seconds) {
  const Tone bar{
      .hertz = hertz,
      .envelope = {0.005F, 0.5F, seconds, 0.35F},
      .ratio = 2,
      .brightness = 0.35F,
      .vibrato = 0.003F,
      .vibrato_hertz = 4.5F,
  };
  const Tone strike{.hertz = hertz * 4, .envelope = {0.002F, 0.06F, 0.3F}};
  return layer(render(bar), render(strike), 0.16F);
}

Wave bell(float hertz, float seconds) {
  const Tone strike{
      .hertz = hertz,
      .envelope = {0.002F, seconds / 4, seconds, 0.1F},
      .ratio = 3,
      .brightness = 0.9F,
      .brightness_half_life_seconds = 0.05F,
  };
  const Tone octave{.hertz = hertz * 2.003F, .envelope = {0.002F, seconds / 6, seconds, 0.1F}};
  return layer(render(strike), render(octave), 0.3F);
}

Wave explosion(float hertz, float /*seconds*/) {
  const Tone thud{.hertz = hertz,
                  .envelope = {0.002F, 0.11F, 0.6F, 0.15F},
                  .bend = 3,
                  .bend_seconds = 0.035F,
                  .brightness = 1.6F};
  const Noise rush{.from_hertz = 2000, .to_hertz = 140, .envelope = {0.002F, 0.1F, 0.6F, 0.15F}};
  return layer(render(thud), render(rush), 1.6F);
}

}  // namespace quintet
