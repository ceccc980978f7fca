#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "play/study.hpp"
#include "play/theatre.hpp"
#include "play/visit.hpp"
#include "profile/import.hpp"
#include "screens/menu.hpp"

// Every screen, with what it must remember while it is open. Each has a file of its own, and `kId`
// is the name that the page knows it by.
namespace quintet {

struct Context;

/// What the arcade itself does for a key, a gamepad's button or the HUD.
enum class Shortcut : std::uint8_t { Back, Pause, Retry, Hint, Undo };

/// What a screen does unless it says otherwise.
struct PlainScreen {
  /// A sheet opens over another screen, which it pauses, and takes the place of any other sheet.
  static constexpr bool kIsSheet = false;

  /// A sheet that asks about the run in progress, and closes if that is taken away.
  static constexpr bool kAsksAboutRun = false;

  /// It has just come on the stack.
  static void arrive(Context& /*context*/) {}

  static std::optional<Menu> menu(Context& /*context*/) { return std::nullopt; }

  /// Adds what the page needs besides the menu. The screen beneath a sheet is asked too.
  static void describe(Context& /*context*/, Json& /*message*/) {}

  /// Returns whether it has taken the key, which then is no shortcut.
  static bool key(Context& /*context*/, const Key& /*key*/) { return false; }

  static void obey(Context& /*context*/, Shortcut /*shortcut*/) {}
};

struct HomeScreen : PlainScreen {
  static constexpr std::string_view kId = "home";
  static void describe(Context& context, Json& message);

  /// Opens the game and the mode of one of the day's, from home or a sheet over it.
  static void go_to_mission(Context& context, int place);
};

// One for each phase of a visit.

struct StartScreen : PlainScreen {
  static constexpr std::string_view kId = "start";
  static std::optional<Menu> menu(Context& context);
  static void describe(Context& context, Json& message);
  static void obey(Context& context, Shortcut shortcut);
};

/// It stands in for the start screen while the contest is the journey.
struct MapScreen : PlainScreen {
  static constexpr std::string_view kId = "journey";
  static void describe(Context& context, Json& message);
  static void obey(Context& context, Shortcut shortcut);

  /// Opens the map from the start screen, and the card of a level that is open from anywhere.
  static void show(Context& context);
  static void show_card(Context& context, int level);

  /// Leaves it for the start screen.
  static void leave(Context& context);
};

struct PlayingScreen : PlainScreen {
  static constexpr std::string_view kId = "playing";
  static void describe(Context& context, Json& message);
  static bool key(Context& context, const Key& key);
  static void obey(Context& context, Shortcut shortcut);
};

/// The countdown before play, which takes keys as play does.
struct ReadyScreen : PlayingScreen {
  static constexpr std::string_view kId = "ready";
};

struct PausedScreen : PlainScreen {
  static constexpr std::string_view kId = "paused";
  static std::optional<Menu> menu(Context& context);
  static void describe(Context& context, Json& message);
  static void obey(Context& context, Shortcut shortcut);
};

/// The final board, before the results cover it.
struct EndingScreen : PlainScreen {
  static constexpr std::string_view kId = "ending";
  static void describe(Context& context, Json& message) {
    PlayingScreen::describe(context, message);
  }
  static void obey(Context& context, Shortcut shortcut);
};

struct ResultsScreen : PlainScreen {
  static constexpr std::string_view kId = "results";
  static void arrive(Context& context);
  static std::optional<Menu> menu(Context& context);
  static void describe(Context& context, Json& message);
  static void obey(Context& context, Shortcut shortcut);

  static bool asks_for_initials(const Visit& visit);
  /// The sheet for initials shows these two as well.
  static Text title(const Visit& visit);
  static Json write_result(const Visit& visit);
};

struct LevelResultsScreen : PlainScreen {
  static constexpr std::string_view kId = "results";
  static void arrive(Context& context);
  static std::optional<Menu> menu(Context& context);
  static void describe(Context& context, Json& message);
  static void obey(Context& context, Shortcut shortcut) { ResultsScreen::obey(context, shortcut); }
};

// One for each phase of a match, in place of the visit's.

struct LadderScreen : PlainScreen {
  static constexpr std::string_view kId = "versus";
  static std::optional<Menu> menu(Context& context);
  static void describe(Context& context, Json& message);
  static void obey(Context& context, Shortcut shortcut);
};

struct MatchScreen : PlainScreen {
  static constexpr std::string_view kId = "playing";
  static bool key(Context& context, const Key& key);
  static void obey(Context& context, Shortcut shortcut);
};

struct RoundReadyScreen : MatchScreen {
  static constexpr std::string_view kId = "ready";
};

struct MatchPausedScreen : PlainScreen {
  static constexpr std::string_view kId = "paused";
  static std::optional<Menu> menu(Context& context);
  static void describe(Context& context, Json& message);
  static void obey(Context& context, Shortcut shortcut);
};

struct RoundEndingScreen : PlainScreen {
  static constexpr std::string_view kId = "ending";
  static void obey(Context& context, Shortcut shortcut);
};

struct MatchResultsScreen : PlainScreen {
  static constexpr std::string_view kId = "results";
  static std::optional<Menu> menu(Context& context);
  static void describe(Context& context, Json& message);
  static void obey(Context& context, Shortcut shortcut);
};

/// A replay or a bot's game, over the start screen or the results.
struct WatchingScreen : PlainScreen {
  static constexpr std::string_view kId = "watching";
  static bool key(Context& context, const Key& key);
  static void obey(Context& context, Shortcut shortcut);

