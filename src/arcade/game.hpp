#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arcade/game_info.hpp"
#include "arcade/hud.hpp"
#include "core/game_rules.hpp"
#include "stage/feedback.hpp"
#include "stage/gestures.hpp"
#include "stage/scene.hpp"

namespace quintet {

/// How a run stands, in words.
struct Outcome {
  /// Why it ended, if it has.
  std::string reason;

  /// What the score table shows beside the score, such as the highest block.
  std::string note;

  /// The run has reached its mode's goal, and was not lost.
  bool won = false;

  /// A practice run goes in no table, and earns nothing.
  bool ranked = true;

  /// How long it took, in a mode that is ranked by time.
  std::int64_t milliseconds = 0;
};

/// A game's board on the screen. It turns input into commands, and events into animation.
///
/// A view never changes the rules: it appends to `commands`, and is then shown what came of them.
/// It may lag the rules, but new input makes it catch up, so no animation ever swallows a move.
class GameView : public Scene {
 public:
  virtual void gesture(const Gesture& gesture, Commands& commands) = 0;

  /// Returns whether the key meant anything to the game.
  virtual bool key(const Key& key, Commands& commands) = 0;

  /// `button` is an index into the HUD's buttons, for a view that lists any.
  virtual void press(int /*button*/, Commands& /*commands*/) {}

  /// Play has stopped: let go of every key, and of anything half done.
  virtual void interrupt() = 0;

  /// The player's options, when the view is made and whenever they change.
  virtual void configure(const Options& /*options*/) {}

  /// A chance to send commands: as a new run begins, and before each tick of play.
  virtual void begin(Commands& /*commands*/) {}
  virtual void before_tick(Commands& /*commands*/) {}

  /// Shows a hint from the game's bot, until a move makes it stale.
  virtual void suggest(Command /*advice*/) {}

  /// A short game has had its last move, though the rules would take more and may still be
  /// settling.
  virtual void run_out_of_moves() {}

  /// What a first-time player should try next.
  virtual std::optional<Lesson> lesson() const { return std::nullopt; }

  virtual Hud hud() const = 0;
  virtual Outcome outcome() const = 0;
};

/// One run of any game. `GameOf` in adapter.hpp is its only implementation; see `GameRules`,
/// `GameNotation` and `GameBot` for the meaning of each part.
class Game {
 public:
  /// Chooses the next command of the game that made it, which must outlive it.
  using Bot = std::function<std::optional<Command>()>;

  Game() = default;
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  virtual bool apply(Command command) = 0;

  virtual bool ticking() const = 0;
  virtual void tick() = 0;

  virtual std::int64_t score() const = 0;
  virtual std::int64_t moves() const = 0;
  virtual bool over() const = 0;

  virtual Json snapshot() const = 0;

  virtual Bot make_bot(Skill skill, std::uint64_t seed) const = 0;

  /// The best bot's hint, for `GameView::suggest`. The game must not be over.
  virtual Command advice() const = 0;

  /// The same run, without a view.
  virtual std::unique_ptr<Game> copy() const = 0;

  /// Gives the game a fresh view, at rest, in place of any that it had. Without one it is headless.
  virtual GameView& reset_view(Feedback& feedback) = 0;
};

/// A line of the registry. A mode is an index into `modes`. The reader throws BadInput.
struct GameEntry {
  GameInfo info;

  /// The game's own, and then two of its short game: the daily challenge, and a friend's.
  std::vector<ModeInfo> modes;
  int daily_mode() const { return static_cast<int>(info.modes.size()); }
  int challenge_mode() const { return daily_mode() + 1; }

  std::unique_ptr<Game> (*start)(int mode, std::uint64_t seed);
  std::unique_ptr<Game> (*from_snapshot)(int mode, const Field& snapshot);

  /// The picture on the start screen.
  std::unique_ptr<Scene> (*make_title)();
};

using Games = std::span<const GameEntry* const>;

/// These two throw a BadInput that lists what there is.
const GameEntry& find_game(Games games, const Field& id);
int find_mode(const GameEntry& game, const Field& id);

/// For `GameEntry::modes`, and the mode of the rules and the limit on moves that each comes to.
std::vector<ModeInfo> all_modes(const GameInfo& game);
ShortGame terms_of(const GameInfo& game, int mode);

}  // namespace quintet
