#include "profile/awards.hpp"

#include <algorithm>

#include "core/exchange.hpp"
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
constexpr std::size_t kMostCountedGames = 100;
constexpr std::size_t kLongestBadge = 64;

std::string within(std::string_view game, std::string_view name) {
  return std::string(game) + "/" + std::string(name);
}

std::string page_of(std::string_view game, int day) {
  return within(game, std::to_string(day / kDaysOnAPage));
}

void raise_count(CountsByGame& counts, std::string_view game, int count) {
  if (count > 0 && (counts.size() < kMostCountedGames || counts.contains(game))) {
    int& most = counts[std::string(game)];
    most = std::max(most, count);
  }
}

void write_counts(Json& record, std::string_view key, const CountsByGame& counts) {
  Json games = Json::object();
  for (const auto& [game, count] : counts) {
    games.set(game, count);
  }
  if (!counts.empty()) {
    record.set(key, games);
  }
}

CountsByGame read_counts(const Field& record, std::string_view key, int most) {
  CountsByGame counts;
  if (const std::optional<Field> games = record.find(key)) {
    for (const std::string& game : games->short_keys(kMostCountedGames)) {
      raise_count(counts, game, (*games)[game].integer(0, most));
    }
  }
  return counts;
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
  raise_count(stars_, game, stars);
}

int Awards::rivals_beaten(std::string_view game) const {
  const auto found = rivals_.find(game);
  return found == rivals_.end() ? 0 : found->second;
}

void Awards::note_rivals(std::string_view game, int beaten) {
  raise_count(rivals_, game, beaten);
}

std::int64_t Awards::coins() const {
  std::int64_t coins = kBadgeCoins * std::ssize(badges_);
  for (const auto& [game, stars] : stars_) {
    coins += std::int64_t{kStarCoins} * stars;
  }
  for (const auto& [game, beaten] : rivals_) {
    for (int rank = 0; rank < beaten; ++rank) {
      coins += coins_for_rival(rank);
    }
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
  for (const auto& [game, beaten] : rivals_) {
    count += beaten;
  }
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
  for (const auto& [game, beaten] : other.rivals_) {
    note_rivals(game, beaten);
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
  write_counts(record, "stars", stars_);
  write_counts(record, "rivals", rivals_);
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
  awards.stars_ = read_counts(record, "stars", kMostStars * kLevels);
  awards.rivals_ = read_counts(record, "rivals", kRivals);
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
