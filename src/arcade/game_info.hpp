#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "arcade/options.hpp"
#include "arcade/rating.hpp"
#include "core/game_rules.hpp"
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

  /// Its table holds the runs that were won, quickest first, in place of the highest scores.
  bool by_time = false;
};

/// A look that the shop offers, with the colours of the page around the board. The game keeps its
/// board's own colours and effects in a list of the same order.
struct Theme {
  /// Purchases are stored under it, so it is for ever.
  std::string_view id;
  std::string_view name;
  std::string_view summary;

  /// In coins. A game's first dark theme and its first light one are free.
  int price = 0;

  bool dark = true;
  Colour sky_top;
  Colour sky_bottom;
  Colour glow;
  Colour panel;
  Colour accent;

  /// For other meshes or materials: batches in the same order as the scenery's, to use instead.
  std::span<const Batch> batches;
};

/// A line of "How to play", or of the list of keys.
struct Tip {
  std::string_view heading;
  std::string_view text;
};

/// The short game that the daily challenge plays, and that friends send one another. Released links
/// depend on it, so it is for ever.
struct ShortGame {
  /// An index into the game's modes.
  int mode = 0;

  /// It ends after this many moves. With 0, the mode must end by itself.
  int moves = 0;

  std::string_view summary;
};

struct GameInfo {
  std::string_view id;
  std::string_view title;
  std::string_view tagline;

  /// The first of each is the default.
  std::span<const ModeInfo> modes;
  std::span<const Theme> themes;

  Scenery scenery;

  /// They are baked in this order, so the music, which takes longest, comes last.
  std::span<const Sound> sounds;

  std::span<const Tip> tips;
  std::span<const Tip> keys;

  /// The heading of the score table's column of `Outcome::note`.
  std::string_view note_heading;

  /// How long "Get ready" is shown before play starts or resumes. 0 skips it.
  float ready_seconds = 0;

  /// Restart and Pause stand in the top corners, with the score between them.
  bool restart_in_corner = false;

  /// A score in the top ten is signed.
  bool asks_for_initials = false;

  /// A run earns a coin for this many moves. Choose it for about 25 coins in five minutes' play.
  int moves_per_coin = 8;

  ShortGame short_game;

  /// A move takes many commands, so undo goes back to its start, and not by one command.
  bool steered = false;

  /// The verb of a command that `GameView::begin` may send to set a run up. Undo leaves it be.
  std::optional<int> set_up_verb;

  OptionsInfo options;
};

}  // namespace quintet
