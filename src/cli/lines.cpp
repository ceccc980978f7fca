#include "cli/lines.hpp"

#include <istream>
#include <utility>

namespace quintet::cli {

Lines::Lines(std::istream& input, std::size_t longest) : input_(*input.rdbuf()), longest_(longest) {
  const int first = input_.sbumpc();
  if (first >= 0) {
    unread_ = first;
    const int second = input_.sgetc();
    encoding_ = second < 0 ? Encoding::Utf8 : encoding_of(first, second);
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
    if (line.size() >= longest_) {
      continue;
    }
    if (encoding_ == Encoding::Utf8) {
      line += static_cast<char>(unit);
    } else {
      append_utf16(line, unit);
    }
  }
  after_carriage_return_ = unit == '\r';

  // Files that were joined together may have a mark on any line.
  return line.size() < longest_ ? std::string(without_utf8_mark(line)) : line;
}

int Lines::next_unit() {
  const int first = unread_ >= 0 ? std::exchange(unread_, -1) : input_.sbumpc();
  if (encoding_ == Encoding::Utf8 || first < 0) {
    return first;
  }
  const int second = input_.sbumpc();
  return second < 0 ? second : utf16_unit(encoding_, first, second);
}

}  // namespace quintet::cli
