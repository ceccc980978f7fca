#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "arcade/flow/challenges.hpp"
#include "arcade/flow/closing.hpp"
#include "arcade/flow/hints.hpp"
#include "arcade/flow/poster.hpp"
#include "arcade/replay/theatre.hpp"
#include "arcade/stored/profile.hpp"
#include "core/tick_clock.hpp"

namespace quintet {

enum class Phase : std::uint8_t { Start, Ready, Playing, Paused, Ending, Results };
constexpr std::array<std::string_view, 6> kPhaseIds{"start",  "ready",  "playing",
                                                    "paused", "ending", "results"};

enum class Aid : std::uint8_t { Hint, Undo };

/// One stay in one game, from its start screen until the player goes home. This is the flow that
/// all games share, and it keeps the run saved at every step.
///
///     Start ─▶ (Ready) ─▶ Playing ─▶ Ending ─▶ Results
///                 ▲  ▲       │                    │
///                 │  └─ Paused                    │
///                 └───────────────────────────────┘
class Visit {
 public:
  Visit(const GameEntry& game, Profile& profile, Feedback& feedback, Random& seeds);

  Phase phase() const { return phase_; }
  bool in_play() const { return phase_ == Phase::Playing || phase_ == Phase::Ready; }
  Slot slot() const { return slot_; }
  const GameInfo& info() const { return slot_.game->info; }

  /// On the start screen this is the saved run, which may be none.
  const Run& run() const { return run_; }

  /// What the run came to, once it is over.
  const Receipt& receipt() const { return receipt_; }
  bool made_new_best() const;
  bool beat_target() const { return has_target() && run_.game->score() > run_.target; }

  const Options& options() const { return options_; }
  Theatre::Fittings fittings() const { return {profile_.host(), feedback_, options_}; }

  /// These three need a run.
  Hud hud() const;
  Outcome outcome() const;
  bool ranked() const { return ranked_; }

  const Challenges& challenges() const { return challenges_; }
  void offer(Challenge challenge) { show_mode(challenges_.offer(challenge)); }

  /// The run has a friend's score to beat.
  bool has_target() const { return slot_.is_challenge() || run_.target > 0; }

  /// Call it when the settings may have changed.
  void configure_view();

  /// Only a choice is remembered.
  void choose_mode(int mode);
  void show_mode(int mode);
  void show_start();

  /// Continues the saved run, or starts one.
  void play();

  /// Abandons the run for a new one.
  void restart();

  /// Does nothing unless play is under way.
  void pause();

  /// Catches up with what another tab did to this run. Returns whether it did anything.
  bool follow_other_tab();

  /// The same after an import, which may also have changed the scores.
  void catch_up();

  /// True once for each time that another tab took the run away in mid-play.
  bool take_interruption() { return std::exchange(interrupted_, false); }

  void pointer(const Pointer& pointer, const Camera& camera);
  void cancel_drag();
  bool key(const Key& key);
  void press(int button);

  /// Either aid marks the run as assisted.
  bool can_give(Aid aid) const;
  void give(Aid aid);
  std::optional<Question> take_question() { return hints_.take_question(); }
  void hear(const Answer& answer);
  void forget_hint() { hints_ = {}; }

  void advance(double seconds);
  Scene& scene() const;
  float tick_fraction() const { return clock_.fraction(); }
  bool at_rest() const;

 private:
  void load();
  void begin_run();
  void read_standing();
  void undo();
  void reset_view();
  void enter(Phase phase);
  bool apply_commands();
  void obey_commands();
  void save_if_due();
  void run_ticks(double seconds);
  void save();

  Profile& profile_;
  Feedback& feedback_;
  Random& seeds_;
  Slot slot_;

  double seconds_in_phase_ = 0;
  Poster poster_;
  Challenges challenges_;

  Run run_;
  GameView* view_ = nullptr;
  Options options_;
  std::int64_t previous_best_ = 0;
  Receipt receipt_;
  Hints hints_;
  int undos_ = 0;

  Gestures gestures_;
  Commands commands_;
  TickClock clock_;

  /// The saved run as this tab last read or wrote it.
  std::optional<std::string> stamp_;
  std::int64_t moves_saved_ = 0;
  int ticks_unsaved_ = 0;

  Phase phase_ = Phase::Start;
  bool ranked_ = true;
  bool newcomer_ = false;
  bool interrupted_ = false;
};

}  // namespace quintet
