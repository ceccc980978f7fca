#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "match/script.hpp"
#include "play/activity.hpp"
#include "play/arena.hpp"
#include "play/phase.hpp"
#include "profile/profile.hpp"

namespace quintet {

/// One stay at a game's ladder, and the matches that are played from it. It keeps the latest match
/// saved at every step. Its phases are a visit's, with the ladder for a start screen; but a round's
/// ending leads to the next round, until the match is won.
class Versus final : public Activity {
 public:
  Versus(const GameEntry& game, Profile& profile, Feedback& feedback, Random& seeds);

  Phase phase() const { return phase_; }
  bool in_play() const { return phase_ == Phase::Playing || phase_ == Phase::Ready; }
  const GameInfo& info() const { return game_.info; }
  const Arena& arena() const { return arena_; }

  /// The latest, as it was last saved. Before the first, it has no rounds.
  const Match& match() const { return match_; }

  /// What that match has paid, as it was won.
  int coins() const { return coins_; }

  /// Each rival opens as the one below is beaten.
  int rivals_beaten() const;
  bool is_open(Pairing pairing) const { return pairing.rival.value_or(0) <= rivals_beaten(); }

  /// Who is to play next.
  Pairing chosen() const { return chosen_; }
  void choose(Pairing pairing) { chosen_ = pairing; }

  /// The latest match is the chosen pairing's, and unfinished.
  bool can_continue() const;

  void show_ladder();

  /// Goes on with the latest match, if that can be continued, and otherwise starts one.
  void play();
  void start_match();

  /// Cuts a round's ending short.
  void move_on();

  /// Catches up with what another tab, or an import, did to the match. Returns whether it did
  /// anything.
  bool follow_other_tab();

  void pointer(const Pointer& pointer);
  void cancel_drags() { arena_.cancel_drags(); }

  /// Returns whether it was one that plays.
  bool key(const Key& key);

  /// The worker has failed. The match pauses, and asks again when it is resumed.
  void miss_answer();

  void configure(const Stage& stage) override;
  void advance(double seconds) override;
  void draw(Frame& frame) override;
  bool at_rest() const override;
  void pause() override;
  std::optional<Hud> hud() const override;
  std::optional<Question> take_question() override;
  std::optional<Notice> take_notice() override { return std::exchange(notice_, std::nullopt); }
  void hear(const Answer& answer) override;

 private:
  int round() const { return static_cast<int>(match_.rounds.size()) - 1; }
  void load();
  void seat_round();
  void enter(Phase phase);
  void play_ticks(double seconds);
  void play_tick();
  void save_if_due();
  void save();
  void reward();

  const GameEntry& game_;
  Profile& profile_;
  Feedback& feedback_;
  Random& seeds_;
  Phase phase_ = Phase::Start;
  double seconds_in_phase_ = 0;
  Pairing chosen_;
  Match match_;
  int coins_ = 0;
  Arena arena_;
  Options keys_for_two_;

  TickClock clock_;

  /// Those that have fallen due while the rival's plan was late.
  int ticks_owed_ = 0;
  Script script_;

  /// What the rival is waiting to hear, and whether the worker has it yet.
  std::optional<Question> question_;
  bool asked_ = false;

  /// The record as this tab last read or wrote it.
  std::optional<std::string> stamp_;
  std::optional<Notice> notice_;
};

}  // namespace quintet
