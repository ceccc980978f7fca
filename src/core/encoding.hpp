#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// JSON text, however an editor or a shell saved it.
namespace quintet {

enum class Encoding : std::uint8_t { Utf8, Utf16Little, Utf16Big };

/// Tells from the first two bytes: a byte order mark, or the zero half of an ASCII character.
Encoding encoding_of(int first, int second);

int utf16_unit(Encoding encoding, int first, int second);

/// Adds a UTF-16 unit to UTF-8 JSON text. A byte order mark that starts the text is left out.
void append_utf16(std::string& text, int unit);

std::string_view without_utf8_mark(std::string_view text);

/// A whole file as UTF-8 JSON text, with no mark. It stops growing once it is past `longest`.
std::string as_utf8(std::string_view bytes, std::size_t longest);

}  // namespace quintet
