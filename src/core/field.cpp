#include "core/field.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <nlohmann/json.hpp>

#include "core/bad_input.hpp"
#include "core/strings.hpp"

namespace quintet {
namespace {

std::optional<std::int64_t> as_whole_number(const nlohmann::json& value) {
  if (value.is_number_unsigned()) {
    const auto number = value.get<std::uint64_t>();
    return std::in_range<std::int64_t>(number) ? std::optional<std::int64_t>(number) : std::nullopt;
  }
  if (value.is_number_integer()) {
    return value.get<std::int64_t>();
  }
  if (value.is_number_float()) {
    const auto number = value.get<double>();
    if (number == std::floor(number) && std::abs(number) < 0x1p63) {
      return static_cast<std::int64_t>(number);
    }
  }
  return std::nullopt;
}

std::string excerpt(const nlohmann::json& value) {
  constexpr std::size_t kLongest = 40;
  const std::string text = value.dump(-1, ' ', /*ensure_ascii=*/true);
  return text.size() > kLongest ? text.substr(0, kLongest) + "..." : text;
}

}  // namespace

Field::Field(const Json& root) : value_(root.value_.get()) {}

Field::Field(const nlohmann::json& value, std::string path)
    : value_(&value), path_(std::move(path)) {}

Field Field::operator[](std::string_view key) const {
  std::optional<Field> member = find(key);
  if (!member) {
    throw BadInput(path_to(key) + ": missing");
  }
  return *std::move(member);
}

std::optional<Field> Field::find(std::string_view key) const {
  if (!value_->is_object()) {
    expected("an object");
  }
  const auto member = value_->find(key);
  if (member == value_->end() || member->is_null()) {
    return std::nullopt;
  }
  return Field(*member, path_to(key));
}

bool Field::is_object() const {
  return value_->is_object();
}

std::vector<std::string> Field::keys() const {
  if (!value_->is_object()) {
    expected("an object");
  }
  std::vector<std::string> result;
  for (const auto& member : value_->items()) {
    result.push_back(member.key());
  }
  return result;
}

std::vector<std::string> Field::short_keys(std::size_t most) const {
  constexpr std::size_t kLongestKey = 64;
  std::vector<std::string> all = keys();
  const auto too_long = [](const std::string& key) { return key.size() > kLongestKey; };
  if (all.size() > most || std::ranges::any_of(all, too_long)) {
    expected("at most " + std::to_string(most) + " short names");
  }
  return all;
}

std::vector<Field> Field::items(int fewest, int most) const {
  if (!value_->is_array() || std::cmp_less(value_->size(), fewest) ||
      std::cmp_greater(value_->size(), most)) {
    const std::string range = fewest == most ? "" : std::to_string(fewest) + " to ";
    expected("a list of " + range + std::to_string(most) + " items");
  }
  std::vector<Field> result;
  for (const nlohmann::json& item : *value_) {
    result.push_back(Field(item, path_ + "[" + std::to_string(result.size()) + "]"));
  }
  return result;
}

bool Field::boolean() const {
  if (!value_->is_boolean()) {
    expected("true or false");
  }
  return value_->get<bool>();
}

double Field::number() const {
  if (!value_->is_number()) {
    expected("a number");
  }
  return value_->get<double>();
}

std::string_view Field::text() const {
  if (!value_->is_string()) {
    expected("text");
  }
  return value_->get_ref<const std::string&>();
}

std::int64_t Field::integer64(std::int64_t low, std::int64_t high) const {
  const std::optional<std::int64_t> whole = as_whole_number(*value_);
  if (!whole || *whole < low || *whole > high) {
    expected("a whole number from " + std::to_string(low) + " to " + std::to_string(high));
  }
  return *whole;
}

int Field::integer(int low, int high) const {
  return static_cast<int>(integer64(low, high));
}

int Field::integer_or(std::string_view key, int usual, int low, int high) const {
  const std::optional<Field> member = find(key);
  return member ? member->integer(low, high) : usual;
}

std::uint64_t Field::bits() const {
  const std::string digits(text());
  const char* end = digits.data() + digits.size();
  std::uint64_t value = 0;
  const auto [stop, error] = std::from_chars(digits.data(), end, value, 16);
  if (error != std::errc() || stop != end) {
    expected("up to 16 hexadecimal digits");
  }
  return value;
}

int Field::choice(std::span<const std::string_view> names) const {
  const auto found = std::ranges::find(names, text());
  if (found == names.end()) {
    expected(alternatives(names));
  }
  return static_cast<int>(found - names.begin());
}

Json Field::copy() const {
  Json result;
  *result.value_ = *value_;
  return result;
}

void Field::expected(std::string_view what) const {
  const std::string where = path_.empty() ? "" : path_ + ": ";
  throw BadInput(where + "expected " + std::string(what) + ", found " + excerpt(*value_));
}

std::string Field::path_to(std::string_view key) const {
  return (path_.empty() ? "" : path_ + ".") + std::string(key);
}

}  // namespace quintet
