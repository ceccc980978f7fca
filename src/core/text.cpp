#include "core/text.hpp"

#include <algorithm>
#include <charconv>

#include "core/field.hpp"
#include "core/json.hpp"

namespace quintet {
namespace {

constexpr std::string_view kEllipsis = R"("…")";
constexpr std::int64_t kMostExactInJavaScript = std::int64_t{1} << 53;

}  // namespace

Text::Text(std::int64_t number) noexcept {
  const bool is_exact = number <= kMostExactInJavaScript;
  append(is_exact ? "" : R"(["digits",")");
  append(number);
  append(is_exact ? "" : R"("])");
}

Text::Text(std::string_view head, std::initializer_list<Text> arguments) noexcept {
  if (!head.empty()) {
    write_array(head, arguments);
  }
}

Text Text::verbatim(std::string_view letters) noexcept {
  Text text;
  // Each letter may need a backslash.
  if (2 * letters.size() + 2 > text.json_.size()) {
    text.append(kEllipsis);
  } else if (!letters.empty()) {
    text.append("\"");
    for (const char& letter : letters) {
      text.append(letter == '"' || letter == '\\' ? "\\" : "");
      text.append(static_cast<unsigned char>(letter) < ' ' ? " " : std::string_view(&letter, 1));
    }
    text.append("\"");
  }
  return text;
}

Text Text::hundredths(std::int64_t count) noexcept {
  Text text;
  text.append(count);
  text.append("e-2");
  return text;
}

Text Text::list(Joint joint, std::span<const Text> items) noexcept {
  Text text;
  text.write_array(joint == Joint::Or ? "or" : "list", items);
  return text;
}

Text Text::then(const Text& next) const noexcept {
  if (empty() || next.empty()) {
    return empty() ? next : *this;
  }
  return {"text.sentences", *this, next};
}

Text Text::read(const Field& field) {
  Text text;
  const std::string written = field.copy().dump();
  if (written != R"("")" && written.size() <= text.json_.size()) {
    text.append(written);
  }
  return text;
}

std::optional<std::string_view> Text::as_verbatim() const {
  return json().starts_with('"') ? std::optional(json().substr(1, size_ - 2)) : std::nullopt;
}

// NOLINTNEXTLINE(bugprone-exception-escape): it parses only what this class has written.
Text::operator Json() const noexcept {
  return empty() ? Json("") : Json::parse(json());
}

void Text::write_array(std::string_view head, std::span<const Text> items) {
  append("[\"");
  append(head);
  append("\"");
  std::size_t to_come = items.size();
  for (const Text& item : items) {
    // Room is kept for each later item to be an ellipsis, and for the bracket.
    const std::size_t kept = --to_come * (kEllipsis.size() + 1) + 1;
    const std::string_view written = item.empty() ? R"("")" : item.json();
    append(",");
    append(size_ + written.size() + kept <= json_.size() ? written : kEllipsis);
  }
  append("]");
}

void Text::append(std::string_view letters) {
  std::ranges::copy(letters, std::span(json_).subspan(size_, letters.size()).begin());
  size_ += static_cast<std::uint8_t>(letters.size());
}

void Text::append(std::int64_t number) {
  std::array<char, 20> digits{};
  char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  append(std::string_view(digits.data(), end));
}

}  // namespace quintet
