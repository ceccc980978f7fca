#include "games/blocks/rules/notation.hpp"

#include <algorithm>
#include <utility>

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

/// A block is its value. Only Combo has "stone", "bedrock" and {"ice": VALUE}.
Piece read_stacked(const Field& field, Mode mode) {
  if (mode == Mode::Combo && field.is_object()) {
    return kIce + read_exponent(field["ice"]);
  }
  if (mode == Mode::Combo && field.copy() == "bedrock") {
    return kBedrock;
  }
  return mode == Mode::Combo && field.copy() == "stone" ? kStone : read_exponent(field);
}

/// Only Combo has "wild" and "bomb".
Piece read_queued(const Field& field, Mode mode) {
  if (mode == Mode::Combo && field.copy() == "wild") {
    return kWild;
  }
  return mode == Mode::Combo && field.copy() == "bomb" ? kBomb : read_exponent(field);
}

Json write_piece(Piece piece) {
  constexpr std::array<std::string_view, 4> kNames{"stone", "wild", "bomb", "bedrock"};
  if (piece >= kStone) {
    return kNames[piece - kStone];
  }
  const Json value = value_of(exponent_of(piece));
  return is_iced(piece) ? Json::object({{"ice", value}}) : value;
}

Board read_board(const Field& columns, Mode mode) {
  Board board;
  int column = 0;
  for (const Field& stack : columns.items(kColumns, kColumns)) {
    for (const Field& block : stack.items(0, kRows)) {
      board.drop(column, read_stacked(block, mode));
    }
    ++column;
  }
  return board;
}

Json write_board(const Board& board) {
  Json columns = Json::array();
  for (int column = 0; column < kColumns; ++column) {
    Json stack = Json::array();
    for (int row = 0; row < board.height(column); ++row) {
      stack.push(write_piece(board.at({column, row})));
    }
    columns.push(std::move(stack));
  }
  return columns;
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
  if (!position.is_combo()) {
    const auto reward = field.find("reward");
    position.next_reward = reward ? kPowerups[reward->choice(kPowerupIds)] : usual_reward(position);
  }
}

void write_powerups(const Position& position, Json& written) {
  Json powerups = Json::object();
  for (std::size_t index = 0; index < kPowerups.size(); ++index) {
    powerups.set(kPowerupIds[index], position.powerups[index]);
  }
  written.set("powerups", std::move(powerups));
  if (position.next_reward != usual_reward(position)) {
    written.set("reward", kPowerupIds[static_cast<std::size_t>(position.next_reward)]);
  }
}

/// One of Combo's plain numbers.
struct Count {
  std::string_view name;
  int ComboState::* member;
};

constexpr std::array kCounts{
    Count{"charge", &ComboState::charge},     Count{"countdown", &ComboState::countdown},
    Count{kRowsTally, &ComboState::rows},     Count{kChainTally, &ComboState::longest_chain},
    Count{kWildsTally, &ComboState::wilds},   Count{kBombsTally, &ComboState::bombs},
    Count{kStonesTally, &ComboState::stones}, Count{kIceTally, &ComboState::ice},
};

void write_combo(const ComboState& combo, Json& written) {
  if (combo.twist) {
    written.set("twist", kTwistIds[*combo.twist]);
  }
  written.set("combo", combo.streak.write());
  for (const Count& count : kCounts) {
    written.set(count.name, combo.*count.member);
  }
}

Json write_setup(const Setup& setup) {
  return Json::object({{"values", setup.values},
                       {"rowEvery", setup.row_every},
                       {"wildEvery", setup.wild_every},
                       {"bombEvery", setup.bomb_every}});
}

Setup read_setup(const Field& setup) {
  // With fewer than three values, a row's block could not differ from two that it touches.
  return {.values = setup.integer_or("values", Setup().values, 3, Setup().values),
          .row_every = setup.integer_or("rowEvery", 0, 0, kMostCounted),
          .wild_every = setup.integer_or("wildEvery", 0, 0, kMostCounted),
          .bomb_every = setup.integer_or("bombEvery", 0, 0, kMostCounted)};
}

/// A snapshot must be `whole`: it may lack only the twist and the setup.
void read_combo(const Field& field, bool whole, Position& position) {
  const auto find = [&](std::string_view key) { return whole ? field[key] : field.find(key); };
  if (const auto twist = field.find("twist")) {
    position.combo.twist = twist->choice(kTwistIds);
  }
  if (const auto setup = field.find("setup")) {
    position.setup = read_setup(*setup);
  }
  if (const auto streak = find("combo")) {
    position.combo.streak = Combo::read(*streak, position.combo_tuning().streak);
  }
  for (const Count& count : kCounts) {
    if (const auto number = find(count.name)) {
      position.combo.*count.member = number->integer(0, kMostCounted);
    }
  }
}

}  // namespace

Json Notation::write_position(const Rules& rules) {
  const Position& position = rules.position();
  Json written = Json::object({{"columns", write_board(position.board)},
                               {"current", write_piece(position.current)},
                               {"next", write_piece(position.next)}});
  // This and the reward are written only where the board does not tell them.
  if (position.highest != position.board.highest()) {
    written.set("highest", value_of(position.highest));
  }
  if (position.setup) {
    written.set("setup", write_setup(*position.setup));
  }
  if (position.is_combo()) {
    write_combo(position.combo, written);
  } else {
    write_powerups(position, written);
  }
  return written;
}

Rules Notation::read_position(const Field& field, const Rules& fresh) {
  Rules::State state = fresh.state();
  Position& position = state.position;
  if (const auto columns = field.find("columns")) {
    position.board = read_board(*columns, position.mode);
  }
  if (const auto current = field.find("current")) {
    position.current = read_queued(*current, position.mode);
  }
  if (const auto next = field.find("next")) {
    position.next = read_queued(*next, position.mode);
  }
  if (position.is_combo()) {
    read_combo(field, false, position);
  } else if (const auto powerups = field.find("powerups")) {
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
  const auto mode = static_cast<Mode>(terms.mode);
  // A position may leave fields out, but a save without them is damaged.
  Rules::State state{
      .position = {.version = terms.version,
                   .mode = mode,
                   .board = read_board(snapshot["columns"], mode),
                   .current = read_queued(snapshot["current"], mode),
                   .next = read_queued(snapshot["next"], mode),
                   .played_column = snapshot["playedColumn"].integer(0, kColumns - 1),
                   .score = snapshot["score"].integer64()},
      .deal = Random(snapshot["deal"].bits()),
      .drops = snapshot["drops"].integer64(0, kMostDrops),
      .gave_up = snapshot["gaveUp"].boolean(),
  };
  if (state.position.is_combo()) {
    read_combo(snapshot, true, state.position);
  } else {
    for (std::size_t index = 0; index < kPowerups.size(); ++index) {
      state.position.powerups[index] =
          snapshot["powerups"][kPowerupIds[index]].integer(0, kMostPowerups);
    }
  }
  read_progress(snapshot, state.position);
  return Rules(state);
}

Command Notation::read_move(const Field& move) {
  return read_command(move, kGrammar);
}

}  // namespace quintet::blocks
