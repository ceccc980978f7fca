#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/exchange.hpp"
#include "games/bubbles/rules/board.hpp"

// What Versus adds to a game: the attack that waits, and how it lands.
namespace quintet::bubbles {

/// The bubbles that have been sent to a board and have yet to land, oldest first.
class Inbox {
 public:
  /// An attack that is still being warned of.
  struct Warning {
    int bubbles = 0;
    int ticks_left = 0;
  };

  /// Any further attack joins the newest, whose warning starts afresh.
  static constexpr int kMostWarnings = 4;

  /// Several times what a board holds, so that losing any more changes no result.
  static constexpr int kMostWaiting = 999;

  void add(Warning warning);
  void add_ripe(int bubbles) { ripe_ += room_for(bubbles); }
  void tick();

  /// Each returns how many it has taken away.
  int cancel(int most);
  int take_ripe(int most);

  /// Those that may land now, and all of them.
  int ripe() const { return ripe_; }
  int waiting() const;

  std::span<const Warning> warnings() const { return std::span(warnings_).first(warned_of_); }

 private:
  int room_for(int bubbles) const { return std::min(bubbles, kMostWaiting - waiting()); }
  void drop_spent_warnings();

  int ripe_ = 0;
  std::array<Warning, kMostWarnings> warnings_{};
  int warned_of_ = 0;
};

struct Versus {
  Inbox inbox;

  /// How long something has been waiting with no shot.
  int idle_ticks = 0;

  /// It places and colours the bubbles that land, so that they leave the deal alone.
  Random volleys{0};

  /// See `Exchange`.
  std::int64_t attack = 0;
  int best_attack = 0;
  std::int64_t sent = 0;
  std::int64_t received = 0;
};

/// Sticks bubbles to the board's underside, each in a column of its own, and returns their cells.
/// They pop nothing. It stops at one that crosses the line.
Cells land_volley(Board& board, int bubbles, int hues, Random& volleys);

/// One of the colours on `board`, each as likely as another. Two boards draw the same one from the
/// same `deal` as often as their colours allow, and always leave it in the same state.
Hue deal_hue_alike(const Board& board, Random& deal);

/// See `Exchange::peril`.
int peril_of(const Board& board, int waiting);

}  // namespace quintet::bubbles
