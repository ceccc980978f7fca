#include "sound/instruments.hpp"

#include <algorithm>

#include "core/random.hpp"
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

Wave round_bass(float hertz, float seconds) {
  // The overtones carry the line on a phone, whose speaker cannot play the note itself.
  return render(Tone{
      .hertz = hertz,
      .envelope = {0.01F, 0.7F, seconds, 0.09F},
      .brightness = 1.25F,
      .brightness_half_life_seconds = 0.6F,
  });
}

Wave kick_drum(float /*hertz*/, float /*seconds*/) {
  return render(Tone{
      .hertz = 52,
      .envelope = {0.002F, 0.06F, 0.25F},
      .bend = 3.6F,
      .bend_seconds = 0.014F,
  });
}

Wave brushed_snare(float /*hertz*/, float /*seconds*/) {
  const Noise brush{.from_hertz = 2300, .to_hertz = 1300, .envelope = {0.002F, 0.035F, 0.2F}};
  const Tone shell{.hertz = 196, .envelope = {0.001F, 0.02F, 0.1F}, .bend = 1.5F};
  return layer(render(brush), render(shell), 0.3F);
}

Wave hi_hat(float /*hertz*/, float /*seconds*/) {
  return render(Noise{
      .from_hertz = 7500,
      .to_hertz = 6500,
      .resonance = 1.8F,
      .envelope = {0.001F, 0.012F, 0.06F, 0.02F},
  });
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

Wave record_crackle(float /*hertz*/, float seconds) {
  const Wave speck = render(
      Noise{.from_hertz = 2600, .to_hertz = 1800, .envelope = {0.0002F, 0.0006F, 0.003F, 0.001F}});
  const int speck_length = static_cast<int>(speck.size());
  Wave wave(samples_in(seconds));
  Random random(7);
  for (int at = 0; at + speck_length < samples_in(seconds);
       at += speck_length + random.below(samples_in(0.3F))) {
    const float gain = random.between(0.1F, 1);
    std::ranges::transform(speck, wave.begin() + at, [&](float sample) { return sample * gain; });
  }
  return wave;
}

}  // namespace quintet
