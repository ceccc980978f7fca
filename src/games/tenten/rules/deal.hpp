#pragma once

#include <array>
#include <cstdint>

#include "core/random.hpp"
#include "games/tenten/rules/pieces.hpp"
#include "games/tenten/rules/tuning.hpp"

namespace quintet::tenten {

enum class Mode : std::uint8_t { Classic, Original, Relaxed, Blitz, Combo };

/// A weight for each of `kPieces`.
using Chances = std::array<int, kPieces.size()>;

/// One of a set that is not empty.
Cell any_of(Cells cells, Random& random);

Chances chances_for(const Tuning& tuning, Mode mode, std::int64_t score);

/// Three new pieces. Only Relaxed looks at what is filled.
Dock deal(const Tuning& tuning, Mode mode, std::int64_t score, Cells filled, Random& random);

}  // namespace quintet::tenten
