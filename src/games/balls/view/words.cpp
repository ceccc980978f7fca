#include "games/balls/view/words.hpp"

#include <array>
#include <utility>

namespace quintet::balls {

Text name_of(Piece piece) {
  /// In the order of `Special`.
  constexpr std::array kNames{"", "combo.wild", "combo.bomb", "combo.stone"};
  return piece.numbered() ? text_of(piece.exponent) : kNames[std::to_underlying(piece.special)];
}

void add_combo_readout(Hud& hud, const Rules& rules, const ComboPlay& combo) {
  hud.meter = Meter::of(combo.streak, combo.tuning.streak);
  if (combo.has_shake()) {
    hud.buttons[0] = {.label = "balls.shake",
                      .icon = "shake",
                      .charge = static_cast<float>(combo.charge) /
                                static_cast<float>(combo.tuning.merges_per_shake)};
  }

  const auto if_dealt = [&](Special special, TextId line) {
    const Rules::State& state = rules.state();
    return state.current.special == special || state.next.special == special ? line : "";
  };
  hud.specials = {
      if_dealt(Special::Wild, "balls.wild-text"), if_dealt(Special::Bomb, "balls.bomb-text"),
      if_dealt(Special::Stone, "combo.stone-text"), rules.can_shake() ? "balls.shake-text" : ""};
  // Clear of the line, and of a young pile.
  hud.introduction_place = 0.5F;
  if (!combo.setup) {
    hud.description = hud.description.then({"balls.line-in", combo.until_lowering});
  }
}

}  // namespace quintet::balls
