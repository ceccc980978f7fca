#include <cstdio>
#include <fstream>

#include "core/hash.hpp"
#include "games/registry.hpp"
#include "tune/levels/grading.hpp"

namespace quintet::tune {
namespace {

/// Nothing if this variation comes to nothing, or is over before it begins.
std::optional<Terms> vary(const Designer& designer, const CommandLineEntry& game,
                          const Sketch& sketch, int attempt) {
  Random dice(hash_text(std::string(designer.id) + " " + std::to_string(sketch.level) + " " +
                        std::to_string(attempt)));
  Terms terms = Slot::of_journey(*game.entry).terms(dice.next());
  terms.objective = {.move_limit = sketch.most_moves, .goals = sketch.goals};
  terms.level = sketch.level;

  Json position = Json::object({{"setup", Json::object()}});
  if (const std::optional<Field> given = Field(sketch.heading).find("with")) {
    for (const std::string& key : given->keys()) {
      position.set(key, (*given)[key].copy());
    }
  }
  if (!designer.draw(sketch, dice, position)) {
    return std::nullopt;
  }
  const std::unique_ptr<Game> dealt = game.from_position(terms, Field(position));
  terms.start = dealt->snapshot().dump();
  const auto is_met = [&](const Goal& goal) { return dealt->standing().meets(goal); };
  return dealt->over() || std::ranges::any_of(sketch.goals, is_met) ? std::nullopt
                                                                    : std::optional(terms);
}

std::optional<Graded> best_variation(const Designer& designer, const CommandLineEntry& game,
                                     const Sketch& sketch) {
  constexpr double kWorstFlaw = 0.5;
  constexpr int kMostAttempts = 100'000;
  std::optional<Graded> best;
  int tries = sketch.number("tries", designer.tries);
  for (int attempt = 0; attempt < kMostAttempts && tries > 0 && (!best || best->flaw >= 1e-9);
       ++attempt) {
    if (const std::optional<Terms> terms = vary(designer, game, sketch, attempt)) {
      --tries;
      if (std::optional<Graded> better = grade(designer, sketch, Slot::of_journey(*game.entry),
                                               *terms, best ? best->flaw : kWorstFlaw)) {
        best = std::move(better);
      }
    }
  }
  return best;
}

/// The file has a level on each line, between its brackets.
std::vector<std::string> read_lines(const std::string& path) {
  std::vector<std::string> lines;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    if (line.starts_with('{')) {
      lines.push_back(line.substr(0, line.rfind('}') + 1));
    }
  }
  lines.resize(kLevels, "{}");
  return lines;
}

void write_lines(const std::string& path, const std::vector<std::string>& lines) {
  std::ofstream file(path);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    file << (index == 0 ? "[\n" : ",\n") << lines[index];
  }
  file << "\n]\n";
}

}  // namespace

void make_levels(std::string_view game, const std::vector<int>& levels) {
  const std::array designers{blocks_designer(), tetra_designer(), tenten_designer(),
                             balls_designer(), bubbles_designer()};
  const Designer& designer = *std::ranges::find(designers, game, &Designer::id);
  const CommandLineEntry& entry =
      *std::ranges::find(registered_for_command_line(), game,
                         [](const CommandLineEntry& each) { return each.entry->info.id; });
  const std::string folder = "src/games/" + std::string(game) + "/journey/";
  std::vector<std::string> lines = read_lines(folder + "levels.json");

  for (const Sketch& sketch : read_sketches(folder + "sketches.txt")) {
    if (!levels.empty() && !std::ranges::contains(levels, sketch.level)) {
      continue;
    }
    const std::optional<Graded> best = best_variation(designer, entry, sketch);
    if (!best) {
      std::printf("%2d: no variation will do\n", sketch.level);
      continue;
    }
    Json level = best->proof.write();
    level.set("casualWins", best->casual_wins);
    level.set("randomWins", best->random_wins);
    lines[sketch.level - 1] = level.dump();
    write_lines(folder + "levels.json", lines);
    std::printf("%2d: best %2d, limit %2d, casual %.2f of %.2f, random %.2f%s\n", sketch.level,
                static_cast<int>(best->proof_moves), best->proof.terms.objective.move_limit,
                best->casual_wins, target_for(sketch.level), best->random_wins,
                best->flaw < 1e-9 ? "" : ", off target");
    std::fflush(stdout);
  }
}

}  // namespace quintet::tune
