#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "coach/findings.hpp"
#include "game/medals.hpp"
#include "record/run.hpp"

// Bots think in a worker, in another copy of the engine, so that no frame waits for them. The host
// carries questions there and answers back, as text that it need not understand.
namespace quintet {

enum class Wanted : std::uint8_t {
  Advice,     ///< A hint.
  Moves,      ///< The next few moves of a game that is being watched.
  Medals,     ///< What they are to take, in a short game that has not begun.
  Plan,       ///< A rival's next move.
  Judgement,  ///< Of a recording's first move.
  Review,     ///< The first piece of one.
  More,       ///< Its next piece.
};

constexpr std::array<std::string_view, 7> kWantedIds{"advice",    "moves",  "medals", "plan",
                                                     "judgement", "review", "more"};

struct Question {
  /// Comes back with the answer, which may be late. No two questions have the same.
  int ticket = 0;
  std::string text;
};

/// One of the first three, about a game under these terms, which must not be over.
Question ask(Wanted wanted, Slot slot, Terms terms, const Game& game);

/// See `plan_move`.
Question ask_for_plan(const Run& run, int rank, std::uint64_t whim);

Question ask_for_judgement(const Recording& recording);

/// Each answer has either the findings or how far the work has come. To cancel it, ask no more.
/// `job` is the first question's ticket.
Question ask_for_review(const Recording& recording, std::int64_t moves);
Question ask_for_more(int job);

struct Judgement {
  int loss = 0;
  Text fault;
};

/// Advice is the log's one command. Throws BadInput.
struct Answer {
  int ticket = 0;
  Log log;
  std::optional<MedalScores> medals;
  std::optional<Judgement> judgement;
  int progress = 0;
  std::optional<Findings> findings;

  static Answer read(std::string_view text);
};

}  // namespace quintet
