#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"

namespace quintet {

/// Checked reading of JSON that we cannot trust. A field knows its own path, so that every failure
/// throws a BadInput like "position.columns[0][2]: expected a power of two, found 3".
///
/// A field points into its Json, which must outlive it.
class Field {
 public:
  explicit Field(const Json& root);
  explicit Field(const Json&& root) = delete;

  /// A member that must be there.
  Field operator[](std::string_view key) const;

  /// A member that may be missing or null.
  std::optional<Field> find(std::string_view key) const;

  bool is_object() const;
  std::vector<std::string> keys() const;
  /// The same, of an object that must stay small: up to `most`, of up to 64 bytes each.
  std::vector<std::string> short_keys(std::size_t most) const;
  std::vector<Field> items(int fewest, int most) const;

  bool boolean() const;
  double number() const;
  std::string_view text() const;

  /// A whole number in a range. 4.0 counts as 4.
  std::int64_t integer64(std::int64_t low = 0,
                         std::int64_t high = std::numeric_limits<std::int64_t>::max()) const;
  int integer(int low = 0, int high = std::numeric_limits<int>::max()) const;

  /// A member that is a whole number in a range, or else is missing and counts as `usual`.
  int integer_or(std::string_view key, int usual, int low, int high) const;

  /// What `Json::bits` wrote.
  std::uint64_t bits() const;

  /// The index of the one of `names` that this text is.
  int choice(std::span<const std::string_view> names) const;

  /// The value itself, unchecked.
  Json copy() const;

  /// Throws "PATH: expected WHAT, found VALUE".
  [[noreturn]] void expected(std::string_view what) const;

 private:
  Field(const nlohmann::json& value, std::string path);

  std::string path_to(std::string_view key) const;

  const nlohmann::json* value_;
  std::string path_;
};

}  // namespace quintet
