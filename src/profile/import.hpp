#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "profile/profile.hpp"

namespace quintet {

/// An export that has been read to its end, so that no part of it can fail as it is merged.
class Import {
 public:
  /// Throws BadInput.
  Import(Games games, const Field& file);

  /// A slot has one run here and another in the file, and neither is the other played further.
  struct Clash {
    Slot slot;
    /// The run's key, which lasts as long as the import does.
    std::string_view key;
    std::int64_t our_score = 0;
    std::int64_t their_score = 0;
    /// They are two ways of playing one deal, so only one of them is to count.
    bool same_deal = false;
    bool takes_theirs = false;
  };

  struct Report {
    /// Sentences for the player: what changes, and what stays out.
    std::vector<Text> changes;
    std::vector<Text> omissions;
    std::vector<Clash> clashes;
  };

  Report preview(Profile& profile) const;
  /// Settles a clash. Until then, the run that is here stays.
  void choose(Slot slot, bool theirs);
  void apply(Profile& profile) const;

 private:
  /// All that one device holds of a slot. The arrays are indexed by `Table` and by `KeptReplay`.
  struct SlotRecords {
    Slot slot;
    std::array<Scores, 2> scores;
    std::array<std::optional<Replay>, 2> replays;
    Run run;

    bool hold_replay_of(const Run& other) const;
    bool show_end_of(const Run& other) const;
  };
  struct Incoming : SlotRecords {
    std::string key;
    bool preferred = false;
  };
  struct Plan;

  /// Gives the file's record of a key, if it has one.
  using Take = std::function<std::optional<Field>(const std::string&)>;

  /// What a game keeps apart from its slots.
  void read_progress(const GameEntry& game, const Take& take);

  Plan plan(Profile& profile) const;
  void plan_journeys(Plan& plan) const;
  void plan_matches(Plan& plan) const;
  void plan_notebooks(Plan& plan) const;
  void plan_practices(Plan& plan) const;
  void plan_settings(Plan& plan) const;
  static void plan_wallet(Plan& plan);
  static void plan_tables(const SlotRecords& ours, const Incoming& theirs, Plan& plan);
  static void plan_run(const SlotRecords& ours, const Incoming& theirs, Plan& plan);

  std::optional<Settings> settings_;
  Wallet wallet_;
  std::vector<std::pair<const GameInfo*, LevelStars>> journeys_;
  std::vector<std::pair<const GameEntry*, Notebook>> notebooks_;
  std::vector<Match> matches_;
  std::vector<Recording> practices_;
  std::vector<Incoming> slots_;
  /// Records that are no part of this release, or that were unreadable where they came from.
  int strangers_ = 0;
};

}  // namespace quintet
