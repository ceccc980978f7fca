#pragma once

#include <cstdint>
#include <stdexcept>
#include <string_view>

#include "game/command_line.hpp"

// Play without a screen, for the command line and the tests.
namespace quintet {

/// The limits of one case, which keep its answer quick.
constexpr int kMostCaseMoves = 100'000;
constexpr int kMostCaseTicks = 10 * 60 * 60;

/// Plays a case, as docs/interfaces.md describes it, and returns its answer. Throws BadInput.
Json answer_case(CommandLineEntries games, std::string_view text);

/// Lets `bot` play until the game is over or has reached `max_moves`.
void play_out(Game& game, const Game::Bot& bot, std::int64_t max_moves);

/// The same, where the moves go through `recorder`, which has the game's `apply` and `tick`.
template <class Recorder>
void play_out(Recorder& recorder, const Game& game, const Game::Bot& bot, std::int64_t max_moves) {
  while (!game.over() && game.moves() < max_moves) {
    if (const std::optional<Command> command = bot(); !command) {
      recorder.tick();
    } else if (!recorder.apply(*command)) {
      throw std::logic_error("the bot chose a command that the rules refuse");
    }
  }
}

/// On a game, a run or a seat.
template <class Board>
void play_steps(Board& board, std::span<const std::optional<Command>> steps) {
  for (const std::optional<Command>& step : steps) {
    if (step) {
      board.apply(*step);
    } else {
      board.tick();
    }
  }
}

/// A hash of the game's whole state, which is the same natively and in wasm.
std::uint64_t signature(const Game& game);

}  // namespace quintet
