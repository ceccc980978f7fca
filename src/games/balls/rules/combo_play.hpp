#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/combo.hpp"
#include "games/balls/rules/event.hpp"
#include "games/balls/rules/tuning.hpp"

namespace quintet::balls {

constexpr std::int64_t kHighestScore = std::int64_t{1} << 62;

/// Any more that are earned before one is dealt are lost.
constexpr int kMostOwed = 2;

/// What a run of Combo has done, for its tallies.
struct Counts {
  std::int64_t merges = 0;
  std::int64_t longest_chain = 0;
  std::int64_t wilds = 0;
  std::int64_t bombs = 0;
  std::int64_t stones = 0;
  std::int64_t shakes = 0;
  std::int64_t freed = 0;
};

/// How a level departs from Combo. It has no streak, earns nothing, and its line stays put.
struct Setup {
  /// How many different values are dealt.
  int values = 4;

  /// Each comes once in this many drops, and a shake in this many merges; or with 0, never.
  int stone_every = 0;
  int wild_every = 0;
  int bomb_every = 0;
  int shake_every = 0;
};

/// What Combo keeps besides the box: the streak, what it has earned, and the pressure to come. Like
/// the box it knows nothing of the deal, so a bot may score its trials on a copy.
struct ComboPlay {
  ComboPlay(int version, std::optional<Twist> twisted_by);

  void set_up(const Setup& level);

  /// Gives points to the events from `first` on, appends what follows from them, and returns
  /// `score` with those points added.
  std::int64_t reckon(std::vector<Event>& events, std::size_t first, std::int64_t score);

  /// What is dealt in place of a numbered ball, if anything. Call it once for each drop, with its
  /// number.
  Special take_special(std::int64_t drop);

  /// Whether the line comes down with this drop. Call it once for each.
  bool take_lowering();

  int multiplier() const { return streak.multiplier(tuning.streak); }
  bool has_shake() const { return !setup || setup->shake_every > 0; }
  bool charged() const { return has_shake() && charge == tuning.merges_per_shake; }

  /// What a ball scores as it is broken or freed, before the multiplier.
  std::int64_t worth(Piece piece) const {
    return piece.numbered() ? value_of(piece.exponent) : tuning.stone_points;
  }

  std::optional<Twist> twist;
  std::optional<Setup> setup;
  ComboTuning tuning;

  Combo streak;

  /// Merges towards the next shake.
  int charge = 0;

  int wilds_owed = 0;
  int bombs_owed = 0;

  /// Drops until the line comes down, and until a stone is dealt.
  int until_lowering;
  int until_stone;

  Counts counts;

 private:
  void count_hit(std::vector<Event>& events);
  void count_merge(const Event& merge, std::vector<Event>& events);
};

}  // namespace quintet::balls
