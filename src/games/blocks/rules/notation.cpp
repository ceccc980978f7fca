#include "games/blocks/rules/notation.hpp"

#include <algorithm>

#include "core/doublings.hpp"
#include "core/syntax.hpp"

namespace quintet::blocks {
namespace {

constexpr Syntax::Argument kColumn{.name = "COL", .highest = kColumns - 1};
constexpr Syntax::Argument kRow{.name = "ROW", .highest = kRows - 1};

/// In the order of `Verb`.
constexpr std::array kGrammar{
    Syntax{.verb = "drop", .arguments = {kColumn}},
    Syntax{.verb = "swap"},
    Syntax{.verb = "hammer", .arguments = {kColumn, kRow}},
    Syntax{.verb = "upgrade", .arguments = {kColumn, kRow}},
    Syntax{.verb = "giveup"},
};

/// Far more than a lifetime holds, and far from overflow.
constexpr std::int64_t kMostDrops = std::int64_t{1} << 50;

Exponent read_exponent(const Field& field) {
  return read_doublings(field, kTopExponent);
}

Board read_board(const Field& columns) {
  Board board;
  int column = 0;
  for (const Field& stack : columns.items(kColumns, kColumns)) {
    for (const Field& block : stack.items(0, kRows)) {
      board.drop(column, read_exponent(block));
    }
    ++column;
  }
  return board;
}

Json write_board(const Board& board) {
  std::array<std::vector<std::int64_t>, kColumns> columns;
  board.each_block(
      [&](Cell cell, Exponent exponent) { columns[cell.column].push_back(value_of(exponent)); });
  return Json::array(columns, [](const auto& stack) { return Json::array(stack); });
}

/// Whose turn it is if every doubling up to the highest block earned its power-up.
Powerup usual_reward(const Position& position) {
  const int earned = std::max(position.highest - position.tuning().first_reward + 1, 0);
  return kPowerups[earned % kPowerups.size()];
}

/// Reads how far the run has come, which follows from the board unless it is stated.
void read_progress(const Field& field, Position& position) {
  const auto highest = field.find("highest");
  position.highest = std::max(position.board.highest(), highest ? read_exponent(*highest) : kEmpty);
  position.lowest = position.tuning().lowest_dealt(position.highest);
  const auto reward = field.find("reward");
  position.next_reward = reward ? kPowerups[reward->choice(kPowerupIds)] : usual_reward(position);
}

}  // namespace

Json Notation::write_position(const Rules& rules) {
  const Position& position = rules.position();
  Json powerups = Json::object();
  for (std::size_t index = 0; index < kPowerups.size(); ++index) {
    powerups.set(kPowerupIds[index], position.powerups[index]);
  }
  Json written = Json::object({{"columns", write_board(position.board)},
                               {"current", value_of(position.current)},
                               {"next", value_of(position.next)},
                               {"powerups", powerups}});
  // These two are written only where the board does not tell them.
  if (position.highest != position.board.highest()) {
    written.set("highest", value_of(position.highest));
  }
  if (position.next_reward != usual_reward(position)) {
    written.set("reward", kPowerupIds[static_cast<std::size_t>(position.next_reward)]);
  }
  return written;
}

Rules Notation::read_position(const Field& field, const Rules& fresh) {
  Rules::State state = fresh.state();
  Position& position = state.position;
  if (const auto columns = field.find("columns")) {
    position.board = read_board(*columns);
  }
  if (const auto current = field.find("current")) {
    position.current = read_exponent(*current);
  }
  if (const auto next = field.find("next")) {
    position.next = read_exponent(*next);
  }
  if (const auto powerups = field.find("powerups")) {
    for (std::size_t index = 0; index < kPowerups.size(); ++index) {
      if (const auto count = powerups->find(kPowerupIds[index])) {
        position.powerups[index] = count->integer(0, kMostPowerups);
      }
    }
  }
  read_progress(field, position);
  return Rules(state);
}

Json Notation::write_snapshot(const Rules& rules) {
  const Rules::State& state = rules.state();
  Json snapshot = write_position(rules);
  snapshot.set("playedColumn", state.position.played_column);
  snapshot.set("score", state.position.score);
  snapshot.set("deal", Json::bits(state.deal.state()));
  snapshot.set("drops", state.drops);
  snapshot.set("gaveUp", state.gave_up);
  return snapshot;
}

Rules Notation::read_snapshot(const Field& snapshot, const Terms& terms) {
  // A position may leave fields out, but a save without them is damaged.
  Rules::State state{
      .position = {.version = terms.version,
                   .mode = static_cast<Mode>(terms.mode),
                   .board = read_board(snapshot["columns"]),
                   .current = read_exponent(snapshot["current"]),
                   .next = read_exponent(snapshot["next"]),
                   .played_column = snapshot["playedColumn"].integer(0, kColumns - 1),
                   .score = snapshot["score"].integer64()},
      .deal = Random(snapshot["deal"].bits()),
      .drops = snapshot["drops"].integer64(0, kMostDrops),
      .gave_up = snapshot["gaveUp"].boolean(),
  };
  for (std::size_t index = 0; index < kPowerups.size(); ++index) {
    state.position.powerups[index] =
        snapshot["powerups"][kPowerupIds[index]].integer(0, kMostPowerups);
  }
  read_progress(snapshot, state.position);
  return Rules(state);
}

Command Notation::read_move(const Field& move) {
  return read_command(move, kGrammar);
}

}  // namespace quintet::blocks
