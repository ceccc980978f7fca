// As much of ICU's messages as the English catalogues use.

#include "support/english.hpp"

#include <cmath>
#include <filesystem>
#include <map>
#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

#include "core/json.hpp"
#include "core/strings.hpp"
#include "support/helpers.hpp"

namespace quintet {
namespace {

using Catalogue = std::map<std::string, std::string, std::less<>>;

Catalogue read_catalogues() {
  std::vector<std::filesystem::path> folders{"web", "tests/drizzle"};
  folders.insert(folders.end(), std::filesystem::directory_iterator("src/games"), {});
  Catalogue all;
  for (const std::filesystem::path& folder : folders) {
    if (is_directory(folder)) {
      const Json file = Json::parse(read_file(folder / "words/en.arb"));
      for (const std::string& id : Field(file).keys()) {
        all[id] = id.starts_with('@') ? "" : Field(file)[id].text();
      }
    }
  }
  return all;
}

/// Takes what stands between the next brace and its partner off `text`.
std::string_view take_braced(std::string_view& text) {
  text.remove_prefix(text.find('{') + 1);
  std::size_t end = 0;
  for (int depth = 1; depth > 0; ++end) {
    depth += static_cast<int>(text.at(end) == '{') - static_cast<int>(text.at(end) == '}');
  }
  return std::exchange(text, text.substr(end)).substr(0, end - 1);
}

std::string as_decimal(double number, bool two_places) {
  const std::int64_t hundredths = std::llround(std::abs(number) * 100);
  std::string fraction = "." + std::to_string(100 + hundredths % 100).substr(1);
  if (!two_places) {
    fraction.erase(fraction.find_last_not_of(".0") + 1);
  }
  return (number < 0 ? "−" : "") + with_commas(hundredths / 100) + fraction;
}

// NOLINTBEGIN(misc-no-recursion): it goes as deep as a text nests, which is a few levels.
class Wording {
 public:
  explicit Wording(std::vector<Field> arguments) : arguments_(std::move(arguments)) {}

  /// `count` stands for a hash sign.
  std::string fill(std::string_view message, const std::string& count = "#") {
    std::string text;
    while (!message.empty()) {
      if (message.front() == '{') {
        text += place(take_braced(message));
      } else {
        text += message.front() == '#' ? count : std::string(1, message.front());
        message.remove_prefix(1);
      }
    }
    return text;
  }

  bool has_used_all() const { return used_.size() == arguments_.size(); }

 private:
  std::string place(std::string_view placeholder) {
    const Field& argument = arguments_.at(*used_.insert(placeholder.front() - '0').first);
    const std::string_view format = placeholder.substr(1);
    std::string plain = english(argument);
    if (format.starts_with(", plural") || format.starts_with(", select")) {
      for (const std::string& key : {"=" + plain, plain, plain == "1" ? "one" : plain, {"other"}}) {
        if (const std::size_t at = format.find(" " + key + " {"); at != std::string_view::npos) {
          std::string_view rest = format.substr(at);
          return fill(take_braced(rest), plain);
        }
      }
    }
    if (format.ends_with("percent")) {
      return as_decimal(argument.number() * 100, false) + "%";
    }
    if (format.ends_with(".00")) {
      return as_decimal(argument.number(), true);
    }
    return plain;
  }

  std::vector<Field> arguments_;
  std::set<int> used_;
};

}  // namespace

std::string english(const Field& text) {
  static const Catalogue catalogue = read_catalogues();
  const char first = text.copy().dump().front();
  if (first != '[') {
    return first == '"' ? std::string(text.text()) : as_decimal(text.number(), false);
  }
  std::vector<Field> arguments = text.items(1, 100);
  const std::string head(arguments.front().text());
  arguments.erase(arguments.begin());
  if (head == "digits") {
    return with_commas(as_integer(arguments.at(0).text()).value());
  }
  if (head == "day") {
    return "day " + english(arguments.at(0));
  }
  if (head == "list" || head == "or") {
    std::string joined;
    const std::string joint = head == "or" ? " or " : ", ";
    for (const Field& item : arguments) {
      joined += joined.empty() ? "" : joint;
      joined += english(item);
    }
    return joined;
  }
  if (!catalogue.contains(head)) {
    throw std::runtime_error("no catalogue has the message " + head);
  }
  Wording wording(arguments);
  std::string worded = wording.fill(catalogue.at(head));
  if (!wording.has_used_all()) {
    throw std::runtime_error(head + " is given an argument that it does not use");
  }
  return worded;
}
// NOLINTEND(misc-no-recursion)

std::string english(const Text& text) {
  const Json written = text;
  return english(Field(written));
}

}  // namespace quintet
