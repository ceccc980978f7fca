#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "core/text.hpp"
#include "game/feat.hpp"
#include "game/journey_info.hpp"
#include "game/options.hpp"
#include "game/rating.hpp"
#include "game/theme.hpp"
#include "game/versus_info.hpp"
#include "sound/clip.hpp"
#include "stage/scenery.hpp"

// What the arcade knows about a game without playing it.
namespace quintet {

struct Song;

/// A line of "How to play".
struct Tip {
  TextId heading;
  TextId text;
};

struct ModeInfo {
  /// The name in lower case. It is part of stored keys and of the command line, so it is for ever.
  std::string_view id;
  TextId name;
  TextId summary;

  /// Where it is not empty, each finished game is rated on it.
  Ladder ladder;

  /// Its table holds the runs that were won, quickest first, in place of the highest scores.
  bool by_time = false;
  /// Time is what the player is short of, so a pause hides the board.
  bool against_the_clock = false;

  /// If it has any, "How to play" shows these after the first of the game's own.
  std::span<const Tip> tips;
};

/// A line of the list of keys.
struct KeyTip {
  /// Keys' codes or caps, with spaces between; or an action's id, which stands for its keys.
  std::string_view keys;
  TextId text;
};

/// The short game that the daily challenge plays, and that friends send one another. Released links
/// depend on it, so it is for ever.
struct ShortGame {
  /// An index into the game's modes.
  int mode = 0;

  /// It ends after this many moves. With 0, the mode must end by itself.
  int moves = 0;

  /// Sentences that say what it is: as the daily, with a friend's score, and once it is all played.
  TextId for_all;
  TextId dare;
  TextId played;

  /// The seed picks one. Each has a name, and a short sentence on what it changes.
  std::span<const Tip> twists;

  /// One of those sentences. Its last argument is `moves`, unless that is 0.
  template <class... Arguments>
  Text say(TextId sentence, const Arguments&... arguments) const {
    return moves > 0 ? Text(sentence, arguments..., moves) : Text(sentence, arguments...);
  }
};

/// A change that alters any result of a released mode is a new version, beside the old ones.
struct RulesVersion {
  ShortGame short_game;
};

/// The score table's third column.
struct ScoreNote {
  TextId heading;

  /// Which of the rules' tallies it shows, and how. A game that asks for initials shows those.
  std::string_view tally;
  Text (*write)(std::int64_t count) = [](std::int64_t count) { return Text(count); };

  /// The game's view shows how far this tally has ever come: see `GameView::recall`.
  bool collected = false;
};

struct ReviewInfo {
  /// How many moves its analyst searches in full in 10 s of wasm. With 0, it has no reviews.
  int searched_moves = 0;

  /// Over how many deals in all it plays on from the likeliest turning points. They should take a
  /// second or two, and more only if the search leaves time for it.
  int deals = 0;

  /// For the progress bar: that takes as long as searching this share of `searched_moves`.
  int playing_on_share = 7;

  /// It plays on from no move that is predicted to lose less. The casual bot follows up no set-up,
  /// so it may not fault a move that the analyst finds sound.
  int least_doubtful_loss = 4;

  /// How long a move goes on taking effect, where the clock runs: a review shows that much more.
  int settling_ticks = 0;

  bool exists() const { return searched_moves > 0; }
};

struct GameInfo {
  std::string_view id;
  TextId title;
  TextId tagline;

  /// From version 1 on. A new run is played under the last, and any other under its own.
  std::span<const RulesVersion> rules_versions;

  /// The first of each is the default.
  std::span<const ModeInfo> modes;
  std::span<const Theme> themes;

  Scenery scenery;

  /// From the definition's `sounds()` and `music()`, and so not on the page.
  std::span<const Sound> sounds;
  Song (*music)() = nullptr;

  std::span<const Tip> tips;
  std::span<const KeyTip> keys;

  ScoreNote note;

  /// A mission takes a casual player a game or two. Badges are listed from the easiest up.
  std::span<const Feat> missions;
  std::span<const Feat> badges;

  JourneyInfo journey;
  VersusInfo versus;
  ReviewInfo review;

  /// How long "Get ready" is shown before play starts or resumes. 0 skips it.
  float ready_seconds = 0;

  /// Restart and Pause stand in the top corners, with the score between them.
  bool restart_in_corner = false;

  /// A score in the top ten is signed.
  bool asks_for_initials = false;

  /// A run earns a coin for this many moves. Choose it for about 5 coins in five minutes' play.
  int moves_per_coin = 40;

  /// A move takes many commands, so undo goes back to its start, and not by one command.
  bool steered = false;

  /// The verb of a command that `GameView::begin` may send to set a run up. Undo leaves it be.
  std::optional<int> set_up_verb;

  OptionsInfo options;

  int newest_rules() const { return static_cast<int>(rules_versions.size()); }
};

}  // namespace quintet
