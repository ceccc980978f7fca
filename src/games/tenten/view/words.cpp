#include "games/tenten/view/words.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace quintet::tenten {
namespace {

std::string_view name_of(const Piece& piece) {
  constexpr std::array<std::string_view, kFamilyCount> kNames{
      "single", "bar of two", "bar of three", "bar of four", "bar of five",
      "square", "big square", "corner",       "big corner",  "T",
      "zigzag", "L",          "piece"};
  return kNames[std::to_underlying(piece.family)];
}

}  // namespace

ShortText why_over(const Rules& rules) {
  if (rules.out_of_time()) {
    return ShortText("Time is up.");
  }
  ShortText reason;
  for (const std::optional<Piece>& piece : rules.dock()) {
    if (piece) {
      reason = reason.empty() ? ShortText("No room for the ", name_of(*piece), ".")
                              : ShortText("No room for any of the pieces.");
    }
  }
  return reason;
}

ShortText describe(const Rules& rules, const std::optional<Hand>& hand,
                   const std::optional<Move>& hint) {
  const bool keyed = hand && hand->cursor;
  if (hint && (!keyed || (hand->slot == hint->slot && hand->cursor == hint->corner))) {
    return ShortText("Hint: piece ", hint->slot + 1, ", the ", name_of(hint->piece), ", at row ",
                     hint->corner.y + 1, ", column ", hint->corner.x + 1);
  }
  if (hand && hand->cursor) {
    return ShortText("The ", name_of(hand->piece), hand->target ? " fits" : " is blocked",
                     " at row ", hand->cursor->y + 1, ", column ", hand->cursor->x + 1);
  }
  ShortText text("Pieces:");
  for (int slot = 0; slot < kSlots; ++slot) {
    const std::optional<Piece>& piece = rules.dock()[slot];
    text = ShortText(text.view(), slot == 0 ? " " : ", ", piece ? name_of(*piece) : "none",
                     piece && rules.places(slot).empty() ? " (no room)" : "");
  }
  return text;
}

}  // namespace quintet::tenten
