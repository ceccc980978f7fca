#include "games/blocks/view/words.hpp"

#include <algorithm>

#include "games/blocks/rules/rescue.hpp"
#include "games/blocks/view/tray.hpp"

namespace quintet::blocks {
namespace {

std::string label(Exponent exponent) {
  return exponent == kEmpty ? "empty" : label_of(std::min(exponent, kTopExponent));
}

int first_blocked_column(const Position& position) {
  int column = 0;
  while (column + 1 < kColumns && !position.blocked(column)) {
    ++column;
  }
  return column;
}

ShortText full_column(const Board& board, int column) {
  return ShortText("Column ", column + 1, " is full: only ", label(board.at({column, kRows - 1})),
                   " fits");
}

ShortText way_out(const Rules& rules) {
  if (only_swaps_in_vain(rules.position())) {
    return ShortText("Swap cannot help.");
  }
  for (const Powerup powerup : {Powerup::Swap, Powerup::Hammer, Powerup::Upgrade}) {
    if (frees(rules, powerup)) {
      return ShortText("Try ", name_of(powerup), ".");
    }
  }
  return ShortText("No single move helps.");
}

}  // namespace

std::string_view name_of(Powerup powerup) {
  constexpr std::array<std::string_view, kPowerups.size()> kNames{"Hammer", "Swap", "Upgrade"};
  return kNames[static_cast<std::size_t>(powerup)];
}

ShortText next_goal(const Position& position) {
  return ShortText("Make ", label(std::max(position.highest + 1, position.tuning().first_reward)),
                   " to earn ", position.next_reward == Powerup::Upgrade ? "an " : "a ",
                   name_of(position.next_reward));
}

ShortText crowding(const Position& position) {
  int tallest = 0;
  for (int column = 1; column < kColumns; ++column) {
    tallest = position.board.height(column) > position.board.height(tallest) ? column : tallest;
  }
  const int height = position.board.height(tallest);
  if (height < kDangerHeight) {
    return {};
  }
  if (height < kRows) {
    return ShortText("Column ", tallest + 1, " is nearly full");
  }
  return full_column(position.board, tallest);
}

ShortText why_stuck(const Position& position) {
  if (position.mode == Mode::Relaxed) {
    return ShortText("Every column is full, and none takes ", label(position.current), ".");
  }
  const int column = first_blocked_column(position);
  return ShortText("Column ", column + 1, " is full, and ", label(position.current),
                   " does not match ", label(position.board.at({column, kRows - 1})), ".");
}

ShortText predicament(const Rules& rules) {
  const Position& position = rules.position();
  if (!position.stuck()) {
    return {};
  }
  if (rules.over()) {
    return why_stuck(position);
  }
  const ShortText why = position.mode == Mode::Relaxed
                            ? ShortText("No column takes ", label(position.current))
                            : full_column(position.board, first_blocked_column(position));
  return ShortText(why.view(), ". ", way_out(rules).view());
}

ShortText hint_for(Command move, const Position& position) {
  const Cell cell = cell_of(move);
  const auto verb = static_cast<Verb>(move.verb);
  if (verb == Verb::Drop) {
    return ShortText("Hint: drop in column ", cell.column + 1);
  }
  if (verb == Verb::Swap || verb == Verb::GiveUp) {
    return ShortText(verb == Verb::Swap ? "Hint: swap the two blocks" : "Hint: no move is left");
  }
  return ShortText("Hint: ", verb == Verb::Hammer ? "hammer" : "upgrade", " the ",
                   label(position.board.at(cell)), " in column ", cell.column + 1, ", row ",
                   cell.row + 1);
}

ShortText describe(const Position& position) {
  ShortText text("Block ", label(position.current), ", then ", label(position.next), ". Tops:");
  for (int column = 0; column < kColumns; ++column) {
    const Exponent top = position.board.at({column, position.board.height(column) - 1});
    text = ShortText(text.view(), column == 0 ? " " : ", ", label(top));
  }
  return text;
}

}  // namespace quintet::blocks
