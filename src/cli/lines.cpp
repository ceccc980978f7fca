#include "cli/lines.hpp"

#include <istream>
#include <utility>

#include "core/text.hpp"

namespace quintet::cli {

Lines::Lines(std::istream& input, std::size_t longest) : input_(*input.rdbuf()), longest_(longest) {
  // UTF-16's mark is FF FE or FE FF, and neither byte ever occurs in UTF-8.
  if (const int first = input_.sgetc(); first == 0xff || first == 0xfe) {
    encoding_ = first == 0xff ? Encoding::Utf16Little : Encoding::Utf16Big;
    next_unit();
  }
}

std::optional<std::string> Lines::next() {
  int unit = next_unit();
  if (std::exchange(after_carriage_return_, false) && unit == '\n') {
    unit = next_unit();
  }
  if (unit < 0) {
    return std::nullopt;
  }
  std::string line;
  for (; unit >= 0 && unit != '\n' && unit != '\r'; unit = next_unit()) {
    if (line.size() < longest_) {
      append(line, unit);
    }
  }
  after_carriage_return_ = unit == '\r';

  // Files that were joined together may have a mark on any line.
  constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";
  return line.starts_with(kUtf8Mark) && line.size() < longest_ ? line.substr(kUtf8Mark.size())
                                                               : line;
}

int Lines::next_unit() {
  const int first = input_.sbumpc();
  if (encoding_ == Encoding::Utf8 || first < 0) {
    return first;
  }
  const int second = input_.sbumpc();
  if (second < 0) {
    return second;
  }
  return encoding_ == Encoding::Utf16Little ? first + 256 * second : second + 256 * first;
}

void Lines::append(std::string& line, int unit) const {
  if (encoding_ == Encoding::Utf8 || unit < 0x80) {
    line += static_cast<char>(unit);
  } else {
    // In JSON anything past ASCII stands inside a string, where UTF-16 may be written as escapes.
    line += "\\u" + hexadecimal(unit).substr(12);
  }
}

}  // namespace quintet::cli
