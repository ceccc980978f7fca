#pragma once

#include <cstdint>
#include <vector>

#include "core/field.hpp"
#include "core/json.hpp"

// The calendar of the daily challenge. A day is counted from 1 January 1970, in UTC.
namespace quintet {

int day_at(std::int64_t milliseconds);

/// The days on which a challenge was played, as unbroken stretches, of which the latest are kept.
class Days {
 public:
  bool contains(int day) const;
  void add(int day) { add(Stretch{.first = day, .last = day}); }
  void merge(const Days& other);

  /// How many days in a row end with today, or with yesterday while today can still be played.
  int streak(int today) const;

  Json write() const;
  static Days read(const Field& list);

 private:
  static constexpr int kMostStretches = 40;

  struct Stretch {
    int first = 0;
    int last = 0;
  };

  void add(Stretch stretch);

  /// In order, with a gap between each and the next.
  std::vector<Stretch> stretches_;
};

}  // namespace quintet
