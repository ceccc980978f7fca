// The calendar of the daily challenge.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace quintet {

class Field;
class Json;

/// A date on the player's own calendar.
struct Date {
  /// Counted from 1 January 1970, so that one date has one number everywhere.
  int day = 0;
  /// How many minutes their clock was ahead of UTC.
  int zone = 0;
};

Date date_at(std::int64_t milliseconds, int zone);

/// Some days, as unbroken stretches, of which the latest are kept.
class Days {
 public:
  bool contains(int day) const;
  void add(Date date) { add(Stretch{.first = date, .last = date}); }
  void merge(const Days& other);

  /// How many days in a row lead up to today, which may still be played. Travel breaks none: going
  /// west, a day that is yet to come counts; and going east, a date that the journey has cut short
  /// or skipped may be missing.
  int streak(Date today) const;

  /// Two lists, each with a pair for every stretch. Without `zones`, the days were UTC's.
  Json write() const;
  Json write_zones() const;
  static Days read(const Field& list, const std::optional<Field>& zones);

 private:
  static constexpr int kMostStretches = 40;

  struct Stretch {
    Date first;
    Date last;
  };

  void add(Stretch stretch);

  /// In order, with a gap between each and the next.
  std::vector<Stretch> stretches_;
};

}  // namespace quintet
