#include "games/tenten/view/words.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace quintet::tenten {
namespace {

TextId name_of(const Piece& piece) {
  constexpr std::array<TextId, kFamilyCount> kNames{
      "tenten.single", "tenten.bar-2",      "tenten.bar-3",  "tenten.bar-4",      "tenten.bar-5",
      "tenten.square", "tenten.big-square", "tenten.corner", "tenten.big-corner", "tenten.shape-t",
      "tenten.zigzag", "tenten.shape-l",    "tenten.piece"};
  return kNames[std::to_underlying(piece.family)];
}

}  // namespace

Text why_over(const Rules& rules) {
  if (rules.out_of_time()) {
    return "tenten.time-up";
  }
  Text reason;
  for (const std::optional<Piece>& piece : rules.dock()) {
    if (piece) {
      reason = reason.empty() ? Text("tenten.no-room", name_of(*piece)) : "tenten.none-fits";
    }
  }
  return reason;
}

Text describe(const Rules& rules, const std::optional<Hand>& hand,
              const std::optional<Move>& hint) {
  const bool keyed = hand && hand->cursor;
  if (hint && (!keyed || (hand->slot == hint->slot && hand->cursor == hint->corner))) {
    return {"tenten.hint", hint->slot + 1, name_of(hint->piece), hint->corner.y + 1,
            hint->corner.x + 1};
  }
  if (hand && hand->cursor) {
    return {hand->target ? "tenten.fits" : "tenten.blocked", name_of(hand->piece),
            hand->cursor->y + 1, hand->cursor->x + 1};
  }
  std::array<Text, kSlots> pieces;
  for (int slot = 0; slot < kSlots; ++slot) {
    const std::optional<Piece>& piece = rules.dock()[slot];
    const Text name = piece ? name_of(*piece) : "tenten.none";
    pieces[slot] = piece && rules.places(slot).empty() ? Text("tenten.unplaceable", name) : name;
  }
  return {"tenten.dock", Text::list(Text::Joint::Comma, pieces)};
}

}  // namespace quintet::tenten
