#include "game/sounds.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <vector>

#include "cli/commands.hpp"
#include "games/registry.hpp"
#include "sound/performance.hpp"

namespace quintet::cli {
namespace {

/// A RIFF WAVE file of 16-bit stereo samples.
std::string wav_bytes(const Clip& clip) {
  constexpr int kBytesPerFrame = 4;
  std::string bytes;
  const auto put = [&](int value, int size) {
    for (int byte = 0; byte < size; ++byte) {
      bytes += static_cast<char>(value >> (8 * byte));
    }
  };
  bytes += "RIFF";
  put(36 + clip.size() * kBytesPerFrame, 4);
  bytes += "WAVEfmt ";
  put(16, 4);  // The size of this chunk.
  put(1, 2);   // Plain samples,
  put(2, 2);   // in two channels.
  put(kSampleRate, 4);
  put(kSampleRate * kBytesPerFrame, 4);
  put(kBytesPerFrame, 2);
  put(16, 2);  // Bits a sample.
  bytes += "data";
  put(clip.size() * kBytesPerFrame, 4);
  for (int at = 0; at < clip.size(); ++at) {
    for (const float sample : {clip.left[at], clip.right[at]}) {
      put(static_cast<int>(std::lround(std::clamp(sample, -1.F, 1.F) * 32'767)), 2);
    }
  }
  return bytes;
}

void write_sound(const Clip& clip, const std::string& path, std::ostream& output) {
  if (!(std::ofstream(path, std::ios::binary) << wav_bytes(clip) << std::flush)) {
    throw std::runtime_error("cannot write " + path);
  }
  const Json line = Json::object({{"file", path},
                                  {"seconds", static_cast<double>(clip.size()) / kSampleRate},
                                  {"peak", clip.peak()},
                                  {"rms", clip.root_mean_square()}});
  output << line.dump() << '\n';
}

}  // namespace

void write_sounds(const SoundOptions& options, std::ostream& output) {
  const Json given = Json::object({{"GAME", options.game}});
  const GameInfo& game = find_game(registered_games(), Field(given)["GAME"]).info;
  std::filesystem::create_directories(options.folder);
  for (const Sound& sound : sounds_for(&game)) {
    write_sound(sound.bake(), options.folder + "/" + std::string(sound.id) + ".wav", output);
  }
  if (game.music == nullptr) {
    return;
  }
  std::vector<MusicLayer> layers;
  for (int index = 0; index < kMusicLayers; ++index) {
    if (options.layer.empty() || options.layer == kLayerNames[index]) {
      layers.push_back(static_cast<MusicLayer>(index));
    }
  }
  write_sound(render(game.music(), layers, options.most_bars), options.folder + "/music.wav",
              output);
}

}  // namespace quintet::cli
