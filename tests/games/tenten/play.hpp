#pragma once

#include <string>
#include <vector>

#include "games/tenten/rules/notation.hpp"

namespace quintet::tenten {

/// `rows` are the top of the grid, and the rest is empty. `dock` is JSON.
inline Rules position(std::vector<std::string> rows, const std::string& dock,
                      Mode mode = Mode::Classic) {
  rows.resize(kSide, std::string(kSide, '.'));
  const Json json = Json::object({{"rows", Json::array(rows)}, {"dock", Json::parse(dock)}});
  return Notation::read_position(Field(json),
                                 Rules(Terms{.mode = static_cast<int>(mode), .seed = 1}));
}

/// Returns whether the move was accepted.
inline bool play(Rules& rules, int slot, Cell corner) {
  std::vector<Event> events;
  return rules.apply(place(slot, corner), events);
}

/// No two free cells touch, so only a single fits.
inline std::vector<std::string> chequered() {
  std::vector<std::string> rows(kSide, "#.#.#.#.#.");
  for (int y = 1; y < kSide; y += 2) {
    rows[y] = ".#.#.#.#.#";
  }
  return rows;
}

}  // namespace quintet::tenten
