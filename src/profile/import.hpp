#pragma once

#include <array>
#include <cstdint>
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

  struct Report {
    /// Sentences for the player: what changes, and what stays out.
    std::vector<std::string> changes;
    std::vector<std::string> omissions;
  };

  Report preview(Profile& profile) const { return merge(profile, false); }
  void apply(Profile& profile) const { merge(profile, true); }

 private:
  /// The arrays are indexed by `Table` and by `KeptReplay`.
  struct SlotRecords {
    Slot slot;
    std::array<Scores, 2> scores;
    std::array<std::optional<Replay>, 2> replays;
    Run run;
  };

  struct Counts {
    int scores = 0;
    int tables = 0;
    int replays = 0;
    int runs = 0;
    int runs_left_out = 0;
  };

  Report merge(Profile& profile, bool for_real) const;
  void merge_settings(Profile& profile, bool for_real, Report& report) const;
  void merge_wallet(Profile& profile, bool for_real, Report& report) const;
  static void merge_slot(const SlotRecords& incoming, Profile& profile, bool for_real,
                         Counts& counts);
  static void merge_run(Slot slot, const Run& theirs, Profile& profile, bool for_real,
                        Counts& counts);

  std::optional<Settings> settings_;
  Wallet wallet_;
  std::vector<SlotRecords> slots_;

  /// Records that are no part of this release, or that were unreadable where they came from.
  int strangers_ = 0;
};

}  // namespace quintet
