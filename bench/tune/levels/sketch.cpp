#include "tune/levels/sketch.hpp"

#include <fstream>
#include <sstream>

#include "core/bad_input.hpp"

namespace quintet::tune {
namespace {

/// From the likes of "stones-left<=0 highest>=256".
std::vector<Goal> read_goals(std::string_view text) {
  std::vector<Goal> goals;
  std::istringstream words{std::string(text)};
  for (std::string word; words >> word;) {
    const std::size_t sign = word.find_first_of("<>");
    goals.push_back({.tally = word.substr(0, sign),
                     .bound = word.at(sign) == '<' ? Goal::Bound::AtMost : Goal::Bound::AtLeast,
                     .amount = std::stoll(word.substr(sign + 2))});
  }
  return goals;
}

}  // namespace

int Sketch::number(std::string_view key, int usual) const {
  return Field(heading).integer_or(key, usual, 0, std::numeric_limits<int>::max());
}

std::string Sketch::letters(std::string_view key, std::string_view usual) const {
  const std::optional<Field> given = Field(heading).find(key);
  return std::string(given ? given->text() : usual);
}

std::vector<Sketch> read_sketches(const std::string& path) {
  std::vector<Sketch> sketches;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('{')) {
      const Json heading = Json::parse(line);
      const std::vector<Field> moves = Field(heading)["moves"].items(1, 2);
      sketches.push_back({.level = static_cast<int>(sketches.size()) + 1,
                          .goals = read_goals(Field(heading)["goal"].text()),
                          .fewest_moves = moves.front().integer(1),
                          .most_moves = moves.back().integer(1),
                          .heading = heading});
    } else if (std::erase(line, ' ');
               !line.empty() && !line.starts_with("//") && !sketches.empty()) {
      sketches.back().picture.push_back(line);
    }
  }
  if (sketches.size() != kLevels) {
    throw BadInput(path + ": expected " + std::to_string(kLevels) + " sketches");
  }
  return sketches;
}

}  // namespace quintet::tune
