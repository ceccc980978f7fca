#include "profile/awards.hpp"

#include <algorithm>

#include "core/field.hpp"
#include "core/json.hpp"
#include "core/terms.hpp"

namespace quintet {
namespace {

constexpr int kDaysOnAPage = 32;
constexpr int kMedalBits = 3;
constexpr int kMissionBit = 4;

/// Bounds on the record. The first is seventy years of five games.
constexpr std::size_t kMostPages = 4000;
constexpr int kMostBadges = 1000;
constexpr std::size_t kMostJourneys = 100;
constexpr std::size_t kLongestBadge = 64;

std::string within(std::string_view game, std::string_view name) {
  return std::string(game) + "/" + std::string(name);
}

std::string page_of(std::string_view game, int day) {
  return within(game, std::to_string(day / kDaysOnAPage));
}

}  // namespace

Medal Awards::medal(std::string_view game, int day) const {
  return static_cast<Medal>(mark(game, day) & kMedalBits);
}

void Awards::add_medal(std::string_view game, int day, Medal medal) {
  add_mark(page_of(game, day), day % kDaysOnAPage, static_cast<int>(medal));
}

bool Awards::has_mission(std::string_view game, int day) const {
  return mark(game, day) >= kMissionBit;
}

void Awards::add_mission(std::string_view game, int day) {
  add_mark(page_of(game, day), day % kDaysOnAPage, kMissionBit);
}

bool Awards::has_badge(std::string_view game, std::string_view badge) const {
  return badges_.contains(within(game, badge));
}

void Awards::add_badge(std::string_view game, std::string_view badge) {
  if (badges_.size() < kMostBadges) {
    badges_.insert(within(game, badge));
  }
}

void Awards::note_stars(std::string_view game, int stars) {
  if (stars > 0 && (stars_.size() < kMostJourneys || stars_.contains(game))) {
    int& most = stars_[std::string(game)];
    most = std::max(most, stars);
  }
}

std::int64_t Awards::coins() const {
  std::int64_t coins = kBadgeCoins * std::ssize(badges_);
  for (const auto& [game, stars] : stars_) {
    coins += std::int64_t{kStarCoins} * stars;
  }
  for (const auto& [page, digits] : pages_) {
    for (const char digit : digits) {
      const int mark = digit - '0';
      coins += kMedalCoins[mark & kMedalBits] + (mark >= kMissionBit ? kMissionCoins : 0);
    }
  }
  return coins;
}

int Awards::count() const {
  auto count = static_cast<int>(badges_.size());
  for (const auto& [page, digits] : pages_) {
    for (const char digit : digits) {
      const int mark = digit - '0';
      count += ((mark & kMedalBits) > 0 ? 1 : 0) + mark / kMissionBit;
    }
  }
  return count;
}

void Awards::merge(const Awards& other) {
  for (const auto& [page, digits] : other.pages_) {
    for (std::size_t place = 0; place < digits.size(); ++place) {
      add_mark(page, place, digits[place] - '0');
    }
  }
  for (const auto& [game, stars] : other.stars_) {
    note_stars(game, stars);
  }
  for (const std::string& badge : other.badges_) {
    if (badges_.size() < kMostBadges) {
      badges_.insert(badge);
    }
  }
}

Json Awards::write() const {
  Json pages = Json::object();
  for (const auto& [page, digits] : pages_) {
    pages.set(page, digits);
  }
  Json record = Json::object({{"days", pages}, {"badges", Json::array(badges_)}});
  Json journeys = Json::object();
  for (const auto& [game, stars] : stars_) {
    journeys.set(game, stars);
  }
  if (!stars_.empty()) {
    record.set("stars", journeys);
  }
  return record;
}

Awards Awards::read(const Field& record) {
  Awards awards;
  const Field pages = record["days"];
  for (const std::string& page : pages.short_keys(kMostPages)) {
    const std::string_view digits = pages[page].text();
    if (digits.size() != kDaysOnAPage ||
        digits.find_first_not_of("01234567") != std::string_view::npos) {
      pages[page].expected("32 digits from 0 to 7");
    }
    awards.pages_[page] = digits;
  }
  for (const Field& badge : record["badges"].items(0, kMostBadges)) {
    if (badge.text().size() > kLongestBadge) {
      badge.expected("at most 64 bytes");
    }
    awards.badges_.emplace(badge.text());
  }
  if (const std::optional<Field> journeys = record.find("stars")) {
    for (const std::string& game : journeys->short_keys(kMostJourneys)) {
      awards.note_stars(game, (*journeys)[game].integer(0, kMostStars * kLevels));
    }
  }
  return awards;
}

int Awards::mark(std::string_view game, int day) const {
  const auto page = pages_.find(page_of(game, day));
  return page == pages_.end() ? 0 : page->second[day % kDaysOnAPage] - '0';
}

void Awards::add_mark(const std::string& page, std::size_t place, int mark) {
  if (mark == 0 || (pages_.size() == kMostPages && !pages_.contains(page))) {
    return;
  }
  std::string& digits = pages_[page];
  digits.resize(kDaysOnAPage, '0');
  const int before = digits[place] - '0';
  digits[place] = static_cast<char>('0' + std::max(before & kMedalBits, mark & kMedalBits) +
                                    ((before | mark) & kMissionBit));
}

}  // namespace quintet
