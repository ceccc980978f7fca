#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "play/activity.hpp"
#include "play/autosave.hpp"
#include "play/closing.hpp"
#include "play/contests.hpp"
#include "play/introductions.hpp"
#include "play/person.hpp"
#include "play/phase.hpp"
#include "play/podium.hpp"
#include "play/pursuit.hpp"
#include "play/seat.hpp"
#include "play/title_picture.hpp"

namespace quintet {

enum class Aid : std::uint8_t { Hint, Undo };

/// One stay in one game, from its start screen until the player goes home. This is the flow that
/// all games share, and it keeps the run saved at every step.
///
///     Start ─▶ (Ready) ─▶ Playing ─▶ Ending ─▶ Results
///                 ▲  ▲       │                    │
///                 │  └─ Paused                    │
///                 └───────────────────────────────┘
class Visit final : public Activity {
 public:
  Visit(Games games, const GameEntry& game, Profile& profile, Feedback& feedback, Random& seeds);

  Phase phase() const { return phase_; }
  bool in_play() const { return phase_ == Phase::Playing || phase_ == Phase::Ready; }

  Contests& contests() { return contests_; }
  const Contest& contest() const { return *contest_; }

  /// The contest, if it is the journey.
  Journey* journey() const {
    return contest_ == contests_.journey() ? contests_.journey() : nullptr;
  }

  Slot slot() const { return contest_->slot(); }
  const GameInfo& info() const { return slot().info(); }

  /// On the start screen it has the saved run, which may be none.
  const Seat& seat() const { return seat_; }
  const Run& run() const { return seat_.run(); }

  /// Whether the run goes in a table, or has gone.
  bool ranked() const { return ranked_; }
  bool is_practice() const { return !ranked_ && contest_->traits().unranked_is_practice; }
  /// It is paused, and studying the board with the clock stopped would be unfair.
  bool hides_board() const;

  /// The short game that is being played or offered. A mode has none.
  std::optional<Deal> deal() const;
  /// Nothing unless the contest has medals, and the worker has set them.
  std::optional<MedalScores> medals() const;
  const Pursuit& pursuit() const { return pursuit_; }

  /// What the run came to, once it is over.
  const Receipt& receipt() const { return receipt_; }
  /// A first score beats nothing.
  bool made_new_best() const;

  /// Only a choice is remembered.
  void choose(Contest& contest);
  void show(Contest& contest);
  void show_start();
  /// Cuts the ending short.
  void show_results();

  /// Continues the saved run, or starts one.
  void play();

  /// Abandons the run for a new one.
  void restart();

  /// Catches up with what another tab did to this run. Returns whether it did anything.
  bool follow_other_tab();

  /// The same after an import, which may also have changed the scores.
  void follow_import();

  void pointer(const Pointer& pointer);
  bool key(const Key& key);
  void press(int button);
  void cancel_drag() { seat_.cancel_drag(); }

  /// Either aid marks the run as assisted.
  bool can_give(Aid aid) const;
  void give(Aid aid);
  void forget_hint() { person_.hints() = {}; }

  void configure(const Stage& stage) override;
  void advance(double seconds) override;
  void draw(Frame& frame) override;
  bool at_rest() const override;
  void pause() override;
  std::optional<Hud> hud() const override;
  std::optional<Question> take_question() override;
  std::optional<Notice> take_notice() override;
  void hear(const Answer& answer) override;

 private:
  bool has_closed() const { return phase_ == Phase::Ending || phase_ == Phase::Results; }
  void load();
  void read_tables();
  void get_ready();
  void enter(Phase phase);
  void save_if_due();
  void save();
  Receipt close();
  void reward();
  void cheer(const Text& news);
  void show_aim(Hud& hud) const;
  bool beats_best(std::int64_t score) const;
  void cheer_on_passing_best(std::int64_t shown_score);

  Profile& profile_;
  Feedback& feedback_;
  Random& seeds_;
  Contests contests_;
  Contest* contest_;

  Phase phase_ = Phase::Start;
  double seconds_in_phase_ = 0;

  Stage stage_;
  TitlePicture title_;
  Person person_;
  Seat seat_;
  Autosave autosave_;
  Introductions introductions_;
  Podium podium_;
  Pursuit pursuit_;
  Receipt receipt_;
  int undos_ = 0;

  /// From the tables, as play last began.
  std::int64_t previous_best_ = 0;
  bool ranked_ = true;
  bool newcomer_ = false;
  /// The run was past that best as play began, or has since been cheered for it.
  bool passed_best_ = false;

  /// The score when the run was last looked at for a medal.
  std::int64_t rewarded_score_ = 0;

  /// What the player has yet to be told.
  std::vector<Notice> news_;
};

}  // namespace quintet
