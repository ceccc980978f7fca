// Trains the look-ahead bots, and measures every bot against its target. See docs/bots.md.

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <exception>
#include <string>

#include <CLI/CLI.hpp>

#include "cli/decimal.hpp"
#include "core/strings.hpp"
#include "tune/levels/sketch.hpp"
#include "tune/pacing.hpp"
#include "tune/subject.hpp"

namespace quintet::tune {
namespace {

constexpr int kUsageStatus = 2;

/// Measuring stays between these, so no bot is judged on what it has seen. Seeds below the first
/// have served in setting weights by trial.
constexpr int kFirstMeasuringSeed = 2001;
constexpr int kFirstTrainingSeed = 100'000;

/// A fitness may play this many games, on the seeds that follow the one that it is given.
constexpr int kSeedsPerGeneration = 100;

struct Schedule {
  int generations = 30;
  int population = 32;
  double spread = 0.5;
  int seed = kFirstTrainingSeed;
};

void train(const Training& training, const Schedule& schedule) {
  CrossEntropy optimiser(training.start, schedule.spread, schedule.seed);
  for (int generation = 0; generation < schedule.generations; ++generation) {
    const double fitness = optimiser.step(training.fitness, schedule.population,
                                          schedule.seed + generation * kSeedsPerGeneration);
    std::fprintf(stderr, "generation %d: mean fitness %.1f\n", generation + 1, fitness);
  }
  for (std::size_t index = 0; index < training.names.size(); ++index) {
    std::printf("%s = %.4g\n", std::string(training.names[index]).c_str(), optimiser.mean()[index]);
  }
}

/// One cell of the table, such as "9 of 10 (median 3,000 moves, 750 µs a move)".
std::string summary(const Subject& subject, Skill skill, int games) {
  Result total;
  int met = 0;
  std::vector<std::int64_t> moves;
  std::vector<std::int64_t> scores;
  const std::clock_t began = std::clock();
  for (int seed = kFirstMeasuringSeed; seed < kFirstMeasuringSeed + games; ++seed) {
    const Result result = subject.measure(skill, seed);
    met += result.met_target ? 1 : 0;
    moves.push_back(result.moves);
    scores.push_back(result.score);
    total.moves += result.moves;
    total.part += result.part;
    total.whole += result.whole;
  }
  const std::int64_t microseconds = (std::clock() - began) * 1'000'000 / CLOCKS_PER_SEC;
  std::ranges::sort(moves);
  std::ranges::sort(scores);

  std::string text = scores.back() > 0 ? with_commas(scores[games / 2])
                                       : std::to_string(met) + " of " + std::to_string(games);
  if (total.whole > 0) {
    text +=
        ", " + std::to_string(100 * total.part / total.whole) + "% " + std::string(subject.share);
  }
  return text + " (median " + with_commas(moves[games / 2]) + " moves, " +
         with_commas(microseconds / total.moves) + " µs a move)";
}

void measure(const Subject& subject, int games) {
  std::string row = "| `" + std::string(subject.id) + "` | " + std::string(subject.target) + " |";
  for (const Skill skill : {Skill::Random, Skill::Greedy, Skill::LookAhead}) {
    row += " " + summary(subject, skill, games) + " |";
  }
  std::puts(row.c_str());
  std::fflush(stdout);
}

void add_options(CLI::App& training, Schedule& schedule) {
  training.add_option("--generations", schedule.generations)
      ->transform(quintet::cli::without_leading_zeros)
      ->check(CLI::Range(1, 10'000));
  training.add_option("--population", schedule.population)
      ->transform(quintet::cli::without_leading_zeros)
      ->check(CLI::Range(4, 10'000));
  training.add_option("--spread", schedule.spread, "How far to stray, as a share of each weight")
      ->check(CLI::Range(0.0, 2.0));
  training.add_option("--seed", schedule.seed)
      ->transform(quintet::cli::without_leading_zeros)
      ->check(CLI::Range(kFirstTrainingSeed, 1'000'000'000));
}

int run(int count, char** arguments) {
  const std::vector subjects{blocks::subject(), tetra::subject(), tetra::versus_subject(),
                             tenten::subject(), balls::subject(), bubbles::subject()};
  std::vector<std::string> ids(subjects.size());
  std::ranges::transform(subjects, ids.begin(), [](const Subject& each) { return each.id; });

  CLI::App app("Trains and measures Quintet's bots", "./run tune");
  app.require_subcommand(1);
  app.option_defaults()->always_capture_default();
  std::string game;

  int games = 5;
  CLI::App* measuring = app.add_subcommand("measure", "Print how each bot meets its target");
  CLI::App* pacing = app.add_subcommand("pace", "Print what skill is worth in Combo and its daily");
  CLI::App* feats = app.add_subcommand("feats", "Print how hard each mission and badge is");
  for (CLI::App* each : {measuring, pacing, feats}) {
    each->add_option("GAME", game, "The game's id; by default, all")->check(CLI::IsMember(ids));
    each->add_option("--games", games, "Games for each bot")
        ->transform(quintet::cli::without_leading_zeros)
        ->check(CLI::Range(1, kFirstTrainingSeed - kFirstMeasuringSeed));
  }

  std::vector<int> levels;
  CLI::App* making = app.add_subcommand("levels", "Make a game's levels afresh from its sketches");
  making->add_option("GAME", game, "The game's id")->required()->check(CLI::IsMember(ids));
  making->add_option("LEVEL", levels, "Which; by default, all")->check(CLI::Range(1, kLevels));

  Schedule schedule;
  CLI::App* training = app.add_subcommand("train", "Search for better weights, and print them");
  training->add_option("GAME", game, "The game's id")->required()->check(CLI::IsMember(ids));
  add_options(*training, schedule);

  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kUsageStatus;
  }

  if (pacing->parsed()) {
    print_pacing(game, kFirstMeasuringSeed, games);
  } else if (making->parsed()) {
    make_levels(game, levels);
  } else if (feats->parsed()) {
    print_feats(game, kFirstMeasuringSeed, games);
  } else if (measuring->parsed()) {
    std::puts("| Game | Target | Random | Greedy | Look-ahead |\n|---|---|---|---|---|");
  }
  for (const Subject& subject : subjects) {
    if (training->parsed() && subject.id == game) {
      train(subject.training, schedule);
    } else if (measuring->parsed() && (game.empty() || subject.id == game)) {
      measure(subject, games);
    }
  }
  return 0;
}

}  // namespace
}  // namespace quintet::tune

int main(int count, char** arguments) {
  try {
    return quintet::tune::run(count, arguments);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
