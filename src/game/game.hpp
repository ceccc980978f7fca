#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "core/appraisal.hpp"
#include "core/exchange.hpp"
#include "core/field.hpp"
#include "core/game_bot.hpp"
#include "core/json.hpp"
#include "core/standing.hpp"
#include "core/terms.hpp"
#include "game/info.hpp"
#include "game/view.hpp"

namespace quintet {

/// What a module is linked with. The page's has no bots, analysts or sounds, which would delay a
/// first move, and the workers' has no views. To ask for what is missing throws std::logic_error.
enum class Linked : std::uint8_t { Whole, ForPage, ForWorker };

/// One run of any game. `GameOf` in adapter.hpp is its only implementation; see `GameRules`,
/// `GameNotation` and `GameBot` for the meaning of each part.
class Game {
 public:
  /// Chooses the next command of the game that made it, which must outlive it.
  using Bot = std::function<std::optional<Command>()>;

  /// Plays on from one move, roughly: gives the game as the casual bot might leave it, in that deal
  /// and at that move. The game that made it must outlive it.
  using Sketch = std::function<std::unique_ptr<Game>(std::uint64_t deal, std::int64_t last_move)>;

  Game() = default;
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  virtual bool apply(Command command) = 0;

  virtual bool ticking() const = 0;
  virtual void tick() = 0;

  virtual std::int64_t score() const = 0;
  virtual std::int64_t moves() const = 0;

  /// By its rules and by its terms' objective.
  virtual Standing standing() const = 0;
  virtual bool over() const = 0;

  virtual Json snapshot() const = 0;

  /// The snapshot, with any counts that the game keeps beside it; see `KeepsCounts`.
  virtual Json saved_state() const = 0;

  virtual Bot make_bot(Skill skill, std::uint64_t seed) const = 0;

  /// The best bot's hint, for `GameView::suggest`. The game must not be over.
  virtual Command advice() const = 0;

  /// These two are for a game's Versus mode. A rival plays one move; see `GameRival`.
  virtual Exchange exchange() const = 0;
  virtual Bot make_rival(int rank, Random whim) const = 0;

  /// These four are for a game that has reviews; see `GameAnalyst`.
  virtual Appraisal appraise(const Steps& steps, Depth depth) const = 0;
  virtual Account account_for(const Steps& steps) const = 0;
  virtual void redeal(Random whim) = 0;
  virtual std::int64_t attainment() const = 0;

  /// Empty, but for a game whose analyst offers them.
  virtual std::vector<RunnerUp> runners_up(const Steps& steps) const = 0;

  /// Empty, but for a game whose rules are too slow to play on by.
  virtual Sketch sketch(const Steps& move) const = 0;

  /// The same run, without a view.
  virtual std::unique_ptr<Game> copy() const = 0;

  /// Gives the game a fresh view, at rest, in place of any that it had. Without one it is headless.
  virtual GameView& reset_view(Feedback& feedback) = 0;
};

/// A line of the registry.
struct GameEntry {
  GameInfo info;

  /// A new game from the terms' seed, or else the game in `snapshot`. Throws BadInput.
  std::unique_ptr<Game> (*make_game)(const Terms& terms, const Field* snapshot);

  /// The picture on the start screen.
  std::unique_ptr<Scene> (*make_title)() = nullptr;

  /// The game as it stands before its first move.
  std::unique_ptr<Game> start(const Terms& terms) const;

  /// A game under these terms, as it was saved. Throws BadInput.
  std::unique_ptr<Game> resume(const Terms& terms, const Field& snapshot) const {
    return make_game(terms, &snapshot);
  }
};

using Games = std::span<const GameEntry* const>;

/// Throws a BadInput that lists what there is.
const GameEntry& find_game(Games games, const Field& id);

/// Throws NewerInput for a version that only a later release has.
int read_rules_version(const GameInfo& game, const Field& version);

}  // namespace quintet
