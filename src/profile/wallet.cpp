#include "profile/wallet.hpp"

#include <algorithm>
#include <vector>

#include "core/text.hpp"

namespace quintet {
namespace {

/// Far from overflow, and exact in any JSON reader.
constexpr std::int64_t kMostEarned = std::int64_t{1} << 50;

/// Bounds on the record, far past what a player comes to.
constexpr std::size_t kMostWallets = 200;
constexpr std::size_t kMostPurchases = 1000;

std::vector<std::string> keys_of(const Field& object, std::size_t most) {
  constexpr std::size_t kLongestKey = 64;
  std::vector<std::string> keys = object.keys();
  const auto too_long = [](const std::string& key) { return key.size() > kLongestKey; };
  if (keys.size() > most || std::ranges::any_of(keys, too_long)) {
    object.expected("at most " + std::to_string(most) + " short names");
  }
  return keys;
}

std::string key_of(const GameInfo& game, const Theme& theme) {
  return std::string(game.id) + "/" + std::string(theme.id);
}

}  // namespace

std::int64_t Wallet::coins() const {
  std::int64_t left = earned_;
  for (const auto& [name, coins] : earned_elsewhere_) {
    left += coins;
  }
  for (const auto& [theme, price] : purchases_) {
    left -= price;
  }
  return std::max<std::int64_t>(left, 0);
}

bool Wallet::owns(const GameInfo& game, const Theme& theme) const {
  return theme.price == 0 || purchases_.contains(key_of(game, theme));
}

void Wallet::earn(int coins) {
  earned_ = std::min(earned_ + coins, kMostEarned);
}

bool Wallet::buy(const GameInfo& game, const Theme& theme) {
  if (!owns(game, theme) && coins() >= theme.price) {
    purchases_[key_of(game, theme)] = theme.price;
  }
  return owns(game, theme);
}

void Wallet::merge(const Wallet& other) {
  note_earnings(other.name_, other.earned_);
  for (const auto& [name, coins] : other.earned_elsewhere_) {
    note_earnings(name, coins);
  }
  for (const auto& purchase : other.purchases_) {
    if (purchases_.size() < kMostPurchases) {
      purchases_.insert(purchase);
    }
  }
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
  return Json::object(
      {{"name", name_}, {"earned", earned_}, {"elsewhere", elsewhere}, {"purchases", purchases}});
}

Wallet Wallet::read(const Field& record) {
  Wallet wallet;
  wallet.earned_ = record["earned"].integer64(0, kMostEarned);
  for (const std::string& theme : keys_of(record["purchases"], kMostPurchases)) {
    wallet.purchases_[theme] = record["purchases"][theme].integer();
  }
  if (const std::optional<Field> name = record.find("name"); name && !name->text().empty()) {
    wallet.name_ = hexadecimal(name->bits());
  }
  if (const std::optional<Field> elsewhere = record.find("elsewhere")) {
    for (const std::string& name : keys_of(*elsewhere, kMostWallets)) {
      wallet.earned_elsewhere_[name] = (*elsewhere)[name].integer64(0, kMostEarned);
    }
  }
  return wallet;
}

int coins_for(const GameInfo& game, std::int64_t moves, bool finished) {
  constexpr std::int64_t kMostForMoves = 200;
  // Only for a game of some length, so that losing on purpose is not the best way to earn.
  constexpr int kFinishingBonus = 8;
  constexpr std::int64_t kMovesForTheBonus = 15;
  const auto for_moves = static_cast<int>(std::min(moves / game.moves_per_coin, kMostForMoves));
  return for_moves + (finished && moves >= kMovesForTheBonus ? kFinishingBonus : 0);
}

}  // namespace quintet
