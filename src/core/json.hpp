#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include <nlohmann/json_fwd.hpp>

namespace quintet {

/// A JSON value: build one and `dump` it, or `parse` one and read it through a `Field`.
/// It hides nlohmann_json, whose header takes seconds to compile, from the rest of the code.
///
/// Building one is `noexcept`, since only memory could fail. That spares every caller the code to
/// unwind a half-built list of members, which is a good part of the wasm.
class Json {
 public:
  static constexpr std::size_t kMaxBytes = std::size_t{1} << 20U;
  static constexpr int kMaxDepth = 32;

  Json() noexcept;  ///< null
  Json(bool value) noexcept;
  Json(std::int64_t value) noexcept;
  Json(int value) noexcept : Json(std::int64_t{value}) {}
  Json(double value) noexcept;
  Json(std::string_view text) noexcept;
  Json(const std::string& text) noexcept : Json(std::string_view(text)) {}
  Json(const char* text) noexcept : Json(std::string_view(text)) {}

  Json(const Json& other) noexcept;
  Json(Json&& other) noexcept;
  Json& operator=(Json other) noexcept;
  ~Json();

  static Json object(
      std::initializer_list<std::pair<std::string_view, Json>> members = {}) noexcept;
  static Json array() noexcept;

  /// An array of `convert(item)` for each item.
  template <class Range, class Convert = std::identity>
  static Json array(const Range& items, Convert convert = {}) {
    Json result = array();
    for (const auto& item : items) {
      result.push(std::invoke(convert, item));
    }
    return result;
  }

  /// All 64 bits, as hexadecimal text: a JSON number is exact only to 53 in most readers.
  static Json bits(std::uint64_t value) noexcept;
  /// A score for the page: a number while JavaScript holds it exactly, and then its digits.
  static Json exact(std::int64_t value) noexcept;

  /// Throws BadInput for text that is not JSON, or is too long or too deep.
  static Json parse(std::string_view text, std::size_t most_bytes = kMaxBytes);

  void set(std::string_view key, Json value) noexcept;
  void push(Json item) noexcept;

  /// By value, so 1 is 1.0 and 0 is -0.0: another program may write either for the other.
  bool operator==(const Json& other) const;

  /// One line, with the keys in order, so that equal values give equal text.
  std::string dump() const noexcept;

 private:
  friend class Field;
  std::unique_ptr<nlohmann::json> value_;
};

}  // namespace quintet
