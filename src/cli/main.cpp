// The command line. docs/interfaces.md is its manual.

#include <exception>
#include <iostream>
#include <limits>

#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "cli/decimal.hpp"
#include "core/bad_input.hpp"

namespace {

constexpr int kUsageStatus = 2;

CLI::Option* add_number(CLI::App* command, const char* name, std::int64_t& number,
                        const char* meaning) {
  return command->add_option(name, number, meaning)->transform(quintet::cli::without_leading_zeros);
}

void add_count(CLI::App* command, const char* name, std::int64_t& count, const char* meaning) {
  add_number(command, name, count, meaning)
      ->check(CLI::Range(std::int64_t{0}, std::numeric_limits<std::int64_t>::max()));
}

void add_series(CLI::App* command, std::int64_t& seed, std::int64_t& games) {
  add_count(command, "--seed", seed, "The first game's seed; each later game adds 1");
  add_count(command, "--games", games, "How many games to play");
}

const CLI::App* add_match_command(CLI::App& app, quintet::cli::MatchOptions& options) {
  CLI::App* match =
      app.add_subcommand("match", "Let two rivals play, and print a line for each game");
  match->add_option("GAME", options.game, "The game's id")->required();
  add_number(match, "A", options.first, "A rival, from 1, the weakest, to 8")->required();
  add_number(match, "B", options.second, "Another, or the same")->required();
  add_series(match, options.seed, options.games);
  return match;
}

const CLI::App* add_bot_command(CLI::App& app, quintet::cli::BotOptions& options) {
  CLI::App* bot = app.add_subcommand("bot", "Let a bot play, and print a line for each game");
  bot->add_option("GAME", options.game, "The game's id")->required();
  CLI::Option* mode =
      bot->add_option("--mode", options.mode, "The mode's id; by default, the game's first");
  bot->add_option("--level", options.level, "Play this level of the journey, whose deal is its own")
      ->transform(quintet::cli::without_leading_zeros)
      ->excludes(mode);
  add_number(bot, "--rules", options.rules, "The version of the game's rules; by default, 1");
  bot->add_option("--skill", options.skill, "random, casual, greedy or lookahead (the default)");
  add_series(bot, options.seed, options.games);
  add_count(bot, "--max-moves", options.max_moves, "Stop a game after this many moves (100,000)");
  bot->add_flag("--snapshot", options.snapshot, "Also print each game's final state");
  bot->add_option("--replay", options.replay, "Write the last game's replay to this file");
  return bot;
}

const CLI::App* add_levels_command(CLI::App& app, std::string& game,
                                   std::optional<std::int64_t>& proof, std::string& file) {
  CLI::App* levels =
      app.add_subcommand("levels", "Print a line for each level of a game's journey");
  levels->add_option("GAME", game, "The game's id")->required();
  CLI::Option* which = levels->add_option("--proof", proof, "Write this level's three-star game")
                           ->transform(quintet::cli::without_leading_zeros);
  which->needs(levels->add_option("--replay", file, "The file to write it to")->needs(which));
  return levels;
}

const CLI::App* add_sounds_command(CLI::App& app, quintet::cli::SoundOptions& options) {
  using quintet::cli::kLayerNames;
  CLI::App* sounds = app.add_subcommand("sounds", "Write each of a game's sounds as a WAV file");
  sounds->add_option("GAME", options.game, "The game's id")->required();
  sounds->add_option("FOLDER", options.folder, "Where to write them")->required();
  sounds->add_option("--layer", options.layer, "Write only this layer of the music")
      ->check(CLI::IsMember(std::vector<std::string>(kLayerNames.begin(), kLayerNames.end())));
  sounds->add_option("--bars", options.most_bars, "Write only this much of the music")
      ->transform(quintet::cli::without_leading_zeros)
      ->check(CLI::Range(1, std::numeric_limits<int>::max()));
  return sounds;
}

int run(int count, char** arguments) {
  using namespace quintet::cli;
  CLI::App app("Quintet's games, without a screen", "./run cli");
  app.require_subcommand(1);

  const CLI::App* play = app.add_subcommand("play", "Answer each case on standard input");

  BotOptions bot_options;
  const CLI::App* bot = add_bot_command(app, bot_options);
  MatchOptions match_options;
  const CLI::App* match = add_match_command(app, match_options);

  std::string file;
  CLI::App* verify = app.add_subcommand("verify", "Print the score that a replay really makes");
  CLI::App* review = app.add_subcommand("review", "Print a replay's accuracy and turning points");
  for (CLI::App* each : {verify, review}) {
    each->add_option("FILE", file, "A replay, from the page or from bot --replay")->required();
  }

  SoundOptions sound_options;
  const CLI::App* sounds = add_sounds_command(app, sound_options);

  std::string game;
  std::optional<std::int64_t> proof;
  const CLI::App* levels = add_levels_command(app, game, proof, file);

  std::string tool_argument;
  for (const quintet::Tool* tool : all_tools()) {
    app.add_subcommand(std::string(tool->name), std::string(tool->summary))
        ->add_option(std::string(tool->argument), tool_argument)
        ->required();
  }

  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kUsageStatus;
  }

  if (play->parsed()) {
    return play_cases(std::cin, std::cout) ? 0 : 1;
  }
  if (verify->parsed() || review->parsed()) {
    return (verify->parsed() ? verify_replay : review_replay)(file, std::cout, std::cerr) ? 0 : 1;
  }
  if (bot->parsed()) {
    play_bot_games(bot_options, std::cout, std::cerr);
  } else if (match->parsed()) {
    play_matches(match_options, std::cout);
  } else if (levels->parsed()) {
    list_levels(game, proof, file, std::cout);
  } else if (sounds->parsed()) {
    write_sounds(sound_options, std::cout);
  } else {
    run_tool(app.get_subcommands().front()->get_name(), tool_argument, std::cout);
  }
  return 0;
}

}  // namespace

int main(int count, char** arguments) {
  try {
    return run(count, arguments);
  } catch (const quintet::BadInput& error) {
    std::cerr << error.what() << '\n';
    return kUsageStatus;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
