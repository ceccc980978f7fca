#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>

namespace quintet::cli {

/// Reads lines however an editor or a shell saved them: with LF, CRLF or CR, as UTF-8 with or
/// without a byte order mark, or as UTF-16 with one. They come out as UTF-8 JSON text.
class Lines {
 public:
  /// A line is cut at `longest` bytes, so that no input can exhaust memory.
  Lines(std::istream& input, std::size_t longest);

  std::optional<std::string> next();

 private:
  enum class Encoding : std::uint8_t { Utf8, Utf16Little, Utf16Big };

  /// A byte, or a 16-bit unit; negative at the end.
  int next_unit();
  void append(std::string& line, int unit) const;

  std::streambuf& input_;
  std::size_t longest_;
  Encoding encoding_ = Encoding::Utf8;
  bool after_carriage_return_ = false;
};

}  // namespace quintet::cli
