#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "game/medals.hpp"
#include "record/log.hpp"
#include "record/run.hpp"

// Bots think in a worker, in another copy of the engine, so that no frame waits for them. The host
// carries questions there and answers back, as text that it need not understand.
namespace quintet {

enum class Wanted : std::uint8_t {
  Advice,  ///< A hint.
  Moves,   ///< The next few moves of a game that is being watched.
  Medals,  ///< What they are to take, in a short game that has not begun.
  Plan,    ///< A rival's next move.
};

struct Question {
  /// Comes back with the answer, which may be late. No two questions have the same.
  int ticket = 0;
  std::string text;
};

/// About a game under these terms, which must not be over.
Question ask(Wanted wanted, Slot slot, Terms terms, const Game& game);

/// See `plan_move`.
Question ask_for_plan(const Run& run, int rank, std::uint64_t whim);

/// What the worker runs. A question is about the game at the end of its recording. Throws BadInput.
std::string think(Games games, std::string_view question);

/// Advice is the log's one command. Throws BadInput.
struct Answer {
  int ticket = 0;
  Log log;
  std::optional<MedalScores> medals;

  static Answer read(std::string_view text);
};

}  // namespace quintet
