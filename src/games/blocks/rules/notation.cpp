#include "games/blocks/rules/notation.hpp"

#include <algorithm>

#include "core/doublings.hpp"
#include "games/blocks/rules/tuning.hpp"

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

Tier read_tier(const Field& field) {
  return read_doublings(field, kTopTier);
}

Board read_board(const Field& columns) {
  Board board;
  int column = 0;
  for (const Field& stack : columns.items(kColumns, kColumns)) {
    for (const Field& block : stack.items(0, kRows)) {
      board.drop(column, read_tier(block));
    }
    ++column;
  }
  return board;
}

Json write_board(const Board& board) {
  std::array<std::vector<std::int64_t>, kColumns> columns;
  board.each_block([&](Cell cell, Tier tier) { columns[cell.column].push_back(value_of(tier)); });
  return Json::array(columns, [](const auto& stack) { return Json::array(stack); });
}

/// Whose turn it is if every doubling up to `highest` earned its power-up.
Powerup usual_reward(Tier highest) {
  const int earned = std::max(highest - kTuning.first_reward + 1, 0);
  return kPowerups[earned % kPowerups.size()];
}

/// Reads how far the run has come, which follows from the board unless it is stated.
void read_progress(const Field& position, Table& table) {
  const auto highest = position.find("highest");
  table.highest = std::max(table.board.highest(), highest ? read_tier(*highest) : kEmpty);
  table.lowest = lowest_dealt(table.highest);
  const auto reward = position.find("reward");
  table.next_reward = reward ? kPowerups[reward->choice(kPowerupIds)] : usual_reward(table.highest);
}

}  // namespace

Json Notation::write_position(const Rules& rules) {
  const Table& table = rules.table();
  Json powerups = Json::object();
  for (std::size_t index = 0; index < kPowerups.size(); ++index) {
    powerups.set(kPowerupIds[index], table.powerups[index]);
  }
  Json position = Json::object({{"columns", write_board(table.board)},
                                {"current", value_of(table.current)},
                                {"next", value_of(table.next)},
                                {"powerups", powerups}});
  // These two are written only where the board does not tell them.
  if (table.highest != table.board.highest()) {
    position.set("highest", value_of(table.highest));
  }
  if (table.next_reward != usual_reward(table.highest)) {
    position.set("reward", kPowerupIds[static_cast<std::size_t>(table.next_reward)]);
  }
  return position;
}

Rules Notation::read_position(const Field& position, const Rules& fresh) {
  Rules::State state = fresh.state();
  Table& table = state.table;
  if (const auto columns = position.find("columns")) {
    table.board = read_board(*columns);
  }
  if (const auto current = position.find("current")) {
    table.current = read_tier(*current);
  }
  if (const auto next = position.find("next")) {
    table.next = read_tier(*next);
  }
  if (const auto powerups = position.find("powerups")) {
    for (std::size_t index = 0; index < kPowerups.size(); ++index) {
      if (const auto count = powerups->find(kPowerupIds[index])) {
        table.powerups[index] = count->integer(0, kMostPowerups);
      }
    }
  }
  read_progress(position, table);
  return Rules(state);
}

Json Notation::write_snapshot(const Rules& rules) {
  const Rules::State& state = rules.state();
  Json snapshot = write_position(rules);
  snapshot.set("playedColumn", state.table.played_column);
  snapshot.set("score", state.table.score);
  snapshot.set("deal", Json::bits(state.deal.state()));
  snapshot.set("drops", state.drops);
  snapshot.set("gaveUp", state.gave_up);
  return snapshot;
}

Rules Notation::read_snapshot(const Field& snapshot, int mode) {
  // A position may leave fields out, but a save without them is damaged.
  Rules::State state{
      .table = {.mode = static_cast<Mode>(mode),
                .board = read_board(snapshot["columns"]),
                .current = read_tier(snapshot["current"]),
                .next = read_tier(snapshot["next"]),
                .played_column = snapshot["playedColumn"].integer(0, kColumns - 1),
                .score = snapshot["score"].integer64()},
      .deal = Random(snapshot["deal"].bits()),
      .drops = snapshot["drops"].integer64(0, kMostDrops),
      .gave_up = snapshot["gaveUp"].boolean(),
  };
  for (std::size_t index = 0; index < kPowerups.size(); ++index) {
    state.table.powerups[index] =
        snapshot["powerups"][kPowerupIds[index]].integer(0, kMostPowerups);
  }
  read_progress(snapshot, state.table);
  return Rules(state);
}

Command Notation::read_move(const Field& move) {
  return read_command(move, kGrammar);
}

}  // namespace quintet::blocks
