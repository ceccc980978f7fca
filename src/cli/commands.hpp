#pragma once

#include <array>
#include <cstdint>
#include <iosfwd>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game_notation.hpp"
#include "record/levels.hpp"

// One function for each subcommand. A bad argument throws BadInput.
namespace quintet::cli {

/// Prints a line for each case. Returns whether all were well formed.
bool play_cases(std::istream& input, std::ostream& output);

struct BotOptions {
  std::string game;
  std::string mode;
  std::string skill = "lookahead";
  std::int64_t rules = 1;  ///< Not the newest, so that a released command goes on playing the same.
  std::optional<std::int64_t> level;  ///< In place of a mode.
  std::int64_t seed = 1;
  std::int64_t games = 1;
  std::int64_t max_moves = 100'000;  ///< A good bot may never lose.
  bool snapshot = false;
  std::string replay;  ///< A file for the last game's replay.
};

/// `remarks` is told if the replay has lost its beginning.
void play_bot_games(const BotOptions& options, std::ostream& output, std::ostream& remarks);

/// Of `games` games, whose seeds count up from `seed`.
void check_last_seed(std::int64_t seed, std::int64_t games);

struct MatchOptions {
  std::string game;

  /// Two rivals, counting from 1.
  std::int64_t first = 1;
  std::int64_t second = 1;
  std::int64_t seed = 1;
  std::int64_t games = 1;
};

void play_matches(const MatchOptions& options, std::ostream& output);

/// Prints the score that the replay in `file` really makes. Returns whether it is all that it
/// claims to be; `remarks` is told why not.
bool verify_replay(const std::string& file, std::ostream& output, std::ostream& remarks);

/// Prints its review, unless `verify_replay` would return false.
bool review_replay(const std::string& file, std::ostream& output, std::ostream& remarks);

/// The game's levels.json. The build writes this function.
std::string_view level_text_of(std::string_view game);

Levels levels_of(const GameEntry& game);

/// A line for each level; or with `proof`, writes that level's to `replay`.
void list_levels(const std::string& game, std::optional<std::int64_t> proof,
                 const std::string& replay, std::ostream& output);

struct SoundOptions {
  std::string game;
  std::string folder;

  /// The one layer of the music to write, by its name, or none for all together.
  std::string layer;
  int most_bars = std::numeric_limits<int>::max();
};

constexpr std::array<std::string_view, 3> kLayerNames{"calm", "danger", "streak"};

void write_sounds(const SoundOptions& options, std::ostream& output);

/// The subcommands that the games add.
std::vector<const Tool*> all_tools();
void run_tool(const std::string& name, const std::string& argument, std::ostream& output);

}  // namespace quintet::cli
