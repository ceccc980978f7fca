#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "core/tick_clock.hpp"
#include "play/driver.hpp"
#include "record/run.hpp"

namespace quintet {

/// One board: a run, its view, its gestures and its clock. Its driver makes the moves, and it draws
/// into a pane with a camera of its own. It stores nothing and knows no other seat, so a match is
/// two of them.
///
/// A seat may be empty, and then can only be configured, interrupted or given a run.
class Seat {
 public:
  /// What has happened to the run, for whoever saves it.
  struct Changes {
    bool commands = false;
    int ticks = 0;
  };

  Seat(Driver& driver, Feedback& feedback);

  /// Seats a run, or none, with a fresh view at rest.
  void take(Run run);
  const Run& run() const { return run_; }
  Run& run() { return run_; }
  GameView& view() const { return *view_; }

  void configure(const Stage& stage, Options options);
  const Options& options() const { return options_; }

  /// For this view, and for those that an undo makes.
  void recall(Collection collection);

  /// Moves it to another pane than its stage's.
  void place(const Pane& pane);
  const Camera& camera() const { return stage_.camera; }

  /// Lets the view set a new run up.
  void set_up();
  void undo();

  /// Input, which only a person's seat obeys. `key` returns whether it meant anything to the game.
  void pointer(const Pointer& pointer);
  bool key(const Key& key);
  void press(int button);

  /// The same for a key before play has begun. It will count as held, but does nothing yet.
  bool key_in_advance(const Key& key);

  void cancel_drag();

  /// Play has stopped: lets go of every key, and of anything half done.
  void interrupt();

  /// Time passes for the game, and for its picture.
  void play(double seconds) { driver_.drive(*this, seconds); }
  void animate(double seconds) { view_->advance(static_cast<float>(seconds)); }

  /// For the driver: how many ticks fall due in that time, and the steps of play.
  int ticks_due(double seconds) { return view_->is_between_boards() ? 0 : clock_.advance(seconds); }
  void apply(Command command);
  void tick();

  Changes take_changes() { return std::exchange(changes_, {}); }

  void draw(Frame& frame);
  void draw_as_trophy(Frame& frame);

  /// The view's, with the score and the moves that are left.
  Hud hud() const;

  /// What a first-time player should try next, if anything, with its points in CSS pixels.
  std::optional<Lesson> lesson() const;

 private:
  void make_view();
  void apply_commands();

  Driver& driver_;
  Feedback& feedback_;
  Stage stage_;
  Options options_;
  Collection collection_;

  Run run_;
  GameView* view_ = nullptr;
  Gestures gestures_;
  SecondFinger second_finger_;
  Commands commands_;
  TickClock clock_;
  Changes changes_;
};

}  // namespace quintet
