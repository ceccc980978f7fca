#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>

#include "game/medals.hpp"

namespace quintet {

class Field;
class Json;

using CountsByGame = std::map<std::string, int, std::less<>>;

/// The medals, missions, badges, stars and rivals that a player has won. Their coins are worked out
/// from them, so each pays once, on however many devices it is won. Games and badges are named by
/// their ids.
class Awards {
 public:
  /// Every balance rests on these, so they are for ever.
  static constexpr std::array kMedalCoins{0, 10, 20, 40};
  static constexpr int kMissionCoins = 15;
  static constexpr int kBadgeCoins = 50;
  static constexpr int kStarCoins = 2;
  static constexpr int coins_for_rival(int rank) { return 20 + 10 * rank; }

  Medal medal(std::string_view game, int day) const;
  /// A lesser one than the day has already changes nothing.
  void add_medal(std::string_view game, int day, Medal medal);

  /// A game has one mission a day at most.
  bool has_mission(std::string_view game, int day) const;
  void add_mission(std::string_view game, int day);

  bool has_badge(std::string_view game, std::string_view badge) const;
  void add_badge(std::string_view game, std::string_view badge);

  /// A journey's stars in all. Fewer than it has had already change nothing.
  void note_stars(std::string_view game, int stars);

  /// They are beaten in order, from the weakest. Fewer than before change nothing.
  int rivals_beaten(std::string_view game) const;
  void note_rivals(std::string_view game, int beaten);

  std::int64_t coins() const;
  int count() const;

  /// A second merge changes nothing, and nor does their order.
  void merge(const Awards& other);

  Json write() const;
  static Awards read(const Field& record);

 private:
  int mark(std::string_view game, int day) const;
  void add_mark(const std::string& page, std::size_t place, int mark);

  /// By "game/page", a digit for each of the page's days: its medal, and 4 more for its mission.
  std::map<std::string, std::string, std::less<>> pages_;
  /// As "game/badge".
  std::set<std::string, std::less<>> badges_;

  CountsByGame stars_;
  CountsByGame rivals_;
};

}  // namespace quintet