  std::unique_ptr<Theatre> theatre;
};

/// In the place of a theatre. Its menu is the card beside the board.
struct ReviewScreen : PlainScreen {
  static constexpr std::string_view kId = "review";
  std::optional<Menu> menu(Context& context) const;
  void describe(Context& context, Json& message) const;
  bool key(Context& context, const Key& key) const;
  void obey(Context& context, Shortcut shortcut) const;

  /// How many times Back would lead to another of its cards, before it closed the review.
  int steps_in() const;

  std::unique_ptr<Study> study;
};

/// Back closes it.
struct Sheet : PlainScreen {
  static constexpr bool kIsSheet = true;
  static void obey(Context& context, Shortcut shortcut);
};

struct SettingsSheet : Sheet {
  static constexpr std::string_view kId = "settings";
  static std::optional<Menu> menu(Context& context);
};

struct ImportSheet : Sheet {
  static constexpr std::string_view kId = "import";
  std::optional<Menu> menu(Context& context) const;

  std::unique_ptr<Import> import;
};

/// Over home, whose missions it shows too.
struct AwardsSheet : Sheet {
  static constexpr std::string_view kId = "awards";
  static std::optional<Menu> menu(Context& context);
  static void describe(Context& context, Json& message);
};

// The rest need a visit.

struct ModesSheet : Sheet {
  static constexpr std::string_view kId = "modes";
  static std::optional<Menu> menu(Context& context);
};

/// The card of the journey's chosen level, over the map.
struct LevelSheet : Sheet {
  static constexpr std::string_view kId = "level";
  static std::optional<Menu> menu(Context& context);
  static void describe(Context& context, Json& message);
};

struct CalendarSheet : Sheet {
  static constexpr std::string_view kId = "calendar";
  static std::optional<Menu> menu(Context& context);
};

struct RestartSheet : Sheet {
  static constexpr std::string_view kId = "confirm";
  static constexpr bool kAsksAboutRun = true;
  static std::optional<Menu> menu(Context& context);
};

/// Asks before a new match takes the place of one that is under way.
struct GiveUpSheet : Sheet {
  static constexpr std::string_view kId = "confirm";
  static constexpr bool kAsksAboutRun = true;
  static std::optional<Menu> menu(Context& context);
};

/// Asks before a run's first hint or undo.
struct AssistSheet : Sheet {
  static constexpr std::string_view kId = "assist";
  static constexpr bool kAsksAboutRun = true;
  std::optional<Menu> menu(Context& context) const;

  Aid aid = Aid::Hint;
};

struct InitialsSheet : Sheet {
  static constexpr std::string_view kId = "initials";
  static std::optional<Menu> menu(Context& context);
  static void describe(Context& context, Json& message);
};

struct TopTenSheet : Sheet {
  static constexpr std::string_view kId = "standings";
  std::optional<Menu> menu(Context& context);
  void describe(Context& context, Json& message) const;

  /// The tab that is being looked at, if not the visit's own.
  std::optional<Slot> tab;
};

struct StatisticsSheet : Sheet {
  static constexpr std::string_view kId = "statistics";
  static std::optional<Menu> menu(Context& context);
  static void describe(Context& context, Json& message);
};

/// The page has the game's keys already.
struct HelpSheet : Sheet {
  static constexpr std::string_view kId = "help";
  static std::optional<Menu> menu(Context& context);
  static void describe(Context& context, Json& message);
};

struct ControlsSheet : Sheet {
  static constexpr std::string_view kId = "controls";
  std::optional<Menu> menu(Context& context);
  void describe(Context& context, Json& message) const;
  bool key(Context& context, const Key& key);

  /// For two people's keys: whose are showing.
  std::optional<int> side;

  /// The action that waits for a key, and what came of the last one.
  std::optional<int> rebinding;
  Text remark;
  /// The layout that would replace the player's own keys, once they have agreed.
  std::optional<int> proposed_layout;
};

struct ShopSheet : Sheet {
  static constexpr std::string_view kId = "shop";
  std::optional<Menu> menu(Context& context);
  static void describe(Context& context, Json& message);

  /// The theme that is being looked at, if not the one that is worn.
  std::optional<int> tried_on;
};

struct ReplaysSheet : Sheet {
  static constexpr std::string_view kId = "replays";
  std::optional<Menu> menu(Context& context);

  /// As in the top ten.
  std::optional<Slot> tab;
};

/// Over the replay that it shares.
struct ShareReplaySheet : Sheet {
  static constexpr std::string_view kId = "share";
  static std::optional<Menu> menu(Context& context);
};

struct ShareChallengeSheet : Sheet {
  static constexpr std::string_view kId = "share";
  std::optional<Menu> menu(Context& context) const;

  Boast boast;
};

using Screen =
    std::variant<HomeScreen, StartScreen, MapScreen, LevelResultsScreen, LevelSheet, ReadyScreen,
                 PlayingScreen, PausedScreen, EndingScreen, ResultsScreen, WatchingScreen,
                 SettingsSheet, ImportSheet, AwardsSheet, ModesSheet, CalendarSheet, RestartSheet,
                 AssistSheet, InitialsSheet, TopTenSheet, StatisticsSheet, HelpSheet, ControlsSheet,
                 ShopSheet, ReplaysSheet, ShareReplaySheet, ShareChallengeSheet, LadderScreen,
                 RoundReadyScreen, MatchScreen, MatchPausedScreen, RoundEndingScreen,
                 MatchResultsScreen, GiveUpSheet, ReviewScreen>;

}  // namespace quintet
