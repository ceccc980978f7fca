#include "games/bubbles/rules/notation.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "core/bad_input.hpp"
#include "core/syntax.hpp"
#include "games/bubbles/rules/rounds.hpp"

namespace quintet::bubbles {
namespace {

/// In the order of `Hue`.
constexpr std::array<std::string_view, kHues.size()> kLetters{"R", "Y", "G", "P", "C", "K"};
constexpr std::string_view kEmpty = ".";

Hue read_hue(const Field& letter) {
  return kHues[letter.choice(kLetters)];
}

std::string_view letter_of(Hue hue) {
  return kLetters[std::to_underlying(hue)];
}

void read_row(const Field& field, int row, Board& board) {
  const auto refuse = [&] {
    field.expected("a row of " + std::to_string(columns_in(row)) + R"(, each "." or of RCGYPK)");
  };
  const std::string_view text = field.text();
  if (std::ssize(text) != columns_in(row)) {
    refuse();
  }
  for (int column = 0; column < columns_in(row); ++column) {
    const std::string_view letter = text.substr(column, 1);
    if (const auto* found = std::ranges::find(kLetters, letter); found != kLetters.end()) {
      board.put(cell_at(row, column), kHues[found - kLetters.begin()]);
    } else if (letter != kEmpty) {
      refuse();
    }
  }
}

Board read_rows(const Field& field) {
  Board board;
  const std::vector<Field> rows = field.items(0, kRows);
  for (int row = 0; row < std::ssize(rows); ++row) {
    read_row(rows[row], row, board);
  }
  return board;
}

Json write_rows(const Board& board) {
  std::vector<std::string> rows(board.filled().depth());
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < columns_in(row); ++column) {
      const Cell cell = cell_at(row, column);
      rows[row] += board.filled().has(cell) ? letter_of(board.hue_at(cell)) : kEmpty;
    }
  }
  return Json::array(rows);
}

/// A colour that a position leaves out is the new game's, unless the board has none of it.
Hue read_queued(const std::optional<Field>& letter, Hue dealt, Rules::State& state) {
  if (letter) {
    return read_hue(*letter);
  }
  return state.board.has(dealt) ? dealt : deal_hue(state.board, state.deal);
}

/// Reads what `position` has over `state`.
Rules::State read_over(Rules::State state, const Field& position) {
  if (const auto rows = position.find("rows")) {
    state.board = read_rows(*rows);
  }
  if (const auto drops = position.find("drops")) {
    state.board.lower(drops->integer(0, kSafeRows));
  }
  state.current = read_queued(position.find("current"), state.current, state);
  state.next = read_queued(position.find("next"), state.next, state);
  if (const auto misses = position.find("misses")) {
    state.misses = misses->integer(0, state.tuning().misses_per_drop - 1);
  }
  if (const auto round = position.find("round")) {
    state.round = round->integer(1, kLastRound);
  }
  const int wait = state.tuning().ticks_between_drops(state.round);
  const auto ticks = position.find("ticksLeft");
  state.ticks_left = ticks ? ticks->integer(1, wait) : wait;
  return state;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

}  // namespace

Json Notation::write_position(const Rules& rules) {
  const Rules::State& state = rules.state();
  Json position = Json::object({{"rows", write_rows(state.board)},
                                {"current", letter_of(state.current)},
                                {"next", letter_of(state.next)},
                                {"misses", state.misses},
                                {"drops", state.board.drops()},
                                {"round", state.round}});
  if (state.timed()) {
    position.set("ticksLeft", state.ticks_left);
  }
  return position;
}

Rules Notation::read_position(const Field& position, const Rules& fresh) {
  return Rules(read_over(fresh.state(), position));
}

Json Notation::write_snapshot(const Rules& rules) {
  Json snapshot = write_position(rules);
  snapshot.set("deal", Json::bits(rules.state().deal.state()));
  snapshot.set("score", rules.score());
  snapshot.set("shots", rules.moves());
  return snapshot;
}

Rules Notation::read_snapshot(const Field& snapshot, const Terms& terms) {
  const Rules::State state{.version = terms.version,
                           .mode = static_cast<Mode>(terms.mode),
                           .deal = Random(snapshot["deal"].bits()),
                           .score = snapshot["score"].integer64(0, kLargestCount),
                           .shots = snapshot["shots"].integer64(0, kLargestCount)};
  // A position may leave fields out, but a save without one of them is damaged.
  const Json whole = write_position(Rules(state));
  for (const std::string& key : Field(whole).keys()) {
    if (!snapshot.find(key)) {
      snapshot[key].expected("a value");
    }
  }
  return Rules(read_over(state, snapshot));
}

Command Notation::read_move(const Field& move) {
  if (trimmed(move.text()) == "swap") {
    return kSwap;
  }
  const std::optional<double> degrees = read_amount(move, "shoot");
  const double tenths = degrees.value_or(0) * kTenthsInDegree;
  if (!degrees || std::abs(tenths) > kWidestAngle) {
    const std::string widest = std::to_string(kWidestAngle / kTenthsInDegree);
    move.expected(R"("swap", or "shoot DEGREES" with DEGREES from -)" + widest + " to " + widest);
  }
  return shoot(static_cast<Angle>(std::round(tenths)));
}

}  // namespace quintet::bubbles
