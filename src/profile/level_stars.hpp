#pragma once

#include <string>

#include "core/terms.hpp"

namespace quintet {

class Field;
class Json;

/// How far a player has come on one game's journey. Levels open one after another.
class LevelStars {
 public:
  /// After this many losses, a level may be skipped, or a win watched.
  static constexpr int kLossesForHelp = 3;

  /// How many have been won or skipped.
  int passed() const { return static_cast<int>(digits_.size()); }
  int next() const { return std::min(passed() + 1, kLevels); }
  bool is_open(int level) const { return level >= 1 && level <= next(); }
  bool is_stuck_at(int level) const { return level > passed() && losses_ >= kLossesForHelp; }

  int of(int level) const { return level <= passed() ? digits_[level - 1] - '0' : 0; }
  int total() const;

  /// With no stars, it is skipped. Neither does anything to a level that is locked.
  void pass(int level, int stars);
  void lose(int level);

  /// Takes the better of each level, and returns how many that has bettered.
  int merge(const LevelStars& other);

  const std::string& digits() const { return digits_; }

  Json write() const;
  static LevelStars read(const Field& record);

 private:
  /// The best stars of each level that has been passed.
  std::string digits_;

  /// At the first that has not.
  int losses_ = 0;
};

}  // namespace quintet
