#include "profile/days.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/field.hpp"
#include "core/json.hpp"
#include "record/dates.hpp"

namespace quintet {
namespace {

constexpr int kMinutesInADay = 24 * 60;
/// The world's clocks are up to 26 hours apart, and so its dates up to two days.
constexpr int kMostDaysApart = 2;

/// Whether a streak that had come to `earlier` is still alive on `later`.
bool follows(Date later, Date earlier) {
  const int minutes_lost = std::max(later.zone - earlier.zone, 0);
  const int dates_cut_short = (minutes_lost + kMinutesInADay - 1) / kMinutesInADay;
  return later.day <= earlier.day + 1 + dates_cut_short;
}

}  // namespace

Date date_at(std::int64_t milliseconds, int zone) {
  zone = std::clamp(zone, -kMinutesInADay, kMinutesInADay);
  const std::int64_t day = (milliseconds / 60'000 + zone) / kMinutesInADay;
  return {.day = static_cast<int>(std::clamp<std::int64_t>(day, 0, kLastDay)), .zone = zone};
}

bool Days::contains(int day) const {
  return std::ranges::any_of(stretches_, [&](Stretch stretch) {
    return stretch.first.day <= day && day <= stretch.last.day;
  });
}

void Days::merge(const Days& other) {
  for (const Stretch stretch : other.stretches_) {
    add(stretch);
  }
}

int Days::streak(Date today) const {
  const int latest = today.day + kMostDaysApart;
  int longest = 0;
  int length = 0;
  Date reached;
  for (const auto [first, last] : stretches_) {
    if (first.day > latest) {
      break;
    }
    length = (follows(first, reached) ? length : 0) + std::min(last.day, latest) - first.day + 1;
    reached = last;
    longest = std::max(longest, follows(today, last) ? length : 0);
  }
  return longest;
}

Json Days::write() const {
  return Json::array(stretches_, [](Stretch stretch) {
    return Json::array(std::array{stretch.first.day, stretch.last.day});
  });
}

Json Days::write_zones() const {
  return Json::array(stretches_, [](Stretch stretch) {
    return Json::array(std::array{stretch.first.zone, stretch.last.zone});
  });
}

Days Days::read(const Field& list, const std::optional<Field>& zones) {
  const std::vector<Field> stretches = list.items(0, kMostStretches);
  const int count = static_cast<int>(stretches.size());
  const std::vector<Field> zone_pairs = zones ? zones->items(count, count) : std::vector<Field>();
  Days days;
  for (int index = 0; index < count; ++index) {
    const auto read_end = [&](int end, int earliest) {
      return Date{.day = stretches[index].items(2, 2)[end].integer(earliest, kLastDay),
                  .zone = zones ? zone_pairs[index].items(2, 2)[end].integer(-kMinutesInADay,
                                                                             kMinutesInADay)
                                : 0};
    };
    const Date first = read_end(0, 0);
    days.add(Stretch{.first = first, .last = read_end(1, first.day)});
  }
  return days;
}

void Days::add(Stretch stretch) {
  // Of two zones for one date, each end takes the kinder, so that any order of merging agrees.
  const auto order = [](Date date) { return std::pair(date.day, -date.zone); };
  std::erase_if(stretches_, [&](Stretch other) {
    const bool joins =
        other.first.day <= stretch.last.day + 1 && stretch.first.day <= other.last.day + 1;
    if (joins) {
      stretch = {.first = std::ranges::min(stretch.first, other.first, {}, order),
                 .last = std::ranges::max(stretch.last, other.last, {}, order)};
    }
    return joins;
  });
  const auto later = std::ranges::find_if(
      stretches_, [&](Stretch other) { return other.first.day > stretch.first.day; });
  stretches_.insert(later, stretch);
  if (stretches_.size() > kMostStretches) {
    stretches_.erase(stretches_.begin());
  }
}

}  // namespace quintet
