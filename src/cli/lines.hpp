#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "core/encoding.hpp"

namespace quintet::cli {

/// Reads lines however an editor or a shell saved them: with LF, CRLF or CR, as UTF-8 or UTF-16,
/// with or without a byte order mark. They come out as UTF-8 JSON text.
class Lines {
 public:
  /// A line is cut at `longest` bytes, so that no input can exhaust memory.
  Lines(std::istream& input, std::size_t longest);

  std::optional<std::string> next();

 private:
  /// A byte, or a 16-bit unit; negative at the end.
  int next_unit();

  std::streambuf& input_;
  std::size_t longest_;
  Encoding encoding_ = Encoding::Utf8;
  int unread_ = -1;
  bool after_carriage_return_ = false;
};

}  // namespace quintet::cli
