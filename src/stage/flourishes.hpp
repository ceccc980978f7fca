#pragma once

#include <span>

#include "stage/effects.hpp"

// Effects that mean the same in every game. `unit` is the width of a usual piece.
namespace quintet {

/// A bomb has gone off, and taken what lies within `diameter`.
void throw_blast(Effects& effects, glm::vec2 centre, float diameter, float unit);

/// A wild has matched: sparks in the colours of its petals.
void throw_petals(Effects& effects, glm::vec2 centre, std::span<const Colour> colours, float unit);

/// Something hard has broken.
void throw_shards(Effects& effects, glm::vec2 centre, Colour colour, float unit);

/// For a great feat: a fountain of each colour, in a row as wide as the board.
void throw_confetti(Effects& effects, glm::vec2 centre, float width,
                    std::span<const Colour> colours, float delay_seconds = 0);

}  // namespace quintet
