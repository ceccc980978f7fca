// Stand-ins for three functions of the C library. Its own would add 9 kB of compressed tables and
// 128-bit arithmetic to each module, for what the host can do already. The linker's --wrap
// sends the calls here.

#include <cstdarg>
#include <cstddef>
#include <string_view>

#include "wasm/boundary.hpp"

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker's names.
extern "C" {

IMPORT(number) double host_number(const char* text);
IMPORT(log2) double host_log2(double value);

/// Emscripten's formatter that knows no floating point.
int vsniprintf(char* buffer, std::size_t size, const char* format, std::va_list arguments);

/// Only the JSON parser calls it, on a number that it has cut out and checked.
double __wrap_strtod(const char* text, char** end) {
  *end = const_cast<char*>(text) + std::string_view(text).size();
  return host_number(text);
}

/// Only the JSON library calls it, to write the code of a control character.
int __wrap_snprintf(char* buffer, std::size_t size, const char* format, ...) {
  std::va_list arguments;
  va_start(arguments, format);
  const int length = vsniprintf(buffer, size, format, arguments);
  va_end(arguments);
  return length;
}

double __wrap_log2(double value) {
  return host_log2(value);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
