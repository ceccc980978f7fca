#include <chrono>
#include <ostream>

#include "cli/commands.hpp"
#include "games/registry.hpp"

namespace quintet::cli {
namespace {

double now_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

std::vector<const Tool*> all_tools() {
  std::vector<const Tool*> tools;
  for (const CommandLineEntry& game : registered_for_command_line()) {
    for (const Tool& tool : game.tools) {
      tools.push_back(&tool);
    }
  }
  return tools;
}

void run_tool(const std::string& name, const std::string& argument, std::ostream& output) {
  for (const Tool* tool : all_tools()) {
    if (tool->name == name) {
      const Json given = Json::object({{tool->argument, argument}});
      output << tool->run(Field(given)[tool->argument], now_seconds).dump() << '\n';
    }
  }
}

}  // namespace quintet::cli
