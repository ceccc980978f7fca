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
class Json {
 public:
  static constexpr std::size_t kMaxBytes = std::size_t{1} << 20U;
  static constexpr int kMaxDepth = 32;

  Json();  ///< null
  Json(bool value);
  Json(std::int64_t value);
  Json(int value) : Json(std::int64_t{value}) {}
  Json(double value);
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}

  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(Json other) noexcept;
  ~Json();

  static Json object(std::initializer_list<std::pair<std::string_view, Json>> members = {});
  static Json array();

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
  static Json bits(std::uint64_t value);

  /// Throws BadInput for text that is not JSON, or is too long or too deep.
  static Json parse(std::string_view text, std::size_t most_bytes = kMaxBytes);

  void set(std::string_view key, Json value);
  void push(Json item);

  /// By value, so 1 is 1.0 and 0 is -0.0: another program may write either for the other.
  bool operator==(const Json& other) const;

  /// One line, with the keys in order, so that equal values give equal text.
  std::string dump() const;

 private:
  friend class Field;
  std::unique_ptr<nlohmann::json> value_;
};

}  // namespace quintet
