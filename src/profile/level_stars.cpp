#include "profile/level_stars.hpp"

#include "core/field.hpp"
#include "core/json.hpp"

namespace quintet {

int LevelStars::total() const {
  int stars = 0;
  for (int level = 1; level <= passed(); ++level) {
    stars += of(level);
  }
  return stars;
}

void LevelStars::pass(int level, int stars) {
  if (!is_open(level)) {
    return;
  }
  if (level > passed()) {
    digits_ += '0';
    losses_ = 0;
  }
  digits_[level - 1] = static_cast<char>('0' + std::max(of(level), stars));
}

void LevelStars::lose(int level) {
  if (level == passed() + 1) {
    losses_ = std::min(losses_ + 1, kLossesForHelp);
  }
}

int LevelStars::merge(const LevelStars& other) {
  int bettered = 0;
  for (int level = 1; level <= other.passed(); ++level) {
    bettered += level > passed() || other.of(level) > of(level) ? 1 : 0;
    pass(level, other.of(level));
  }
  losses_ = passed() == other.passed() ? std::max(losses_, other.losses_) : losses_;
  return bettered;
}

Json LevelStars::write() const {
  return Json::object({{"stars", digits_}, {"losses", losses_}});
}

LevelStars LevelStars::read(const Field& record) {
  LevelStars stars;
  stars.digits_ = record["stars"].text();
  if (stars.digits_.size() > kLevels ||
      stars.digits_.find_first_not_of("0123") != std::string::npos) {
    record["stars"].expected("up to 60 digits from 0 to 3");
  }
  stars.losses_ = record["losses"].integer(0, kLossesForHelp);
  return stars;
}

}  // namespace quintet
