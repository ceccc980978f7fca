#include "games/tenten/view/words.hpp"

#include <algorithm>
#include <array>

#include "games/tenten/rules/names.hpp"

namespace quintet::tenten {
namespace {

Text name_with_gifts(const Piece& piece) {
  Text name = name_of(piece);
  if (!piece.bombs.empty()) {
    name = {"tenten.with-bomb", name};
  } else if (!piece.gems.empty()) {
    name = {"tenten.with-gem", name};
  }
  return piece.turnable ? Text("tenten.turns", name) : name;
}

/// Nothing if there are no marks, and else how many, and where the first is.
Text describe_marks(Cells marks) {
  if (marks.empty()) {
    return {};
  }
  return {"tenten.marked", marks.count(), marks.first().y + 1, marks.first().x + 1};
}

Text describe_dock(const Rules& rules) {
  std::array<Text, kSlots> pieces;
  for (int slot = 0; slot < kSlots; ++slot) {
    const std::optional<Piece>& piece = rules.dock()[slot];
    if (!piece) {
      pieces[slot] = "tenten.none";
    } else {
      pieces[slot] =
          rules.fits(slot) ? name_with_gifts(*piece) : Text("tenten.unplaceable", name_of(*piece));
    }
  }
  const Text list = Text::list(Text::Joint::Comma, pieces);
  const Specials& specials = rules.board().specials();
  if (specials == Specials()) {
    return {"tenten.dock", list};
  }
  return {"tenten.stock", list, specials.gems.count(), specials.bombs.count(),
          specials.all_crates().count()};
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
              const std::optional<Outcome>& preview, const std::optional<Move>& hint) {
  const bool keyed = hand && hand->cursor;
  if (hint && (!keyed || (hand->slot == hint->slot && hand->piece == hint->piece &&
                          hand->cursor == hint->corner))) {
    return {"tenten.hint", hint->slot + 1, name_of(hint->piece), hint->corner.y + 1,
            hint->corner.x + 1};
  }
  if (!hand || !hand->cursor) {
    return describe_dock(rules).then(describe_marks(rules.state().combo.marks));
  }
  Text said(hand->target ? "tenten.fits" : "tenten.blocked", name_of(hand->piece),
            hand->cursor->y + 1, hand->cursor->x + 1);
  if (hand->piece.turnable) {
    said = said.then({"tenten.size", hand->piece.width, hand->piece.height});
  }
  if (rules.is_combo() && preview && preview->cleared.count() > 0) {
    said = said.then({"tenten.would-score", preview->cleared.count(), preview->points});
  }
  return said;
}

decltype(Hud::specials) specials_in_sight(const Rules& rules) {
  Specials seen = rules.board().specials();
  bool turnable = false;
  for (const std::optional<Piece>& piece : rules.dock()) {
    if (piece) {
      seen.gems = seen.gems | piece->gems;
      seen.bombs = seen.bombs | piece->bombs;
      turnable = turnable || piece->turnable;
    }
  }
  const auto if_any = [](Cells cells, TextId line) { return cells.empty() ? "" : line; };
  // Those that are soonest gone come first.
  return {turnable ? "tenten.meet-turn" : "", if_any(seen.bombs, "tenten.meet-bomb"),
          if_any(rules.state().combo.marks, "tenten.meet-mark"),
          if_any(seen.gems, "tenten.meet-gem"), if_any(seen.all_crates(), "tenten.meet-crate")};
}

}  // namespace quintet::tenten
