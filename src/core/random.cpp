#include "core/random.hpp"

#include <numeric>

namespace quintet {

std::uint64_t Random::next() {
  state_ += 0x9e3779b97f4a7c15U;
  std::uint64_t mixed = state_;
  mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
  mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
  return mixed ^ (mixed >> 31U);
}

int Random::below(int count) {
  // The bias is count / 2^64, which no game lasts long enough to show.
  return static_cast<int>(next() % static_cast<std::uint64_t>(count));
}

int Random::weighted(std::span<const int> weights) {
  int ticket = below(std::accumulate(weights.begin(), weights.end(), 0));
  int index = 0;
  while (ticket >= weights[index]) {
    ticket -= weights[index];
    ++index;
  }
  return index;
}

float Random::between(float low, float high) {
  constexpr int kSteps = 1 << 24;  // As many as a float holds exactly.
  const float fraction = static_cast<float>(below(kSteps)) / kSteps;
  return low + (high - low) * fraction;
}

}  // namespace quintet
