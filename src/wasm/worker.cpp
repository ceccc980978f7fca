// The workers' module, which thinks and bakes sounds. web/bridge/worker-engine.ts is its other
// side.

#include <memory>
#include <vector>

#include "coach/thinker.hpp"
#include "game/sounds.hpp"
#include "games/registry.hpp"
#include "sound/performance.hpp"
#include "wasm/boundary.hpp"

namespace {

using namespace quintet;

Clip baked;
std::unique_ptr<Performance> performance;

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

/// Goes to the top of that game's music. Returns the samples in a bar, or 0 if it has none.
EXPORT(startMusic) int quintet_start_music(int game) {
  const auto music = game < 0 ? nullptr : registered_for_worker()[game]->info.music;
  performance = music != nullptr ? std::make_unique<Performance>(music()) : nullptr;
  return performance ? performance->bar_samples() : 0;
}

/// Plays the next bar. Returns its length in samples, with the join by which it overlaps the last.
EXPORT(playBar) int quintet_play_bar() {
  return performance->play_bar().front().size();
}

/// Each layer has two channels.
EXPORT(barChannel) const float* quintet_bar_channel(int channel) {
  const Clip& layer = performance->last_bar().at(channel / 2);
  return (channel % 2 == 0 ? layer.left : layer.right).data();
}
}
