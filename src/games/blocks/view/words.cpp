#include "games/blocks/view/words.hpp"

#include <algorithm>

#include "games/blocks/rules/tuning.hpp"
#include "games/blocks/view/tray.hpp"

namespace quintet::blocks {
namespace {

std::string label(Tier tier) {
  return tier == kEmpty ? "empty" : label_of(std::min(tier, kTopTier));
}

}  // namespace

std::string_view name_of(Powerup powerup) {
  constexpr std::array<std::string_view, kPowerups.size()> kNames{"Hammer", "Swap", "Upgrade"};
  return kNames[static_cast<std::size_t>(powerup)];
}

ShortText next_goal(const Table& table) {
  return ShortText("Make ", label(std::max(table.highest + 1, kTuning.first_reward)), " to earn ",
                   table.next_reward == Powerup::Upgrade ? "an " : "a ",
                   name_of(table.next_reward));
}

ShortText crowding(const Table& table) {
  int tallest = 0;
  for (int column = 1; column < kColumns; ++column) {
    tallest = table.board.height(column) > table.board.height(tallest) ? column : tallest;
  }
  const int height = table.board.height(tallest);
  if (height < kDangerHeight) {
    return {};
  }
  if (height < kRows) {
    return ShortText("Column ", tallest + 1, " is nearly full");
  }
  return ShortText("Column ", tallest + 1, " is full: only ",
                   label(table.board.at({tallest, kRows - 1})), " fits");
}

ShortText why_stuck(const Table& table) {
  if (table.mode == Mode::Relaxed) {
    return ShortText("Every column is full, and none takes ", label(table.current), ".");
  }
  int column = 0;
  while (column + 1 < kColumns && !table.blocked(column)) {
    ++column;
  }
  return ShortText("Column ", column + 1, " is full, and ", label(table.current),
                   " does not match ", label(table.board.at({column, kRows - 1})), ".");
}

ShortText hint_for(Command move, const Table& table) {
  const Cell cell = cell_of(move);
  const auto verb = static_cast<Verb>(move.verb);
  if (verb == Verb::Drop) {
    return ShortText("Hint: drop in column ", cell.column + 1);
  }
  if (verb == Verb::Swap || verb == Verb::GiveUp) {
    return ShortText(verb == Verb::Swap ? "Hint: swap the two blocks" : "Hint: no move is left");
  }
  return ShortText("Hint: ", verb == Verb::Hammer ? "hammer" : "upgrade", " the ",
                   label(table.board.at(cell)), " in column ", cell.column + 1, ", row ",
                   cell.row + 1);
}

ShortText describe(const Table& table) {
  ShortText text("Block ", label(table.current), ", then ", label(table.next), ". Tops:");
  for (int column = 0; column < kColumns; ++column) {
    const Tier top = table.board.at({column, table.board.height(column) - 1});
    text = ShortText(text.view(), column == 0 ? " " : ", ", label(top));
  }
  return text;
}

}  // namespace quintet::blocks
