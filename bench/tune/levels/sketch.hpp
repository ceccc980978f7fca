#pragma once

#include <string>
#include <vector>

#include "core/command.hpp"
#include "core/field.hpp"
#include "core/json.hpp"
#include "core/random.hpp"
#include "core/terms.hpp"

namespace quintet::tune {

/// A level as it was designed, with room left for the tool to vary it. See docs/journey.md.
struct Sketch {
  int level = 1;
  std::vector<Goal> goals;

  /// The range of its limit. With no range it is a puzzle, to be solved exactly.
  int fewest_moves = 1;
  int most_moves = 1;

  /// Its heading, which also holds whatever its game's `Designer` asks for.
  Json heading;

  /// Top first, without spaces.
  std::vector<std::string> picture;

  bool is_exact() const { return fewest_moves == most_moves; }
  int number(std::string_view key, int usual) const;
  std::string letters(std::string_view key, std::string_view usual) const;
};

/// Throws BadInput.
std::vector<Sketch> read_sketches(const std::string& path);

/// What the tool must know of a game.
struct Designer {
  std::string_view id;

  /// Adds one variation of the sketch to a position. Returns false if it has come to nothing.
  bool (*draw)(const Sketch& sketch, Random& dice, Json& position);

  /// Where a move is aimed: the same one, made by a finger that is a little out.
  Command (*slip)(Command move, Random& whim) = nullptr;

  /// How many variations are tried, before the nearest to its target is taken.
  int tries = 200;
};

Designer blocks_designer();
Designer tetra_designer();
Designer tenten_designer();
Designer balls_designer();
Designer bubbles_designer();

/// Makes those of a game's levels afresh, in its levels.json, and prints a line on each.
void make_levels(std::string_view game, const std::vector<int>& levels);

}  // namespace quintet::tune
