#include "arcade/wallet.hpp"

#include <algorithm>

namespace quintet {
namespace {

/// Far from overflow, and exact in any JSON reader.
constexpr std::int64_t kMostEarned = std::int64_t{1} << 50;

std::string key_of(const GameInfo& game, const Theme& theme) {
  return std::string(game.id) + "/" + std::string(theme.id);
}

}  // namespace

std::int64_t Wallet::coins() const {
  std::int64_t left = earned_;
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

Json Wallet::write() const {
  Json purchases = Json::object();
  for (const auto& [theme, price] : purchases_) {
    purchases.set(theme, price);
  }
  return Json::object({{"earned", earned_}, {"purchases", purchases}});
}

Wallet Wallet::read(const Field& record) {
  Wallet wallet;
  wallet.earned_ = record["earned"].integer64(0, kMostEarned);
  for (const std::string& theme : record["purchases"].keys()) {
    wallet.purchases_[theme] = record["purchases"][theme].integer();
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
