#pragma once

#include <ranges>
#include <string>

#include "games/tetra/rules/notation.hpp"

namespace quintet::tetra {

inline Rules position(const std::string& text, Mode mode = Mode::Marathon) {
  const Json json = Json::parse(text);
  return Notation::read_position(Field(json),
                                 Rules(Terms{.mode = static_cast<int>(mode), .seed = 1}));
}

/// Plays moves such as "cw left hard" as a case would. Returns whether all were accepted.
inline bool play(Rules& rules, std::string_view moves) {
  bool accepted = true;
  for (const auto word : std::views::split(moves, ' ')) {
    const Json move = std::string_view(word);
    accepted = Notation::play_move(rules, Notation::read_move(Field(move))) && accepted;
  }
  return accepted;
}

inline bool apply(Rules& rules, Verb verb) {
  Rules::Events events;
  return rules.apply(command(verb), events);
}

inline void wait(Rules& rules, int ticks) {
  Rules::Events events;
  for (int tick = 0; tick < ticks; ++tick) {
    rules.tick(events);
  }
}

inline void lower_to_rest(Rules& rules) {
  while (apply(rules, Verb::Down)) {
  }
}

}  // namespace quintet::tetra
