#pragma once

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

#include "core/bad_input.hpp"

namespace quintet {

/// The message of the BadInput that `action` throws.
template <class Action>
std::string complaint(Action action) {
  try {
    action();
  } catch (const BadInput& error) {
    return error.what();
  }
  return "no complaint";
}

/// `path` is from the project's root, which is where the tests run.
inline std::string read_file(const std::string& path) {
  const std::ifstream file(path);
  if (!file) {
    throw std::runtime_error("cannot read " + path);
  }
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

/// How many rounds a property test runs: twenty times `quick` under `./run test --full`.
inline int rounds(int quick) {
  return std::getenv("QUINTET_FULL") != nullptr ? 20 * quick : quick;
}

/// How many times `operator new` has been called.
long allocations();

/// How many of those have not been deleted.
long live_allocations();

}  // namespace quintet
