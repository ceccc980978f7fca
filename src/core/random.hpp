#pragma once

#include <cstdint>
#include <span>

namespace quintet {

/// SplitMix64. Its whole state is one number, so it copies and saves with the rules that own it,
/// and it uses only integer arithmetic, so every platform draws the same sequence.
///
/// Draw once per expression: the order in which arguments are evaluated differs between compilers.
class Random {
 public:
  /// Any number is a good seed, and `Random(other.state())` continues where `other` stands.
  explicit Random(std::uint64_t state) : state_(state) {}

  std::uint64_t next();

  /// From 0 up to, but not including, `count`, which must be positive.
  int below(int count);

  /// An index into `weights`, each as likely as its weight.
  int weighted(std::span<const int> weights);

  /// From `low` to `high`.
  float between(float low, float high);

  std::uint64_t state() const { return state_; }
  bool operator==(const Random&) const = default;

 private:
  std::uint64_t state_;
};

}  // namespace quintet
