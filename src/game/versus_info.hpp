#pragma once

#include <span>
#include <string_view>

#include "core/text.hpp"
#include "game/options.hpp"

namespace quintet {

/// A character on the ladder. How it plays is in the game's rules, under the same rank.
struct RivalInfo {
  /// Its pictures are "rival-ID" and "rival-ID-front", in the game's versus/art.svg.
  std::string_view id;
  TextId name;

  /// How it plays, in a few words.
  TextId style;

  /// What it says before a match, after winning one, and after losing one.
  TextId greeting;
  TextId on_winning;
  TextId on_losing;
};

/// What a long round sends to both boards, so that it ends. By second t, past the calm, it comes to
/// (t - calm_seconds)² / slowness in all.
struct Pressure {
  int calm_seconds = 0;
  int slowness = 1;
};

/// See docs/versus.md.
struct VersusInfo {
  /// The rules' number for the mode, which is not among those that are played alone.
  int mode = 0;

  /// `kRivals` of them, from the weakest up. With none, the game has no matches.
  std::span<const RivalInfo> rivals;

  /// A rival does nothing for this long after each move, which is the worker's time to think.
  int lead_ticks = 0;
  Pressure pressure;

  /// A sentence on how one attacks, and the name of the moves that are made in a second.
  TextId summary;
  TextId pace;

  /// Two people's keys. Each id is "1/" or "2/", and then the code that the view is to be sent.
  std::span<const ActionInfo> actions;

  bool exists() const { return !rivals.empty(); }
};

}  // namespace quintet
