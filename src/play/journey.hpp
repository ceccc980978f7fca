#pragma once

#include <optional>

#include "play/contest.hpp"
#include "profile/profile.hpp"
#include "record/levels.hpp"

namespace quintet {

/// A win with a hint or an undo earns no more.
constexpr int kMostAssistedStars = 2;

/// What a run of a level has earned, which for a loss is none.
int stars_earned(const Run& run);

/// A game's levels, played for stars. One of them is chosen at a time, and one run is saved.
class Journey final : public Contest {
 public:
  Journey(const GameEntry& game, Profile& profile);

  /// The page fetches them. Until they have come, no level can begin. Throws BadInput.
  void load(std::string_view text) { levels_.emplace(slot().game(), text); }
  const std::optional<Levels>& levels() const { return levels_; }

  LevelStars stars() const { return profile_.level_stars(slot().info()); }

  int level() const { return level_; }

  /// Returns whether the level is open.
  bool choose(int level);

  /// Passes the chosen level with no stars, if the player is stuck at it.
  void skip();

  /// The theme that the last run to close has won, if any.
  const Theme* prize() const { return prize_; }

  Traits traits() const override {
    return {.has_tables = false, .reopens = false, .has_map = true};
  }
  bool is_open() const override { return false; }
  Run begin(Random& seeds) const override;
  void join(Run& run) override { level_ = std::max(run.terms().level, 1); }
  bool ranks(const Run& /*run*/) const override { return false; }
  int settle(const Run& run) override;
  bool is_for_a_newcomer(bool /*has_scores*/) const override { return stars().passed() == 0; }
  bool is_stale(const Run& saved) const override { return saved.terms().level != level_; }

 private:
  Profile& profile_;
  std::optional<Levels> levels_;
  int level_ = 1;
  const Theme* prize_ = nullptr;
};

}  // namespace quintet
