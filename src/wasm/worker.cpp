// The workers' module, which thinks and bakes sounds. web/bridge/worker-engine.ts is its other
// side.

#include <vector>

#include "coach/thinker.hpp"
#include "game/sounds.hpp"
#include "games/registry.hpp"
#include "wasm/boundary.hpp"

namespace {

using namespace quintet;

Clip baked;

/// `game` is an index into the catalogue, or -1 for the home page.
std::vector<Sound> sounds_of(int game) {
  return sounds_for(game < 0 ? nullptr : &registered_for_worker()[game]->info);
}

}  // namespace

extern "C" {

/// Answers the "question" message whose text is in the inbox.
EXPORT(think) const char* quintet_think() {
  static Thinker thinker(registered_for_worker());
  return hand_over(thinker.think(inbox()));
}

/// Their ids, as a JSON array.
EXPORT(sounds) const char* quintet_sounds(int game) {
  return hand_over(Json::array(sounds_of(game), &Sound::id).dump());
}

/// Bakes one of those, and returns its length in samples.
EXPORT(bake) int quintet_bake(int game, int sound) {
  baked = sounds_of(game).at(sound).bake();
  return baked.size();
}

EXPORT(bakedChannel) const float* quintet_baked_channel(int channel) {
  return (channel == 0 ? baked.left : baked.right).data();
}
}
