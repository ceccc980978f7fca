#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include <glm/vec2.hpp>

#include "core/json.hpp"
#include "core/text.hpp"
#include "game/medals.hpp"
#include "game/meter.hpp"

namespace quintet {

struct HudButton {
  /// A button with no label is not shown.
  TextId label;

  /// One of the names in web/screens/icons.tsx.
  std::string_view icon;

  /// Shown on a badge, unless it is negative.
  int count = -1;

  /// For one that play charges up, which stands beside the meter: how full it is, from 0 to 1.
  std::optional<float> charge;

  bool enabled = true;
  bool pressed = false;

  bool operator==(const HudButton&) const = default;
};

/// A figure beside the score, such as a clock. One with no label is not shown.
struct HudStat {
  TextId label;
  Text value;

  /// It is running out.
  bool alarm = false;

  bool operator==(const HudStat&) const = default;
};

/// What the results say of a run besides its score. Those with no label are unused.
using Figures = std::array<HudStat, 3>;

/// An on-screen key. It sends `code` as it is pressed and let go, and several can be held at once.
struct PadKey {
  TextId label;
  std::string_view icon;
  std::string_view code;

  bool operator==(const PadKey&) const = default;
};

/// With no label on its first key, there is none.
struct Pad {
  std::array<PadKey, 8> keys{};

  /// Each key stands on the other side of the screen from its usual place.
  bool mirrored = false;

  bool operator==(const Pad&) const = default;
};

/// The gesture that a first-time player is shown, by an animated hand.
struct Lesson {
  /// The words for a touch screen, and those for a desktop where they differ.
  TextId by_touch;
  Text at_desk;

  /// The desktop's words are about keys, so no hand is shown there.
  bool keys_at_desk = false;

  /// In board units. The hand drags from one to the other, or taps if they are the same.
  glm::vec2 from{0};
  glm::vec2 to{0};

  /// The middle of the words.
  glm::vec2 label{0};

  /// It goes once this many moves have been made.
  int moves = 1;

  bool operator==(const Lesson&) const = default;
};

/// The Hint and Undo buttons.
struct Coaching {
  bool can_undo = false;
  bool thinking = false;

  /// Counts up, so that the page can soften the cut that each makes.
  int undos = 0;

  bool operator==(const Coaching&) const = default;
};

/// The controls of a replay.
struct Transport {
  bool playing = false;
  float speed = 1;
  std::int64_t move = 0;
  std::int64_t moves = 0;
  bool shareable = false;
  bool reviewable = false;

  bool operator==(const Transport&) const = default;
};

/// One of a level's goals. One with no text is not shown.
struct HudGoal {
  /// It names the picture.
  std::string_view tally;
  Text text;

  /// What is left to do, or the mark to reach.
  std::int64_t figure = 0;
  bool met = false;

  /// For the page.
  Json write() const {
    return Json::object(
        {{"tally", tally}, {"text", text}, {"figure", Json::exact(figure)}, {"met", met}});
  }

  bool operator==(const HudGoal&) const = default;
};

/// How a level stands.
struct LevelHud {
  int number = 1;
  std::array<HudGoal, 2> goals{};

  /// What a win with the next move would earn.
  int stars = 0;

  /// It grows as the goals come nearer, which the host cheers.
  std::int64_t headway = 0;
  bool short_of_moves = false;

  bool operator==(const LevelHud&) const = default;
};

enum class Mood : std::uint8_t { Calm, Glad, Worried, Sad };

/// One side of a match.
struct Contender {
  /// See `RivalInfo::id`.
  std::string_view picture;
  Text name;
  int wins = 0;
  Mood mood = Mood::Calm;

  /// In this round. Its face cheers as it grows.
  int attack = 0;

  bool operator==(const Contender&) const = default;
};

/// How a match stands.
struct MatchHud {
  std::array<Contender, 2> sides{};
  int round = 1;
  int seconds = 0;

  /// The round has gone on long enough for pressure.
  bool pressed = false;

  /// Across both boards, as a round begins or ends.
  Text banner;

  bool operator==(const MatchHud&) const = default;
};

/// What a game shows around its board. It is rebuilt every frame, without allocating, and sent to
/// the host only when it differs from the last.
struct Hud {
  /// The score as far as the animation has come, which may lag the rules.
  std::int64_t shown_score = 0;

  std::array<HudStat, 4> stats{};
  std::array<HudButton, 4> buttons{};
  Pad pad;

  /// In a Combo mode.
  std::optional<Meter> meter;

  /// The line that explains each kind of special piece that is in sight. The rest are empty.
  std::array<TextId, 6> specials{};
  /// Where such a line would hide the least: its middle, from 0 at the top of the board's room
  /// to 1.
  float introduction_place = 0.5F;

  /// One line, under the board if there are buttons and else over it: what to do, or what is wrong.
  Text status;

  /// The status is a warning. With no status, the description is, and is announced at once.
  bool alarm = false;

  /// The heading of the preview window. With none, there is no window.
  TextId preview;

  /// What the board shows, for those who cannot see it.
  Text description;

  /// The music's playback rate.
  float tempo = 1;

  /// Each brings in a layer of the music.
  bool in_danger = false;
  bool on_a_streak = false;

  // The arcade fills in the rest.
  std::int64_t score = 0;
  /// It says so where the score is not an ordinary one: "Practice", "Assisted".
  TextId score_label = "hud.score";
  std::int64_t best = 0;
  TextId best_label = "hud.best";
  /// The one that `best` is the score for.
  Medal medal = Medal::None;
  std::optional<LevelHud> level;
  std::optional<MatchHud> match;
  std::optional<Lesson> lesson;
  /// One of `specials` that the player is meeting for the first time.
  TextId introduction;
  std::optional<Coaching> coaching;
  std::optional<Transport> transport;

  bool operator==(const Hud&) const = default;
};

}  // namespace quintet
