#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/text.hpp"
#include "record/links.hpp"
#include "record/run.hpp"

namespace quintet {

/// What the runs in one slot are played for. This class is plain play for a place in the top ten;
/// the daily and a friend's challenge override what they do otherwise. The flow and the screens ask
/// a contest, and never which kind it is.
class Contest {
 public:
  struct Traits {
    /// Over the HUD's best score.
    std::string_view best_label = "Best";

    /// A run that does not rank is called practice, and leaves the kept replays alone.
    bool unranked_is_practice = false;

    bool has_tables = true;

    /// The start screen opens on it if it was played last, and not only for a saved run.
    bool reopens = true;
  };

  /// What the start screen says.
  struct Invitation {
    std::string summary;
    bool from_a_friend = false;

    /// A finished game of the player's, for them to send to a friend.
    std::optional<Challenge> to_send;
    /// On the button that starts a new game.
    std::string_view next_try;
  };

  /// What the results say, besides what they always do.
  struct Remarks {
    /// In place of "Finished!" or "Game over".
    std::string_view title;

    /// Sentences: on a run that lasted to its limit, on one that was not ranked, and on anything
    /// else.
    std::string lasted = "That was the last move.";
    std::string_view unranked;
    std::string news;

    /// On the button that plays again.
    std::string_view next_try;

    std::optional<Challenge> to_send;
  };

  explicit Contest(Slot slot) : slot_(slot) {}
  Contest(const Contest&) = delete;
  Contest& operator=(const Contest&) = delete;
  virtual ~Contest() = default;

  Slot slot() const { return slot_; }
  virtual Traits traits() const { return {}; }

  /// Whether the player can choose it just now.
  virtual bool is_open() const { return true; }

  /// Returns whether a link's challenge is to be played here.
  virtual bool take(const Challenge& /*challenge*/) { return false; }

  virtual Run begin(Random& seeds) const { return {slot_, slot_.terms(seeds.next())}; }

  /// Call it as a run starts or goes on. It may be given a score to beat.
  virtual void join(Run& /*run*/) {}

  virtual std::optional<std::int64_t> score_to_beat(const Run& /*run*/) const {
    return std::nullopt;
  }

  /// Whether the run would go in a table, and earn coins. Only those with one objective compare.
  virtual bool ranks(const Run& run) const {
    return run.game->standing().ranked && !run.has_own_objective();
  }

  /// A run that ranks has closed.
  virtual void count(const Run& /*run*/) {}

  /// A saved run that is not worth the main button, which starts a new one in its place.
  virtual bool is_stale(const Run& /*saved*/) const { return false; }
  /// What a restart would cost or start, besides the obvious. With this, even a key asks first.
  virtual std::string_view restart_warning(const Run& /*run*/) const { return ""; }

  /// `saved` may be no run.
  virtual Invitation invite(const Run& /*saved*/) const { return {.summary = newest_summary()}; }
  virtual Remarks remark_on(const Run& /*run*/, bool /*ranked*/) const { return {}; }

 protected:
  /// For a short game: "That was all 100 blocks."
  std::string all_played(const Run& run) const {
    return "That was all " + std::string(slot_.summary(run.terms().version)) + ".";
  }

  std::string newest_summary() const {
    return std::string(slot_.summary(slot_.info().newest_rules()));
  }

 private:
  Slot slot_;
};

/// The run's deal and its score, for a friend to beat.
inline Challenge challenge_from(const Run& run) {
  return {.seed = run.seed(),
          .target = run.game->score(),
          .version = run.terms().version,
          .assisted = run.assisted};
}

/// "Beat 1,234", and whether that had help.
inline std::string dare_to(const Challenge& challenge) {
  return "Beat " + with_commas(challenge.target) + (challenge.assisted ? " (assisted)" : "");
}

}  // namespace quintet
