#include "game/sounds.hpp"

#include "sound/song.hpp"
#include "sound/synth.hpp"

namespace quintet {
namespace {

Clip tap() {
  const Tone blip{.hertz = hertz("C5"), .envelope = {0.002F, 0.014F, 0.08F, 0.02F}, .bend = 0.6F};
  return Clip().add(render(blip)).set_peak(0.2F);
}

/// Open fourths and fifths, which sit well in any game's key.
Clip new_best() {
  return arpeggio(bell, "C5 G5 C6 D6 G6", 0.085F, 0.8F).reverberate(0.4F, 1).set_peak(0.36F);
}

Clip award() {
  return arpeggio(bell, "G5 D6 G6", 0.07F, 0.5F).reverberate(0.3F, 0.7F).set_peak(0.28F);
}

}  // namespace

std::vector<Sound> sounds_for(const GameInfo* game) {
  std::vector<Sound> sounds{{kTapSound, tap}, {kNewBestSound, new_best}, {kAwardSound, award}};
  if (game != nullptr) {
    sounds.insert(sounds.end(), game->sounds.begin(), game->sounds.end());
  }
  return sounds;
}

}  // namespace quintet
