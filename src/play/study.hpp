#pragma once

#include <cstdint>
#include <optional>

#include "play/activity.hpp"
#include "play/autosave.hpp"
#include "play/log_driver.hpp"
#include "play/rehearsal.hpp"
#include "profile/profile.hpp"

namespace quintet {

/// The review of one game, as a player goes through it: the wait for the worker, the summary, and
/// then each moment. A puzzle is the review of a game of one move, which opens at its try. A
/// practice is a game that was played on from a try, and is taken up again with no review.
class Study final : public Activity {
 public:
  /// Only a player's own game goes in their notebook.
  enum class Source : std::uint8_t { OwnGame, OthersGame };

  enum class Kind : std::uint8_t { Game, Puzzle, Practice };

  Study(const Replay& replay, Source source, Profile& profile, Feedback& feedback);
  Study(const Recording& puzzle, std::uint64_t id, Profile& profile, Feedback& feedback);
  Study(const Recording& practice, Profile& profile, Feedback& feedback);

  const GameInfo& info() const { return replay_.recording.slot.info(); }
  Kind kind() const { return kind_; }
  bool is_a_puzzle() const { return kind_ == Kind::Puzzle; }

  /// Nothing until the worker has done, or if it has failed.
  const std::optional<Findings>& findings() const { return findings_; }
  int progress() const { return progress_; }
  bool has_failed() const { return failed_; }
  void miss_answer();

  /// An index into the findings' moments, or nothing for the summary.
  std::optional<int> page() const { return page_; }
  void turn_to(std::optional<int> page);

  /// On the summary, the board shows the game after this many of the recording's moves.
  std::int64_t move_shown() const { return move_shown_; }
  void scrub(std::int64_t move);

  /// Of the moves that were made before the recording begins.
  std::int64_t first_move() const { return -driver_.since_beginning(0); }

  Rehearsal& rehearsal() { return rehearsal_; }
  bool takes_moves() const { return page_ && rehearsal_.takes_moves(); }

  /// From a try that has succeeded. That game is saved as it goes, in the place of any earlier one.
  void play_on();
  bool is_playing_on() const { return page_ && rehearsal_.step() == Rehearsal::Step::PlayingOn; }

  void pointer(const Pointer& pointer);
  bool key(const Key& key);
  void press(int button);

  /// Whether its card may say something else than it did, once for each time that it may.
  bool take_change();

  void configure(const Stage& stage) override;
  void advance(double seconds) override;
  void draw(Frame& frame) override { (page_ ? rehearsal_.seat() : seat_).draw(frame); }
  bool at_rest() const override;
  void pause() override;
  std::optional<Hud> hud() const override;
  std::optional<Question> take_question() override;
  std::optional<Notice> take_notice() override { return std::nullopt; }
  void hear(const Answer& answer) override;

 private:
  void take(Findings findings);
  const Finding* worst_moment() const;
  void follow_input(bool starts_clock);
  void keep_practice();
  void save_practice();

  Replay replay_;
  Source source_;
  Kind kind_ = Kind::Game;
  std::uint64_t id_;
  Profile& profile_;

  /// The summary's board.
  LogDriver driver_;
  Seat seat_;
  std::int64_t move_shown_ = 0;
  bool has_sought_ = true;

  Rehearsal rehearsal_;
  Autosave autosave_{profile_};
  std::optional<int> page_;
  Rehearsal::Step step_told_ = Rehearsal::Step::ShowingPlayed;

  /// The first question's ticket names the job, and each later one asks for more of it.
  std::optional<Question> question_;
  int job_ = 0;
  int ticket_ = 0;
  int progress_ = 0;
  bool failed_ = false;
  std::optional<Findings> findings_;
};

}  // namespace quintet
