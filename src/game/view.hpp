#pragma once

#include <cstdint>
#include <optional>

#include "core/command.hpp"
#include "game/hud.hpp"
#include "game/options.hpp"
#include "stage/feedback.hpp"
#include "stage/gestures.hpp"
#include "stage/scene.hpp"

namespace quintet {

/// How far a player's runs have ever brought the tally that their game collects.
struct Collection {
  std::int64_t highest = 0;

  /// This run will be remembered with them, so it can make a discovery.
  bool grows = false;
};

/// A game's board on the screen. It turns input into commands, and events into animation.
///
/// A view never changes the rules: it appends to `commands`, and is then shown what came of them.
/// It may lag the rules, but new input makes it catch up, so no animation swallows a move,
/// unless it hides the board.
class GameView : public Scene {
 public:
  virtual void gesture(const Gesture& gesture, Commands& commands) = 0;

  /// Another finger has tapped during a drag.
  virtual void second_tap(glm::vec2 /*point*/, Commands& /*commands*/) {}

  /// Returns whether the key meant anything to the game.
  virtual bool key(const Key& key, Commands& commands) = 0;

  /// `button` is an index into the HUD's buttons, for a view that lists any.
  virtual void press(int /*button*/, Commands& /*commands*/) {}

  /// Play has stopped: let go of every key, and of anything half done.
  virtual void interrupt() = 0;

  /// The player's options, when the view is made and whenever they change.
  virtual void configure(const Options& /*options*/) {}

  /// Said as the view is made, and whenever play starts or resumes.
  virtual void recall(Collection /*collection*/) {}

  /// A chance to send commands: as a new run begins, and before each tick of play.
  virtual void begin(Commands& /*commands*/) {}
  virtual void before_tick(Commands& /*commands*/) {}

  /// The board that the rules have is not yet to be seen, as between two rounds. Their clock waits
  /// for it, and the view sends no move.
  virtual bool is_between_boards() const { return false; }

  /// Shows a hint from the game's bot, until a move makes it stale.
  virtual void suggest(Command /*advice*/) {}

  /// The run has had the last move that its terms allow, though the rules would take more and may
  /// still be settling.
  virtual void run_out_of_moves() {}

  /// Nobody plays the board by hand, so it needs no aid to aiming. Said as the view is made.
  virtual void spectate() {}

  /// The board is another's, and too small for its displays, guides and captions. It is then to
  /// frame and draw only its playing field, and the attack that waits.
  virtual void miniaturise(bool /*small*/) {}

  /// In Versus, a place that the view has left empty for the other board's miniature, in board
  /// units. With none, the miniature takes some of its room.
  virtual std::optional<Rect> nook() const { return std::nullopt; }

  /// What a first-time player should try next.
  virtual std::optional<Lesson> lesson() const { return std::nullopt; }

  virtual Hud hud() const = 0;

  /// A sentence on why the rules have ended the run. Whether they have is for `Standing` to say.
  virtual Text explain_ending() const = 0;
  virtual Figures figures() const { return {}; }
};

}  // namespace quintet
