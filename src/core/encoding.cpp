#include "core/encoding.hpp"

#include "core/strings.hpp"

namespace quintet {

Encoding encoding_of(int first, int second) {
  if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0)) {
    return Encoding::Utf16Little;
  }
  if ((first == 0xfe && second == 0xff) || (first == 0 && second != 0)) {
    return Encoding::Utf16Big;
  }
  return Encoding::Utf8;
}

int utf16_unit(Encoding encoding, int first, int second) {
  return encoding == Encoding::Utf16Little ? first + 256 * second : second + 256 * first;
}

void append_utf16(std::string& text, int unit) {
  constexpr int kMark = 0xfeff;
  if (unit < 0x80) {
    text += static_cast<char>(unit);
  } else if (unit != kMark || !text.empty()) {
    // In JSON anything past ASCII stands inside a string, where UTF-16 may be written as escapes.
    text += "\\u" + hexadecimal(unit).substr(12);
  }
}

std::string_view without_utf8_mark(std::string_view text) {
  constexpr std::string_view kMark = "\xef\xbb\xbf";
  return text.substr(text.starts_with(kMark) ? kMark.size() : 0);
}

std::string as_utf8(std::string_view bytes, std::size_t longest) {
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
  const Encoding encoding = bytes.size() < 2 ? Encoding::Utf8 : encoding_of(byte(0), byte(1));
  if (encoding == Encoding::Utf8) {
    return std::string(without_utf8_mark(bytes));
  }
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size() && text.size() <= longest; at += 2) {
    append_utf16(text, utf16_unit(encoding, byte(at), byte(at + 1)));
  }
  return text;
}

}  // namespace quintet
