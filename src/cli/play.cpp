#include <istream>
#include <ostream>

#include "cli/commands.hpp"
#include "cli/lines.hpp"
#include "core/bad_input.hpp"
#include "game/headless.hpp"
#include "games/registry.hpp"

namespace quintet::cli {

bool play_cases(std::istream& input, std::ostream& output) {
  // One byte past the limit is enough for the parser to refuse the line.
  Lines lines(input, Json::kMaxBytes + 1);
  bool all_well = true;
  int number = 0;
  while (const std::optional<std::string> line = lines.next()) {
    ++number;
    if (line->size() <= Json::kMaxBytes && line->find_first_not_of(" \t") == std::string::npos) {
      continue;
    }
    Json answer;
    try {
      answer = answer_case(registered_for_command_line(), *line);
    } catch (const BadInput& error) {
      answer = Json::object({{"error", "line " + std::to_string(number) + ": " + error.what()}});
      all_well = false;
    }
    // Flushed, so that a program can wait for each answer before it sends the next case.
    output << answer.dump() << '\n' << std::flush;
  }
  return all_well;
}

}  // namespace quintet::cli
