#pragma once

#include <array>
#include <span>
#include <vector>

#include "sound/clip.hpp"
#include "sound/reverb.hpp"
#include "sound/song.hpp"

namespace quintet {

/// Each bar begins with this many of the last one's final samples, which fade in as those fade
/// out. A join is therefore smooth even where a browser resamples it, or starts it a little late.
constexpr int kJoinSamples = 256;

/// Plays a song round and round, a bar at a time. It holds only what still rings, where the whole
/// of a song would take 200 MB.
class Performance {
 public:
  /// A clip for each layer, of `kJoinSamples + bar_samples()`.
  using Bar = std::array<Clip, kMusicLayers>;

  explicit Performance(const Song& song);

  int bars() const { return manuscript_.bars; }
  int bar_samples() const { return bar_samples_; }

  /// Makes `bar` the next to be played.
  void skip_to(int bar) { next_bar_ = bar; }

  /// Good until the next is played.
  const Bar& play_bar();
  const Bar& last_bar() const { return bar_; }

 private:
  /// One layer's sound, from the start of the next bar.
  struct Track {
    Clip dry;
    Wave to_room;
    Reverb left_ear;
    Reverb right_ear;

    /// The end of the last bar.
    Clip join;
  };

  void play(const Note& note, float touch);
  float seconds_at(int sixteenth) const;
  void take_bar(Track& track, Clip& clip) const;

  Song song_;
  Manuscript manuscript_;
  int bar_samples_;
  int next_bar_ = 0;
  std::vector<Track> tracks_;
  Bar bar_;
};

/// Those layers of a song together, as one seamless loop; or only its first `most_bars`.
Clip render(const Song& song, std::span<const MusicLayer> layers, int most_bars);

}  // namespace quintet
