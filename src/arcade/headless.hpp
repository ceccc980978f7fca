#pragma once

#include <cstdint>
#include <string_view>

#include "arcade/console.hpp"
#include "arcade/stored/run.hpp"

// Play without a screen, for the command line and the tests.
namespace quintet {

/// The limits of one case, which keep its answer quick.
constexpr int kMostCaseMoves = 100'000;
constexpr int kMostCaseTicks = 10 * 60 * 60;

/// Plays a case, as docs/interfaces.md describes it, and returns its answer. Throws BadInput.
Json answer_case(Consoles consoles, std::string_view text);

/// Lets `bot` play until the game is over or has reached `max_moves`.
void play_out(Game& game, const Game::Bot& bot, std::int64_t max_moves);
void play_out(Run& run, const Game::Bot& bot, std::int64_t max_moves);

/// A hash of the game's whole state, which is the same natively and in wasm.
std::uint64_t signature(const Game& game);

}  // namespace quintet
