#pragma once

#include <cstdint>
#include <optional>

#include "core/text.hpp"
#include "record/links.hpp"
#include "record/run.hpp"

namespace quintet {

/// A finished game of the player's, for them to send to a friend.
struct Boast {
  Challenge challenge;
  /// Where it was a day's ranked try.
  std::optional<int> day;
};

/// What the runs in one slot are played for. This class is plain play for a place in the top ten;
/// the daily, a past day and a friend's challenge override what they do otherwise. The flow and the
/// screens ask a contest, and never which kind it is.
class Contest {
 public:
  struct Traits {
    /// Over the HUD's best score.
    TextId best_label = "hud.best";

    /// A run that does not rank is called practice, and leaves the kept replays alone.
    bool unranked_is_practice = false;

    bool has_tables = true;

    /// Its deals are days', and so have medals and a calendar.
    bool has_medals = false;

    /// The start screen opens on it if it was played last, and not only for a saved run.
    bool reopens = true;

    /// It has a map in place of a start screen, and so is never where a game opens.
    bool has_map = false;
  };

  /// What the start screen says.
  struct Invitation {
    Text summary;
    bool from_a_friend = false;

    std::optional<Boast> to_send;
    /// On the button that starts a new game.
    TextId next_try;
  };

  /// What the results say, besides what they always do.
  struct Remarks {
    /// In place of "Finished!" or "Game over".
    TextId title;

    /// Sentences: on a run that lasted to its limit, on one that was not ranked, and on anything
    /// else.
    Text lasted = "results.last-move";
    TextId unranked;
    Text news;

    /// On the button that plays again.
    TextId next_try;

    std::optional<Boast> to_send;
  };

  explicit Contest(Slot slot) : slot_(slot) {}
  Contest(const Contest&) = delete;
  Contest& operator=(const Contest&) = delete;
  virtual ~Contest() = default;

  Slot slot() const { return slot_; }
  /// Where a new run's score would go.
  Slot table() const { return slot_.under_newest(); }
  virtual Traits traits() const { return {}; }

  /// Whether the player can choose it just now.
  virtual bool is_open() const { return true; }

  /// Returns whether a link's challenge is to be played here.
  virtual bool take(const Challenge& /*challenge*/) { return false; }
  /// The same for a day on the calendar.
  virtual bool take_day(int /*day*/) { return false; }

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

  /// Any run that was begun has closed. Returns the coins that the contest itself has paid for it.
  virtual int settle(const Run& /*run*/) { return 0; }

  /// Whether a run is to show how the game is played. `has_scores` is of the game's tables.
  virtual bool is_for_a_newcomer(bool has_scores) const { return !has_scores; }

  /// A saved run that is not worth the main button, which starts a new one in its place.
  virtual bool is_stale(const Run& /*saved*/) const { return false; }
  /// What a restart would cost or start, besides the obvious. With this, even a key asks first.
  virtual TextId restart_warning(const Run& /*run*/) const { return ""; }

  /// `saved` may be no run.
  virtual Invitation invite(const Run& /*saved*/) const {
    return {.summary = slot_.mode_info().summary};
  }
  virtual Remarks remark_on(const Run& /*run*/, bool /*ranked*/) const { return {}; }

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

/// A score, and whether it had help.
inline Text marked_score(std::int64_t score, bool assisted) {
  return {assisted ? "text.assisted-score" : "text.score", score};
}

/// "Beat 1,234 in 100 blocks."
inline Text dare_to(const Challenge& challenge, Slot slot) {
  const ShortGame& game = slot.short_game(challenge.version);
  return game.say(game.dare, marked_score(challenge.target, challenge.assisted));
}

/// "That was all 100 blocks."
inline Text all_played(const Run& run, Slot slot) {
  const ShortGame& game = slot.short_game(run.terms().version);
  return game.say(game.played);
}

}  // namespace quintet
