#pragma once

#include <string>
#include <vector>

#include "games/blocks/rules/notation.hpp"

namespace quintet::blocks {

inline Rules set_up(const std::string& text, Mode mode = Mode::Classic) {
  const Json json = Json::parse(text);
  return Notation::read_position(Field(json),
                                 Rules(Terms{.mode = static_cast<int>(mode), .seed = 1}));
}

/// Returns whether the move was accepted.
inline bool play(Rules& rules, const Json& move) {
  std::vector<Event> events;
  return rules.apply(Notation::read_move(Field(move)), events);
}

inline std::string columns(const Rules& rules) {
  const Json json = Notation::write_position(rules);
  return Field(json)["columns"].copy().dump();
}

/// The columns after one move.
inline std::string after(const std::string& text, const Json& move) {
  Rules rules = set_up(text);
  return play(rules, move) ? columns(rules) : "refused";
}

}  // namespace quintet::blocks
