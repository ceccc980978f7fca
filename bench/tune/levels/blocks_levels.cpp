#include <ranges>

#include "games/blocks/rules/board.hpp"
#include "tune/levels/sketch.hpp"

namespace quintet::tune {
namespace {

/// 1 to 9 are the values 2 to 512, and A to I the same in ice. "?" is one of the sketch's `values`,
/// and "i" one of those in ice. "s" is a stone, and "#" bedrock.
blocks::Piece block_for(char mark, const Sketch& sketch, Random& dice) {
  const std::string values = sketch.letters("values", "12345");
  const blocks::Piece any = values[dice.below(static_cast<int>(values.size()))] - '0';
  switch (mark) {
    case 's':
      return blocks::kStone;
    case '#':
      return blocks::kBedrock;
    case '?':
      return any;
    case 'i':
      return blocks::kIce + any;
    default:
      return mark >= 'A' ? blocks::kIce + 1 + (mark - 'A') : mark - '0';
  }
}

Json write_block(blocks::Piece piece) {
  if (piece >= blocks::kStone) {
    return piece == blocks::kStone ? "stone" : "bedrock";
  }
  const Json value = value_of(blocks::exponent_of(piece));
  return blocks::is_iced(piece) ? Json::object({{"ice", value}}) : value;
}

bool draw_blocks(const Sketch& sketch, Random& dice, Json& position) {
  blocks::Board board;
  Json columns = Json::array();
  for (int column = 0; column < blocks::kColumns; ++column) {
    Json stack = Json::array();
    for (const std::string& row : sketch.picture | std::views::reverse) {
      if (row.at(column) != '.') {
        stack.push(write_block(board.at(board.drop(column, block_for(row[column], sketch, dice)))));
      }
    }
    columns.push(stack);
  }
  position.set("columns", columns);

  // A new game's first two are from the whole deal.
  const Field given(position);
  const int values = given["setup"].integer_or("values", 5, 3, 5);
  const int rows_every = given["setup"].integer_or("rowEvery", 0, 0, 100);
  for (const char* key : {"current", "next"}) {
    if (!Field(position).find(key)) {
      position.set(key, value_of(1 + dice.below(values)));
    }
  }
  if (rows_every > 0) {
    position.set("countdown", rows_every);
  }
  return !board.next_merge(0);
}

}  // namespace

Designer blocks_designer() {
  return {.id = "blocks", .draw = draw_blocks, .tries = 300};
}

}  // namespace quintet::tune
