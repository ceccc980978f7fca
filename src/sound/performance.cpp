#include "sound/performance.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/random.hpp"

namespace quintet {
namespace {

/// `mix` grows to hold what is added.
void add_at(Wave& mix, int start, const Wave& wave, float gain) {
  mix.resize(std::max(mix.size(), start + wave.size()));
  for (std::size_t at = 0; at < wave.size(); ++at) {
    mix[start + at] += wave[at] * gain;
  }
}

/// Moves the first `length` samples of `dry` into `bar`, after the join, and adds their echo.
void take_channel(Wave& dry, std::span<const float> to_room, Reverb& room, Wave& join, Wave& bar) {
  const auto length = std::ssize(to_room);
  dry.resize(std::max(dry.size(), to_room.size()));
  bar = join;
  bar.insert(bar.end(), dry.begin(), dry.begin() + length);
  dry.erase(dry.begin(), dry.begin() + length);
  room.echo(to_room, 1, std::span(bar).subspan(kJoinSamples));
  for (int at = 0; at < kJoinSamples; ++at) {
    join[at] = bar[length + at] * static_cast<float>(at) / (kJoinSamples - 1);
    bar[length + at] -= join[at];
  }
}

}  // namespace

Performance::Performance(const Song& song)
    : song_(song),
      manuscript_(write_out(song)),
      bar_samples_(samples_in(4 * 60 / song.beats_per_minute)) {
  for (int index = 0; index < kMusicLayers; ++index) {
    tracks_.push_back({.left_ear = Reverb(song.room_seconds, Reverb::Ear::Left),
                       .right_ear = Reverb(song.room_seconds, Reverb::Ear::Right),
                       .join = {Wave(kJoinSamples), Wave(kJoinSamples)}});
  }
}

const Performance::Bar& Performance::play_bar() {
  constexpr float kLightestTouch = 0.82F;
  Random touch(next_bar_);
  const auto bar_of = [](const Note& note) { return note.start / kSixteenthsInBar; };
  for (const Note& note : std::ranges::equal_range(manuscript_.notes, next_bar_, {}, bar_of)) {
    play(note, touch.between(kLightestTouch, 1));
  }
  for (int index = 0; index < kMusicLayers; ++index) {
    take_bar(tracks_[index], bar_[index]);
  }
  next_bar_ = (next_bar_ + 1) % manuscript_.bars;
  return bar_;
}

void Performance::play(const Note& note, float touch) {
  constexpr int kDottedEighth = 3;
  constexpr float kEchoPan = 0.7F;
  constexpr float kChordWidth = 0.15F;
  const Musician& musician = *note.musician;
  const int start = note.start % kSixteenthsInBar;
  const float late = static_cast<float>(note.place_in_chord) * musician.roll_seconds;
  const float at_seconds = seconds_at(start) + late;
  const Wave wave = musician.instrument(note.hertz, seconds_at(start + note.length) - at_seconds);
  const float gain = song_.gain * musician.gain * note.force * touch;
  const float pan = musician.pan + kChordWidth * static_cast<float>(note.place_in_chord);

  Track& track = tracks_[std::to_underlying(musician.layer)];
  track.dry.add(wave, {at_seconds, gain, pan});
  if (musician.room > 0) {
    add_at(track.to_room, samples_in(at_seconds), wave, gain * musician.room);
  }
  if (musician.echo > 0) {
    track.dry.add(wave, {seconds_at(start + kDottedEighth), gain * musician.echo, -kEchoPan});
    track.dry.add(wave, {seconds_at(start + 2 * kDottedEighth),
                         gain * musician.echo * musician.echo, kEchoPan});
  }
}

float Performance::seconds_at(int sixteenth) const {
  const float swung = static_cast<float>(sixteenth) + (sixteenth % 2 == 1 ? song_.swing : 0);
  return swung * static_cast<float>(bar_samples_) / (kSixteenthsInBar * kSampleRate);
}

void Performance::take_bar(Track& track, Clip& clip) const {
  Wave& to_room = track.to_room;
  to_room.resize(std::max<std::size_t>(to_room.size(), bar_samples_));
  const auto in_this_bar = std::span(to_room).first(bar_samples_);
  take_channel(track.dry.left, in_this_bar, track.left_ear, track.join.left, clip.left);
  take_channel(track.dry.right, in_this_bar, track.right_ear, track.join.right, clip.right);
  to_room.erase(to_room.begin(), to_room.begin() + bar_samples_);
}

Clip render(const Song& song, std::span<const MusicLayer> layers, int most_bars) {
  // Enough for whatever rings on from the song's end into its start.
  constexpr int kBarsBefore = 3;
  Performance performance(song);
  const int bars = std::min(performance.bars(), most_bars);
  if (bars == performance.bars()) {
    performance.skip_to(std::max(bars - kBarsBefore, 0));
    for (int bar = 0; bar < std::min(bars, kBarsBefore); ++bar) {
      performance.play_bar();
    }
  }
  Clip whole;
  whole.resize(kJoinSamples + bars * performance.bar_samples());
  for (int bar = 0; bar < bars; ++bar) {
    const Performance::Bar& played = performance.play_bar();
    for (const MusicLayer heard : layers) {
      const Clip& clip = played[std::to_underlying(heard)];
      add_at(whole.left, bar * performance.bar_samples(), clip.left, 1);
      add_at(whole.right, bar * performance.bar_samples(), clip.right, 1);
    }
  }
  // The first join belongs at the end.
  for (Wave* channel : {&whole.left, &whole.right}) {
    const Wave join(channel->begin(), channel->begin() + kJoinSamples);
    channel->erase(channel->begin(), channel->begin() + kJoinSamples);
    add_at(*channel, static_cast<int>(channel->size()) - kJoinSamples, join, 1);
  }
  return whole;
}

}  // namespace quintet
