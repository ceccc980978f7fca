#pragma once

#include <span>
#include <string_view>

#include "arcade/rating.hpp"
#include "sound/clip.hpp"
#include "stage/colour.hpp"
#include "stage/scenery.hpp"

// What the arcade knows about a game without playing it.
namespace quintet {

struct ModeInfo {
  /// The name in lower case. It is part of stored keys and of the command line, so it is for ever.
  std::string_view id;
  std::string_view name;
  std::string_view summary;

  /// Where it is not empty, each finished game is rated on it.
  Ladder ladder;
};

/// The colours of the page around a game. The game keeps its board's colours itself.
struct Theme {
  bool dark = true;
  Colour sky_top;
  Colour sky_bottom;
  Colour glow;
  Colour panel;
  Colour accent;
};

/// A line of "How to play", or of the list of keys.
struct Tip {
  std::string_view heading;
  std::string_view text;
};

struct GameInfo {
  std::string_view id;
  std::string_view title;
  std::string_view tagline;

  /// The first of each is the default.
  std::span<const ModeInfo> modes;
  std::span<const Theme> themes;

  Scenery scenery;
  std::span<const Sound> sounds;

  /// The words under the animated hand that a first-time player sees.
  std::string_view first_hint;
  std::span<const Tip> tips;
  std::span<const Tip> keys;

  /// The heading of the score table's column of `Outcome::note`.
  std::string_view note_heading;

  /// How long "Get ready" is shown before play starts or resumes. 0 skips it.
  float ready_seconds = 0;
};

}  // namespace quintet
