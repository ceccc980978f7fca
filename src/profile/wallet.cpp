#include "profile/wallet.hpp"

#include <algorithm>
#include <vector>

#include "core/strings.hpp"

namespace quintet {
namespace {

/// Far from overflow, and exact in any JSON reader.
constexpr std::int64_t kMostEarned = std::int64_t{1} << 50;

/// Bounds on the record, far past what a player comes to.
constexpr std::size_t kMostWallets = 200;
constexpr std::size_t kMostPurchases = 1000;

std::string key_of(const GameInfo& game, const Theme& theme) {
  return std::string(game.id) + "/" + std::string(theme.id);
}

}  // namespace

std::int64_t Wallet::coins() const {
  std::int64_t left = earned_ + carried_.coins() + awards_.coins() + written_off_;
  for (const auto& [name, coins] : earned_elsewhere_) {
    left += coins;
  }
  for (const auto& [theme, price] : purchases_) {
    left -= price;
  }
  return left;
}

bool Wallet::owns(const GameInfo& game, const Theme& theme) const {
  return (theme.price == 0 && theme.chapter == 0) || purchases_.contains(key_of(game, theme));
}

void Wallet::earn(int coins) {
  earned_ = std::min(earned_ + coins, kMostEarned);
}

int Wallet::pay_for(const Run& run, int coins) {
  if (const std::optional<int> owed = carried_.close(run, coins)) {
    return *owed;
  }
  earn(coins);
  return coins;
}

bool Wallet::buy(const GameInfo& game, const Theme& theme) {
  if (!owns(game, theme) && theme.chapter == 0 && coins() >= theme.price) {
    purchases_[key_of(game, theme)] = theme.price;
  }
  return owns(game, theme);
}

void Wallet::reward(const GameInfo& game, const LevelStars& stars) {
  awards_.note_stars(game.id, stars.total());
  for (const Theme& theme : game.themes) {
    if (theme.chapter > 0 && stars.of(theme.chapter * kLevelsInAChapter) > 0) {
      purchases_.emplace(key_of(game, theme), 0);
    }
  }
}

void Wallet::merge(const Wallet& other) {
  note_earnings(other.name_, other.earned_);
  for (const auto& [name, coins] : other.earned_elsewhere_) {
    note_earnings(name, coins);
  }
  for (const auto& purchase : other.purchases_) {
    // Room is left to buy more, or the record could not be read back.
    if (purchases_.size() < kMostPurchases / 2) {
      purchases_.insert(purchase);
    }
  }
  carried_.merge(other.carried_);
  awards_.merge(other.awards_);
  written_off_ = std::max(written_off_, other.written_off_);
  write_off_debt();
}

void Wallet::write_off_debt() {
  written_off_ += std::max<std::int64_t>(-coins(), 0);
}

/// Earnings only grow, so of two figures for one wallet the larger is the later.
void Wallet::note_earnings(const std::string& name, std::int64_t coins) {
  if (name == name_) {
    earned_ = std::max(earned_, coins);
  } else if (coins > 0 &&
             (earned_elsewhere_.size() < kMostWallets || earned_elsewhere_.contains(name))) {
    earned_elsewhere_[name] = std::max(earned_elsewhere_[name], coins);
  }
}

Json Wallet::write() const {
  Json elsewhere = Json::object();
  for (const auto& [name, coins] : earned_elsewhere_) {
    elsewhere.set(name, coins);
  }
  Json purchases = Json::object();
  for (const auto& [theme, price] : purchases_) {
    purchases.set(theme, price);
  }
  return Json::object({{"name", name_},
                       {"earned", earned_},
                       {"elsewhere", elsewhere},
                       {"purchases", purchases},
                       {"carried", carried_.write()},
                       {"awards", awards_.write()},
                       {"writtenOff", written_off_}});
}

Wallet Wallet::read(const Field& record) {
  Wallet wallet;
  wallet.earned_ = record["earned"].integer64(0, kMostEarned);
  for (const std::string& theme : record["purchases"].short_keys(kMostPurchases)) {
    wallet.purchases_[theme] = record["purchases"][theme].integer();
  }
  if (const std::optional<Field> name = record.find("name"); name && !name->text().empty()) {
    wallet.name_ = hexadecimal(name->bits());
  }
  if (const std::optional<Field> elsewhere = record.find("elsewhere")) {
    for (const std::string& name : elsewhere->short_keys(kMostWallets)) {
      wallet.earned_elsewhere_[name] = (*elsewhere)[name].integer64(0, kMostEarned);
    }
  }
  if (const std::optional<Field> carried = record.find("carried")) {
    wallet.carried_ = CarriedRuns::read(*carried);
    wallet.written_off_ = record["writtenOff"].integer64(0, kMostEarned);
  }
  if (const std::optional<Field> awards = record.find("awards")) {
    wallet.awards_ = Awards::read(*awards);
  }
  wallet.write_off_debt();
  return wallet;
}

int coins_for(const GameInfo& game, std::int64_t moves, bool finished) {
  constexpr std::int64_t kMostForMoves = 20;
  // Only for a game of some length, so that losing on purpose is not the best way to earn.
  constexpr int kFinishingBonus = 2;
  constexpr std::int64_t kMovesForTheBonus = 15;
  const auto for_moves = static_cast<int>(std::min(moves / game.moves_per_coin, kMostForMoves));
  return for_moves + (finished && moves >= kMovesForTheBonus ? kFinishingBonus : 0);
}

}  // namespace quintet
