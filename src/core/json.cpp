#include "core/json.hpp"

#include <nlohmann/json.hpp>

#include "core/bad_input.hpp"
#include "core/strings.hpp"

namespace quintet {
namespace {

/// Measured before parsing, because printing and copying a value recurse as deep as it nests.
bool nests_deeper_than(std::string_view text, int limit) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size() && depth <= limit; ++at) {
    const char letter = text[at];
    if (letter == '"') {
      in_string = !in_string;
    } else if (in_string) {
      at += letter == '\\' ? 1 : 0;
    } else if (letter == '[' || letter == '{') {
      ++depth;
    } else if (letter == ']' || letter == '}') {
      --depth;
    }
  }
  return depth > limit;
}

/// The library's message without its "[json.exception.…]" tag.
std::string plain_message(const nlohmann::json::exception& error) {
  constexpr std::size_t kLongest = 200;  // It quotes the input, which may be huge.
  const std::string_view message = error.what();
  return std::string(message.substr(message.find(']') + 2, kLongest));
}

}  // namespace

// NOLINTBEGIN(bugprone-exception-escape): only a mistake of ours, such as `push` on an object,
// throws.

Json::Json() noexcept : value_(std::make_unique<nlohmann::json>()) {}
Json::Json(bool value) noexcept : value_(std::make_unique<nlohmann::json>(value)) {}
Json::Json(std::int64_t value) noexcept : value_(std::make_unique<nlohmann::json>(value)) {}
Json::Json(double value) noexcept : value_(std::make_unique<nlohmann::json>(value)) {}
Json::Json(std::string_view text) noexcept : value_(std::make_unique<nlohmann::json>(text)) {}
Json::Json(const Json& other) noexcept : value_(std::make_unique<nlohmann::json>(*other.value_)) {}
Json::Json(Json&& other) noexcept = default;
Json::~Json() = default;

Json& Json::operator=(Json other) noexcept {
  value_.swap(other.value_);
  return *this;
}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) noexcept {
  Json result;
  *result.value_ = nlohmann::json::object();
  for (const auto& [key, value] : members) {
    result.set(key, value);
  }
  return result;
}

Json Json::array() noexcept {
  Json result;
  *result.value_ = nlohmann::json::array();
  return result;
}

Json Json::bits(std::uint64_t value) noexcept {
  return hexadecimal(value);
}

Json Json::exact(std::int64_t value) noexcept {
  constexpr std::int64_t kLargestSafe = (std::int64_t{1} << 53) - 1;
  return value > kLargestSafe ? Json(std::to_string(value)) : Json(value);
}

Json Json::parse(std::string_view text, std::size_t most_bytes) {
  if (text.size() > most_bytes) {
    throw BadInput("longer than the limit of " + std::to_string(most_bytes) + " bytes");
  }
  if (nests_deeper_than(text, kMaxDepth)) {
    throw BadInput("nested deeper than the limit of " + std::to_string(kMaxDepth));
  }
  // The parser takes a zero byte for the end, and would ignore whatever follows one.
  if (text.contains('\0')) {
    throw BadInput("not JSON: it holds a zero byte");
  }
  Json result;
  try {
    // `nlohmann::json::parse` does just this, but brings a second parser for its callbacks.
    using Input = decltype(nlohmann::detail::input_adapter(text));
    nlohmann::detail::json_sax_dom_parser<nlohmann::json, Input> builder(*result.value_);
    nlohmann::detail::parser<nlohmann::json, Input>(nlohmann::detail::input_adapter(text))
        .sax_parse(&builder);
  } catch (const nlohmann::json::parse_error& error) {
    if (error.byte > text.size()) {
      throw CutInput("not JSON: " + plain_message(error));
    }
    throw BadInput("not JSON: " + plain_message(error));
  } catch (const nlohmann::json::exception& error) {
    throw BadInput("not JSON: " + plain_message(error));
  }
  return result;
}

void Json::set(std::string_view key, Json value) noexcept {
  (*value_)[std::string(key)] = std::move(*value.value_);
}

void Json::push(Json item) noexcept {
  value_->push_back(std::move(*item.value_));
}

bool Json::operator==(const Json& other) const {
  return *value_ == *other.value_;
}

std::string Json::dump() const noexcept {
  // An error message may quote bytes that are not UTF-8.
  return value_->dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

// NOLINTEND(bugprone-exception-escape)

}  // namespace quintet
