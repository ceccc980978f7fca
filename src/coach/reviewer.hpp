#pragma once

#include <cstdint>
#include <vector>

#include "coach/evidence.hpp"
#include "coach/inquiry.hpp"
#include "coach/review.hpp"
#include "record/recording.hpp"

namespace quintet {

/// One board of a match is not reviewed, since what is best there depends on the other.
inline bool can_review(Slot slot) {
  return slot.info().review.exists() && slot != Slot::of_versus(slot.game());
}

/// A move of a log: the game as the last move left it, and the steps that made this one.
struct LoggedMove {
  std::unique_ptr<Game> before;
  Steps steps;
};

/// Plays `head` over the next move. Nothing if the log ends first. Throws BadInput.
std::optional<LoggedMove> read_move(Playhead& head, const Log& log);

/// Works a review out a little at a time, in one pass over the log. A game of up to
/// `ReviewInfo::searched_moves` is searched in full. A longer one is skimmed, and then searched
/// where the skim found most. Last, the casual bot plays on from the likeliest turning points.
class Reviewer {
 public:
  /// `moves` is how many the replay says that the log holds.
  Reviewer(Recording recording, std::int64_t moves);

  /// Judges one move, or plays on from one. Returns whether there is more to do. Throws
  /// BadInput if the log does not play.
  bool work();

  /// In hundredths.
  int progress() const;

  /// Once, when the work is done.
  Review take_review() { return std::move(review_); }

 private:
  /// A move that may be looked at again.
  struct Kept {
    int index = 0;
    LoggedMove move;

    /// Once they have been needed.
    std::optional<Moment> moment;
    std::optional<Inquiry> inquiry;
  };

  const ReviewInfo& info() const { return recording_.slot.info().review; }
  bool skims() const { return moves_ > info().searched_moves; }
  int allowed(int in_full) const;
  int most_plays() const;
  void judge(LoggedMove move);
  void keep(Kept kept);
  bool play_on();
  Inquiry& inquiry_into(int index);
  void finish();
  bool displaces(const Evidence& runner_up, const Evidence& leader);
  Moment take_turning_point(const Evidence& evidence);
  const RunnerUp& contender_in(const Evidence& evidence);
  Kept& kept_at(int index);
  Moment& moment_at(int index);

  Recording recording_;
  std::int64_t moves_;
  Playhead head_;
  int unjudged_ = 0;
  std::vector<Appraisal> appraisals_;
  std::vector<Kept> kept_;
  std::size_t searched_ = 0;

  /// Against each searched move that the analyst does not find sound. Its runners-up come later.
  std::vector<Evidence> evidence_;
  int plays_ = 0;
  Review review_;
};

}  // namespace quintet
