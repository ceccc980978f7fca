#include "core/syntax.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "core/bad_input.hpp"
#include "core/strings.hpp"

namespace quintet {
namespace {

/// Takes the first word off `text`. Empty when there is none.
std::string take_word(std::string_view& text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(kSpaces));
  text.remove_prefix(word.size());
  return std::string(word);
}

/// As in: "hammer COL ROW" with COL from 0 to 4 and ROW from 0 to 6
std::string describe(const Syntax& syntax) {
  std::string form = "\"" + std::string(syntax.verb);
  std::string ranges;
  for (const auto& [name, highest] : syntax.arguments) {
    if (!name.empty()) {
      form += " " + std::string(name);
      ranges += ranges.empty() ? " with " : " and ";
      ranges += std::string(name) + " from 0 to " + std::to_string(highest);
    }
  }
  return form + "\"" + ranges;
}

}  // namespace

Command read_command(const Field& move, std::span<const Syntax> grammar) {
  std::string_view rest = move.text();
  const auto syntax = std::ranges::find(grammar, take_word(rest), &Syntax::verb);
  if (syntax == grammar.end()) {
    std::vector<std::string_view> verbs(grammar.size());
    std::ranges::transform(grammar, verbs.begin(), &Syntax::verb);
    move.expected(alternatives(verbs));
  }

  Command command{.verb = static_cast<std::int32_t>(syntax - grammar.begin())};
  for (std::size_t index = 0; index < command.arguments.size(); ++index) {
    const Syntax::Argument& argument = syntax->arguments[index];
    if (argument.name.empty()) {
      break;
    }
    const std::optional<std::int64_t> value = as_integer(take_word(rest));
    if (!value || *value < 0 || *value > argument.highest) {
      move.expected(describe(*syntax));
    }
    command.arguments[index] = static_cast<std::int32_t>(*value);
  }
  if (!take_word(rest).empty()) {
    move.expected(describe(*syntax));
  }
  return command;
}

std::optional<double> read_amount(const Field& move, std::string_view verb) {
  std::string_view rest = move.text();
  if (take_word(rest) != verb) {
    return std::nullopt;
  }
  try {
    // JSON's reader is the same everywhere, and needs no locale.
    const Json number = Json::parse(rest);
    return Field(number).number();
  } catch (const BadInput&) {
    return std::nullopt;
  }
}

}  // namespace quintet
