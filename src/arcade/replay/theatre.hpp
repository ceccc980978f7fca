#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "arcade/host.hpp"
#include "arcade/replay/replay.hpp"
#include "arcade/replay/timeline.hpp"
#include "arcade/thinking.hpp"
#include "core/tick_clock.hpp"

namespace quintet {

/// Shows a replay, or a bot's game, which is a replay that is still being written. It stores
/// nothing.
///
/// A scout plays on ahead of what is shown, a few milliseconds in each frame. It leaves the
/// checkpoints that make a seek quick, and finds any fault before the picture gets there.
class Theatre {
 public:
  /// What it is given by whoever shows it.
  struct Fittings {
    Host& clock;
    Feedback& feedback;
    Options options;
  };

  Theatre(const Replay& replay, Fittings fittings);

  /// Lets the bot play a new game.
  Theatre(Slot slot, std::uint64_t seed, Fittings fittings);

  /// Null for a bot's game.
  const Replay* replay() const { return replay_ ? &*replay_ : nullptr; }

  void configure(const Options& options);

  void play_or_pause();
  void pause() { playing_ = false; }
  void change_speed();

  /// To the moment when this many of the recording's moves have been made.
  void seek(std::int64_t move);
  void step(int moves);

  void advance(double seconds);
  Scene& scene() const { return *view_; }
  float tick_fraction() const { return ticks_.fraction(); }
  bool at_rest() const;
  Hud hud() const;

  std::optional<Question> take_question() { return std::exchange(question_, std::nullopt); }
  void hear(const Answer& answer);

  /// What is wrong with the replay, once.
  std::optional<std::string> take_fault() { return std::exchange(fault_, std::nullopt); }

 private:
  Theatre(Recording recording, Fittings fittings);

  void scout_ahead();
  void ask_for_moves();
  void show(Playhead head);
  void play_ticks(double seconds);
  void play_turn(double seconds);
  void step_on();
  void point_at_next_move();
  bool scouting() const { return !timeline_.log().ends_at(scout_.place); }
  bool caught_up() const { return shown_.place.steps() >= scout_.place.steps(); }
  bool more_to_come() const;
  std::int64_t moves() const;

  Fittings fittings_;
  std::optional<Replay> replay_;
  Timeline timeline_;
  Playhead scout_;
  std::int64_t first_move_;
  bool judged_ = false;
  std::optional<std::string> fault_;

  Playhead shown_;
  GameView* view_ = nullptr;
  bool playing_ = true;
  int speed_ = 0;
  TickClock ticks_;
  double seconds_waited_ = 0;
  bool aimed_ = false;

  /// A seek that waits for the scout.
  std::optional<std::int64_t> wanted_move_;

  std::optional<Question> question_;
  std::optional<int> ticket_;
};

}  // namespace quintet
