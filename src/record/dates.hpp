#pragma once

#include <cstdint>

namespace quintet {

/// The last instant and the last day that a browser's Date can hold, from 1 January 1970.
constexpr std::int64_t kLatestDateMilliseconds = 8'640'000'000'000'000;
constexpr int kLastDay = 100'000'000;

}  // namespace quintet
