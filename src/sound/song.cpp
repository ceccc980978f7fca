#include "sound/song.hpp"

#include <algorithm>
#include <ranges>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "sound/synth.hpp"

namespace quintet {
namespace {

constexpr int kStepsPerBeat = 2;
constexpr int kStepsPerBar = 4 * kStepsPerBeat;

/// A chord is rolled from its first note, as a hand would play it.
constexpr float kRollSeconds = 0.011F;
constexpr float kSoftStrikeGain = 0.45F;

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (const auto piece : std::views::split(text, separator)) {
    if (!piece.empty()) {
      pieces.emplace_back(piece.begin(), piece.end());
    }
  }
  return pieces;
}

std::vector<std::string_view> read_steps(const Part& part, int bars) {
  std::vector<std::string_view> steps;
  int bars_read = 0;
  for (const std::string_view step : split(part.steps, ' ')) {
    if (step != "|") {
      steps.push_back(step);
    } else if (++bars_read; std::ssize(steps) != std::ptrdiff_t{bars_read} * kStepsPerBar) {
      throw std::invalid_argument("bar " + std::to_string(bars_read) + " has not eight steps");
    }
  }
  if (bars_read == 0 || bars % bars_read != 0 || steps.size() % kStepsPerBar != 0) {
    throw std::invalid_argument("a part must be whole bars that divide the song");
  }
  return steps;
}

float step_seconds(const Song& song) {
  return 60 / song.beats_per_minute / kStepsPerBeat;
}

void perform(const Song& song, const Part& part, Clip& mix) {
  const std::vector<std::string_view> steps = read_steps(part, song.bars);
  const auto step_at = [&](int index) { return steps[index % steps.size()]; };
  const auto time_of = [&](int index) {
    return (static_cast<float>(index) + (index % 2 == 1 ? song.swing : 0)) * step_seconds(song);
  };

  Random touch(steps.size());
  const int length = song.bars * kStepsPerBar;
  for (int index = 0; index < length; ++index) {
    if (step_at(index) == "." || step_at(index) == "-") {
      continue;
    }
    int end = index + 1;
    while (end < length && step_at(end) == "-") {
      ++end;
    }
    float start = time_of(index);
    for (const std::string_view note : split(step_at(index), '+')) {
      const bool drum = note == "x" || note == "o";
      const float force = touch.between(0.85F, 1) * (note == "o" ? kSoftStrikeGain : 1);
      mix.add(part.instrument(drum ? 0 : hertz(note), time_of(end) - start),
              {.at_seconds = start, .gain = part.gain * force, .pan = part.pan});
      start += kRollSeconds;
    }
  }
}

}  // namespace

Clip render(const Song& song) {
  const int length = samples_in(static_cast<float>(song.bars * kStepsPerBar) * step_seconds(song));
  Clip mix;
  // Room for the last notes and their echo, so that these large buffers never have to move.
  constexpr float kRingOnSeconds = 2;
  mix.left.reserve(length + samples_in(kRingOnSeconds + song.echo_seconds));
  mix.right.reserve(mix.left.capacity());

  const auto perform_all = [&](bool echoing) {
    for (const Part& part : song.parts) {
      if (part.echoes == echoing) {
        perform(song, part, mix);
      }
    }
  };
  perform_all(true);
  mix.reverberate(song.echo_amount, song.echo_seconds);
  perform_all(false);
  mix.wrap(length);
  mix.set_peak(mix.peak() * kMusicLoudness / mix.root_mean_square());
  return mix;
}

Clip arpeggio(Instrument instrument, std::string_view notes, float gap_seconds, float seconds) {
  constexpr float kWidth = 0.7F;
  const std::vector<std::string_view> names = split(notes, ' ');
  Clip clip;
  float played = 0;
  for (const std::string_view name : names) {
    const float across = (played + 0.5F) / static_cast<float>(names.size()) - 0.5F;
    clip.add(instrument(hertz(name), seconds),
             {.at_seconds = played * gap_seconds, .pan = kWidth * across});
    ++played;
  }
  return clip;
}

}  // namespace quintet
