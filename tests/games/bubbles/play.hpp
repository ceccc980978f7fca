#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "games/bubbles/rules/notation.hpp"

namespace quintet::bubbles {

struct Position {
  std::vector<std::string> rows;
  const char* current = "R";
  const char* next = "G";
  int misses = 0;
  int drops = 0;
  Mode mode = Mode::Classic;
};

inline Rules set_up(const Position& position) {
  const Json json = Json::object({{"rows", Json::array(position.rows)},
                                  {"current", position.current},
                                  {"next", position.next},
                                  {"misses", position.misses},
                                  {"drops", position.drops}});
  return Notation::read_position(Field(json),
                                 Rules(Terms{.mode = static_cast<int>(position.mode), .seed = 1}));
}

/// What came of a command, or nothing if it was refused.
inline std::vector<Event> play(Rules& rules, Command command) {
  std::vector<Event> events;
  rules.apply(command, events);
  return events;
}

inline bool includes(const std::vector<Event>& events, Event::Kind kind) {
  return std::ranges::contains(events, kind, &Event::kind);
}

/// A game that is not over, with bubbles strewn anywhere, whether or not they hang from anything.
inline Rules strewn(Random& random) {
  Rules::State state{.next = Hue::Yellow, .deal = Random(random.next())};
  state.board.lower(random.below(kSafeRows));
  const int rows = 1 + random.below(kSafeRows - state.board.drops());
  const int density = random.below(101);
  for (const Cell cell : Cells::top_rows(rows)) {
    if (random.below(100) < density) {
      state.board.put(cell, kHues[random.below(3)]);
    }
  }
  return Rules(state);
}

}  // namespace quintet::bubbles
