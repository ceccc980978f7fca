#include "games/tenten/view/special_effects.hpp"

#include <algorithm>

#include "games/tenten/view/grid.hpp"
#include "games/tenten/view/sounds.hpp"
#include "games/tenten/view/trim.hpp"
#include "sound/synth.hpp"
#include "stage/flourishes.hpp"

namespace quintet::tenten {

void sound_specials(const Event& placed, Feedback& feedback) {
  const auto play = [&](Cells cells, std::string_view sound, float rate) {
    if (!cells.empty()) {
      feedback.play({.sound = sound,
                     .rate = rate,
                     .delay_seconds = Grid::seconds_to_reach(placed, cells.first())});
    }
  };
  const Outcome& outcome = placed.outcome;
  constexpr int kHighestGemStep = 3;
  play(outcome.taken.bombs, kBombSound, 1);
  play(outcome.taken.gems, kGemSound,
       pentatonic_rate(std::clamp(outcome.taken.gems.count() - 1, 0, kHighestGemStep)));
  play(outcome.taken.cracked, kCrateSound, 1);
  play(outcome.dented, kKnockSound, 1.5F);
  if (!outcome.taken.bombs.empty()) {
    feedback.vibrate({{70, 40, 50}});
  }
}

void throw_special(Special special, glm::vec2 origin, Effects& effects) {
  if (special == Special::Gem) {
    effects.ring(origin, 2.4F, kGemBlue);
    effects.burst(
        {.origin = origin, .colour = kGemBlue, .size = 0.17F, .gravity = 0, .sparks = true});
  } else if (special == Special::Bomb) {
    throw_blast(effects, origin, 2 * kBlastSteps + 1, 1);
  } else if (special != Special::None) {
    throw_shards(effects, origin, kWood, 1.25F);
  }
}

void sound_supplies(const Dock& dock, Cells crates, Feedback& feedback) {
  const auto is_gift = [](const std::optional<Piece>& piece) {
    return piece && (piece->turnable || !piece->bombs.empty());
  };
  if (std::ranges::any_of(dock, is_gift)) {
    feedback.play({.sound = kGemSound, .gain = 0.4F, .rate = 0.5F, .delay_seconds = 0.35F});
  }
  if (!crates.empty()) {
    feedback.play({.sound = kKnockSound, .delay_seconds = Grid::kCratesLandSeconds});
  }
}

}  // namespace quintet::tenten
