#pragma once

#include <cstdint>

#include "core/game_notation.hpp"
#include "games/balls/rules/pile.hpp"

// The solver's benchmark: balls of mixed sizes fall from a grid, with no merging and no sleeping.
// bench/pile gives the same scene to other engines.
namespace quintet::balls {

Pile benchmark_scene(int count, std::uint32_t seed);

/// How well a pile has come to rest.
struct Repose {
  /// The worst, as a percentage of the smaller radius.
  double overlap_percent = 0;
  double mean_speed = 0;
  int escaped = 0;
};

Repose measure_repose(const Pile& pile);

/// The command line's `pile N`. See `Tool`.
Json run_benchmark(const Field& count, double (*now_seconds)());

}  // namespace quintet::balls
