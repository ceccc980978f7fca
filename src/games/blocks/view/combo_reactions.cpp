#include "games/blocks/view/combo_reactions.hpp"

#include "game/meter.hpp"
#include "games/blocks/view/captions.hpp"
#include "games/blocks/view/sounds.hpp"
#include "stage/flourishes.hpp"

namespace quintet::blocks {
namespace {

void show_cracks(const Event& step, const Position& before, Effects& effects, Feedback& feedback) {
  before.board.each_block([&](Cell cell, Piece piece) {
    if (!is_plain(piece) && step.after.board.at(cell) != piece) {
      throw_shards(effects, centre_of(cell), body_colour(piece), 1);
    }
  });
  if (step.after.combo.stones > before.combo.stones) {
    feedback.play({.sound = kSmashSound, .gain = 0.7F, .rate = 0.75F});
  }
  if (step.after.combo.ice > before.combo.ice) {
    feedback.play({.sound = kThawSound});
  }
}

void show_match(Cell cell, Effects& effects, Feedback& feedback) {
  throw_petals(effects, centre_of(cell), kPetals, 1);
  effects.ring(centre_of(cell), 2.2F, kGold);
  feedback.play({.sound = kShimmerSound});
}

void show_blast(const Event& step, const Position& before, Effects& effects, Feedback& feedback) {
  const glm::vec2 centre = centre_of(blast_centre(step.cell));
  before.board.each_block([&](Cell cell, Piece piece) {
    if (step.after.board.at(cell) == kEmpty) {
      throw_shards(effects, centre_of(cell), body_colour(piece), 1);
    }
  });
  throw_blast(effects, centre, 3.2F, 1);
  if (step.chain > 0) {
    effects.say(points_caption(step.after.score - before.score, centre, before.multiplier()));
  }
  feedback.play({.sound = kBlastSound});
  feedback.vibrate({{70}});
}

void show_count(const Event& step, const Position& before, Effects& effects, Feedback& feedback) {
  if (step.after.multiplier() < before.multiplier()) {
    feedback.play({.sound = kLapseSound});
  }
  if (earns_a_piece(step, before) && !before.setup) {
    effects.say(
        reward_caption(step.after.next == kWild ? "combo.wild-earned" : "combo.bomb-earned"));
    feedback.play({.sound = kRewardSound, .delay_seconds = 0.2F});
  }
}

void show_heave(Colour dust, Effects& effects, Feedback& feedback) {
  effects.burst({.origin = {0, 0.1F},
                 .colour = dust.faded(0.8F),
                 .count = 30,
                 .speed = 1.8F,
                 .size = 0.11F,
                 .seconds = 0.45F,
                 .spread = {kTrayHalfWidth, 0.05F},
                 .sparks = true});
  feedback.play({.sound = kRumbleSound});
  feedback.vibrate({{30}});
}

}  // namespace

bool earns_a_piece(const Event& step, const Position& before) {
  return step.kind == Event::Kind::Counted && step.after.next != before.next;
}

void react_in_combo(const Event& step, const Position& before, Effects& effects,
                    Feedback& feedback) {
  if (step.chain == 1) {
    const Meter meter = Meter::of(before.combo.streak, before.combo_tuning().streak);
    feedback.play({.sound = kStreakSound, .rate = meter.pitch()});
  }
  switch (step.kind) {
    case Event::Kind::Merged:
      show_cracks(step, before, effects, feedback);
      break;
    case Event::Kind::Matched:
      show_match(step.cell, effects, feedback);
      break;
    case Event::Kind::Blasted:
      show_blast(step, before, effects, feedback);
      break;
    case Event::Kind::Counted:
      show_count(step, before, effects, feedback);
      break;
    case Event::Kind::Pushed:
      show_heave(kStoneGrey, effects, feedback);
      break;
    case Event::Kind::Crushed:
      show_heave(kDanger, effects, feedback);
      break;
    default:
      break;
  }
}

}  // namespace quintet::blocks
