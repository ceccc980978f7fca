#pragma once

#include <cstdint>

namespace quintet {

/// Of a visit, or of a match.
enum class Phase : std::uint8_t { Start, Ready, Playing, Paused, Ending, Results };

}  // namespace quintet
