#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>

namespace quintet {

class Field;
class Json;

/// Names a message in the catalogues, in the form folder.name. Write each one out whole, which is
/// how the tests find it. See docs/languages.md.
using TextId = std::string_view;

/// Something to tell the player, which the host puts into their language: a message's id and its
/// arguments, or a number. It lives in place and never allocates, so a HUD may rebuild it each
/// frame.
class Text {
 public:
  enum class Joint : std::uint8_t { Comma, Or };

  /// Nothing, as is an empty id.
  Text() = default;
  Text(TextId id) noexcept : Text(id, {}) {}
  Text(const char* id) noexcept : Text(TextId(id)) {}
  Text(std::int64_t number) noexcept;
  Text(int number) noexcept : Text(std::int64_t{number}) {}

  /// The message knows its arguments as {0}, {1} and so on. Each is itself a `Text`.
  template <class First, class... Rest>
  Text(TextId id, const First& first, const Rest&... rest) noexcept
      : Text(id, {Text(first), Text(rest)...}) {}

  /// The same in every language: a player's initials, a key's cap, the label on a piece.
  static Text verbatim(std::string_view letters) noexcept;
  /// What another copy of the engine has written. Never use it on what a player has stored.
  static Text read(const Field& field);

  static Text hundredths(std::int64_t count) noexcept;
  /// A date, counted from 1 January 1970.
  static Text day(int number) noexcept { return {"day", number}; }
  static Text list(Joint joint, std::span<const Text> items) noexcept;

  /// These sentences, and after them that one. Either may be empty.
  Text then(const Text& next) const noexcept;

  bool empty() const { return size_ == 0; }
  bool operator==(const Text& other) const { return json() == other.json(); }
  std::optional<std::string_view> as_verbatim() const;

  /// As `Text` in web/bridge/messages.ts.
  operator Json() const noexcept;

 private:
  Text(std::string_view head, std::initializer_list<Text> arguments) noexcept;

  std::string_view json() const { return {json_.data(), size_}; }
  void write_array(std::string_view head, std::span<const Text> items);
  void append(std::string_view letters);
  void append(std::int64_t number);

  /// Past this, an argument becomes an ellipsis. Nothing is ever cut short.
  std::array<char, 255> json_{};
  std::uint8_t size_ = 0;
};

}  // namespace quintet
