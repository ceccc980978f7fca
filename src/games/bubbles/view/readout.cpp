#include "games/bubbles/view/readout.hpp"

#include "games/bubbles/view/cabinet.hpp"

namespace quintet::bubbles {

void add_combo_readout(Hud& hud, const State& state) {
  constexpr int kFewShots = 3;
  /// Just under the danger line, where no bubble hangs.
  constexpr float kIntroductionPlace = 0.72F;
  const Board& board = state.board;
  const auto queued = [&](Hue hue) { return state.current == hue || state.next == hue; };
  hud.meter = meter_of(state);
  hud.stats = {};
  if (!state.setup) {
    hud.stats[0] = {"bubbles.par", state.par, state.par <= kFewShots};
  }
  hud.specials = {queued(Hue::Bomb) ? "bubbles.about-bomb" : "",
                  queued(Hue::Rainbow) ? "bubbles.about-rainbow" : "",
                  board.stones() == board.anchors() ? "" : "bubbles.about-stone",
                  board.ice().empty() ? "" : "bubbles.about-ice",
                  board.captives().empty() ? "" : "bubbles.about-captive"};
  hud.introduction_place = kIntroductionPlace;
  hud.description =
      hud.description.then({"bubbles.board-combo", board.captives().count(), board.stones().count(),
                            board.ice().count(), state.until_drop()});
}

Meter meter_of(const State& state) {
  return Meter::of(state.combo, state.combo_tuning().streak);
}

TextId warning_for(const State& state) {
  if (!drop_is_near(state)) {
    return state.over_par() ? "bubbles.overtime" : "";
  }
  if (state.timed()) {
    return "bubbles.here-it-comes";
  }
  return state.over_par() ? "bubbles.one-more-shot" : "bubbles.one-more-miss";
}

}  // namespace quintet::bubbles
