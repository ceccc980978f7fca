#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace quintet::fuzz {

/// One of the readers of what comes from outside.
struct Reader {
  std::string_view name;

  /// Reads `input`, and then plays and draws whatever has loaded. Aborts on a broken invariant.
  void (*feed)(std::string_view input);

  /// Sound inputs for every game, for the fuzzer to start from.
  std::vector<std::string> (*samples)();
};

std::span<const Reader> readers();

}  // namespace quintet::fuzz
