#pragma once

#include <algorithm>
#include <initializer_list>
#include <utility>
#include <vector>

#include "games/balls/rules/notation.hpp"

namespace quintet::balls {

struct Placed {
  int value = 2;
  double x = 0;
  double y = 0;
};

inline Rules position(const std::vector<Placed>& balls, int current = 2, int next = 4) {
  const auto write = [](const Placed& ball) {
    return Json::object({{"value", ball.value}, {"x", ball.x}, {"y", ball.y}});
  };
  const Json json =
      Json::object({{"balls", Json::array(balls, write)}, {"current", current}, {"next", next}});
  return Notation::read_position(Field(json), Rules(Terms{.seed = 1}));
}

/// Eight balls of the largest size, no two alike, which stand well over the line.
inline Rules overfull() {
  std::vector<Placed> balls;
  for (int row = 0; row < 4; ++row) {
    balls.push_back({2048 << (2 * row), 2.5, 2.1 + 4.2 * row});
    balls.push_back({4096 << (2 * row), 7.5, 2.1 + 4.2 * row});
  }
  return position(balls);
}

inline bool drop(Rules& rules, double x) {
  std::vector<Event> events;
  return rules.apply(drop_at(x), events);
}

inline std::vector<Event> run_ticks(Rules& rules, int ticks) {
  std::vector<Event> events;
  for (int tick = 0; tick < ticks; ++tick) {
    rules.tick(events);
  }
  return events;
}

/// From the least up.
inline std::vector<std::int64_t> values(const Rules& rules) {
  std::vector<std::int64_t> found(rules.box().count());
  for (int index = 0; index < rules.box().count(); ++index) {
    found[index] = value_of(rules.box().ball(index).exponent);
  }
  std::ranges::sort(found);
  return found;
}

}  // namespace quintet::balls
