#include "games/blocks/view/words.hpp"

#include <algorithm>
#include <array>

#include "games/blocks/rules/rescue.hpp"
#include "games/blocks/view/tray.hpp"

namespace quintet::blocks {
namespace {

/// In the order of `Powerup`.
struct PowerupWords {
  TextId name;
  TextId goal;
  TextId advice;
};
constexpr std::array<PowerupWords, kPowerups.size()> kPowerupWords{
    {{"blocks.hammer", "blocks.earn-hammer", "blocks.try-hammer"},
     {"blocks.swap", "blocks.earn-swap", "blocks.try-swap"},
     {"blocks.upgrade", "blocks.earn-upgrade", "blocks.try-upgrade"}}};

const PowerupWords& words_for(Powerup powerup) {
  return kPowerupWords[static_cast<std::size_t>(powerup)];
}

Text label(Piece piece) {
  if (piece >= kStone) {
    return std::array{"combo.stone", "combo.wild", "combo.bomb", "blocks.bedrock"}[piece - kStone];
  }
  if (is_iced(piece)) {
    return {"blocks.iced", text_of(exponent_of(piece))};
  }
  return piece == kEmpty ? "blocks.empty" : text_of(std::min(piece, kTopExponent));
}

int first_blocked_column(const Position& position) {
  int column = 0;
  while (column + 1 < kColumns && !position.blocked(column)) {
    ++column;
  }
  return column;
}

Text full_column(const Board& board, int column) {
  return {"blocks.full", column + 1, label(board.at({column, kRows - 1}))};
}

TextId way_out(const Rules& rules) {
  if (only_swaps_in_vain(rules.position())) {
    return "blocks.swap-is-vain";
  }
  for (const Powerup powerup : {Powerup::Swap, Powerup::Hammer, Powerup::Upgrade}) {
    if (frees(rules, powerup)) {
      return words_for(powerup).advice;
    }
  }
  return "blocks.nothing-helps";
}

}  // namespace

TextId name_of(Powerup powerup) {
  return words_for(powerup).name;
}

Text next_goal(const Position& position) {
  return {words_for(position.next_reward).goal,
          label(std::max(position.highest + 1, position.tuning().first_reward))};
}

Text crowding(const Position& position) {
  const int tallest = position.board.tallest();
  const int height = position.board.height(tallest);
  if (height < kDangerHeight) {
    return {};
  }
  if (height < kRows) {
    return {"blocks.nearly-full", tallest + 1};
  }
  return full_column(position.board, tallest);
}

Text combo_status(const Position& position) {
  if (const int tallest = position.board.tallest();
      position.has_rows() && position.board.full(tallest)) {
    return {"blocks.lower", tallest + 1};
  }
  if (position.setup) {
    return {};
  }
  return {"blocks.bomb-in",
          std::max(position.combo_tuning().bomb_charge - position.combo.charge, 1)};
}

void list_specials(const Position& position, std::span<TextId> lines) {
  // What is about to be played is explained first.
  if (position.current == kWild || position.next == kWild) {
    lines[0] = "blocks.wild-text";
  }
  if (position.current == kBomb || position.next == kBomb) {
    lines[1] = "blocks.bomb-text";
  }
  position.board.each_block([&](Cell /*cell*/, Piece piece) {
    if (piece == kStone) {
      lines[2] = "combo.stone-text";
    } else if (is_iced(piece)) {
      lines[3] = "blocks.ice-text";
    }
  });
}

Text why_stuck(const Position& position) {
  if (position.crushed()) {
    return {"blocks.crushed", position.board.tallest() + 1};
  }
  if (position.mode != Mode::Classic) {
    return {"blocks.all-full", label(position.current)};
  }
  const int column = first_blocked_column(position);
  return {"blocks.no-match", column + 1, label(position.current),
          label(position.board.at({column, kRows - 1}))};
}

Text predicament(const Rules& rules) {
  const Position& position = rules.position();
  if (!position.stuck() && !position.crushed()) {
    return {};
  }
  if (rules.over()) {
    return why_stuck(position);
  }
  const Text why = position.mode == Mode::Relaxed
                       ? Text("blocks.none-takes", label(position.current))
                       : full_column(position.board, first_blocked_column(position));
  return {"text.headed", why, way_out(rules)};
}

Text hint_for(Command move, const Position& position) {
  const Cell cell = cell_of(move);
  const auto verb = static_cast<Verb>(move.verb);
  if (verb == Verb::Drop) {
    return {"blocks.hint-drop", cell.column + 1};
  }
  if (verb == Verb::Swap || verb == Verb::GiveUp) {
    return verb == Verb::Swap ? "blocks.hint-swap" : "blocks.hint-none";
  }
  return {verb == Verb::Hammer ? "blocks.hint-hammer" : "blocks.hint-upgrade",
          label(position.board.at(cell)), cell.column + 1, cell.row + 1};
}

Text describe(const Position& position) {
  std::array<Text, kColumns> tops;
  for (int column = 0; column < kColumns; ++column) {
    tops[column] = label(position.board.at({column, position.board.height(column) - 1}));
  }
  const Text list = Text::list(Text::Joint::Comma, tops);
  if (position.has_rows()) {
    return {"blocks.combo-board", label(position.current), label(position.next), list,
            position.combo.countdown};
  }
  return {"blocks.board", label(position.current), label(position.next), list};
}

}  // namespace quintet::blocks
