#include "profile/days.hpp"

#include <algorithm>
#include <array>

#include "record/dates.hpp"

namespace quintet {

int day_at(std::int64_t milliseconds) {
  constexpr std::int64_t kMillisecondsInADay = 86'400'000;
  return static_cast<int>(
      std::clamp<std::int64_t>(milliseconds / kMillisecondsInADay, 0, kLastDay));
}

bool Days::contains(int day) const {
  return std::ranges::any_of(
      stretches_, [&](Stretch stretch) { return stretch.first <= day && day <= stretch.last; });
}

void Days::merge(const Days& other) {
  for (const Stretch stretch : other.stretches_) {
    add(stretch);
  }
}

int Days::streak(int today) const {
  for (const auto [first, last] : stretches_) {
    if (first <= today && last >= today - 1) {
      return std::min(last, today) - first + 1;
    }
  }
  return 0;
}

Json Days::write() const {
  return Json::array(stretches_, [](Stretch stretch) {
    return Json::array(std::array{stretch.first, stretch.last});
  });
}

Days Days::read(const Field& list) {
  Days days;
  for (const Field& stretch : list.items(0, kMostStretches)) {
    const std::vector<Field> ends = stretch.items(2, 2);
    const int first = ends[0].integer(0, kLastDay);
    days.add(Stretch{.first = first, .last = ends[1].integer(first, kLastDay)});
  }
  return days;
}

void Days::add(Stretch stretch) {
  std::erase_if(stretches_, [&](Stretch other) {
    const bool joins = other.first <= stretch.last + 1 && stretch.first <= other.last + 1;
    if (joins) {
      stretch = {std::min(stretch.first, other.first), std::max(stretch.last, other.last)};
    }
    return joins;
  });
  stretches_.insert(std::ranges::upper_bound(stretches_, stretch.first, {}, &Stretch::first),
                    stretch);
  if (stretches_.size() > kMostStretches) {
    stretches_.erase(stretches_.begin());
  }
}

}  // namespace quintet
