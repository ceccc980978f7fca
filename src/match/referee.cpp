#include "match/referee.hpp"

#include <algorithm>
#include <tuple>

#include "core/tick_clock.hpp"

namespace quintet {
namespace {

constexpr int kWholeBurden = 100;

std::int64_t pressure_by(int ticks, const Pressure& pressure) {
  const std::int64_t seconds =
      std::max(ticks / TickClock::kTicksPerSecond - pressure.calm_seconds, 0);
  return seconds * seconds / pressure.slowness;
}

/// The greater is ahead: by how its board has ended, then by its room, then by its attack.
auto lead_of(const Game& game) {
  const Standing standing = game.standing();
  const int ending = standing.won() ? 1 : -static_cast<int>(standing.over());
  const Exchange exchange = game.exchange();
  return std::tuple(ending, -exchange.peril, exchange.attack);
}

}  // namespace

int burden_of(int side, int handicap) {
  // From the most helped to the most hindered.
  constexpr std::array<int, 2 * kMostHandicap + 1> kBurdens{10,  25,  50, kWholeBurden,
                                                            150, 250, 500};
  return kBurdens[kMostHandicap + (side == 0 ? handicap : -handicap)];
}

int Referee::ticks() const {
  // A board that has just ended may lack the last.
  return std::max(runs_[0]->log().end().ticks, runs_[1]->log().end().ticks);
}

std::optional<Command> Referee::attack_on(int side, int handicap) const {
  const std::int64_t sent = game(other_side(side)).exchange().sent +
                            pressure_by(ticks(), runs_[side]->slot().info().versus.pressure);
  const std::int64_t owed =
      sent * burden_of(side, handicap) / kWholeBurden - game(side).exchange().received;
  if (owed <= 0) {
    return std::nullopt;
  }
  return incoming(static_cast<int>(std::min<std::int64_t>(owed, kMostIncoming)));
}

std::optional<int> Referee::winner() const {
  if (!game(0).over() && !game(1).over() && !is_overlong()) {
    return std::nullopt;
  }
  const auto first = lead_of(game(0));
  const auto second = lead_of(game(1));
  if (first == second) {
    return static_cast<int>(runs_[0]->seed() % kSides);
  }
  return first > second ? 0 : 1;
}

bool Referee::is_overlong() const {
  return ticks() >= kMostTicks || std::ranges::any_of(runs_, [](const Run* run) {
           return run->log().letters().size() >= kMostLetters;
         });
}

}  // namespace quintet
