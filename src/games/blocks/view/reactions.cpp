#include "games/blocks/view/reactions.hpp"

#include <algorithm>
#include <array>

#include "games/blocks/rules/tuning.hpp"
#include "games/blocks/view/captions.hpp"
#include "games/blocks/view/combo_reactions.hpp"
#include "games/blocks/view/layout.hpp"
#include "games/blocks/view/palette.hpp"
#include "games/blocks/view/sounds.hpp"
#include "games/blocks/view/words.hpp"
#include "sound/synth.hpp"
#include "stage/flourishes.hpp"
#include "stage/showcase.hpp"

namespace quintet::blocks {
namespace {

using Kind = Event::Kind;

/// A chime has a chord under it from this many doublings above the lowest block: at first, 256.
constexpr int kGrandDoublings = 7;

void show_landing(Cell cell, Piece piece, Effects& effects, Feedback& feedback) {
  effects.burst({.origin = centre_of(cell) - glm::vec2(0, 0.45F),
                 .colour = body_colour(piece).faded(0.7F),
                 .count = 6,
                 .speed = 1.6F,
                 .size = 0.08F,
                 .seconds = 0.3F,
                 .spread = {0.55F, 0.02F},
                 .sparks = true});
  // A column sounds higher as it fills, as a bottle does.
  feedback.play({.sound = kLandSound, .rate = 1 + 0.04F * static_cast<float>(cell.row)});
}

void merge(const Event& step, const Position& before, Effects& effects, Feedback& feedback) {
  const Exponent exponent = step.merge.result;
  const glm::vec2 centre = centre_of(step.cell);
  const int fervour = std::min(step.chain + step.merge.count - 1, 7);
  effects.ring(centre, 1.9F + 0.15F * static_cast<float>(fervour), colour_of(exponent));
  effects.burst({.origin = centre,
                 .colour = colour_of(exponent),
                 .count = 12 + 4 * fervour,
                 .speed = 4.6F + 0.4F * static_cast<float>(fervour),
                 .size = 0.16F,
                 .spread = glm::vec2(0.55F)});
  effects.say(
      points_caption(before.is_combo() ? step.after.score - before.score : value_of(exponent),
                     centre, before.multiplier()));

  constexpr std::array kPraise{"praise.nice", "praise.great", "praise.superb", "praise.brilliant",
                               "praise.dazzling"};
  if (before.is_combo() && step.chain > 1) {
    const Text words("combo.chain", before.combo_tuning().chain_factor(step.chain));
    const float height = 0.3F + 0.035F * static_cast<float>(fervour);
    effects.say(kVoice.headline(words, kRows - 1.1F, height, kWhite, Praise));
  } else if (fervour >= 3) {
    effects.say(kVoice.headline(kPraise[fervour - 3], kRows - 1.1F, 0.5F, kWhite, Praise));
  }

  constexpr int kHighestStep = 13;
  feedback.play({.sound = kChimeSound,
                 .gain = 0.7F + 0.04F * static_cast<float>(fervour),
                 .rate = pentatonic_rate(std::min(exponent - 2, kHighestStep) - 5)});
  if (exponent >= before.lowest + kGrandDoublings || fervour >= 4) {
    feedback.play({.sound = kGrandSound});
  }
  feedback.vibrate({{10 + 4 * fervour}});
}

void show_smash(Cell cell, Exponent exponent, Effects& effects, Feedback& feedback) {
  effects.ring(centre_of(cell), 2.4F, kWhite);
  effects.burst({.origin = centre_of(cell),
                 .colour = colour_of(exponent),
                 .count = 26,
                 .speed = 6,
                 .size = 0.28F,
                 .gravity = 20});
  feedback.play({.sound = kSmashSound});
  feedback.vibrate({{40}});
}

void sparkle(glm::vec2 centre, Effects& effects) {
  effects.burst({.origin = centre,
                 .colour = kGold,
                 .count = 18,
                 .speed = 2,
                 .size = 0.1F,
                 .gravity = -4,
                 .spread = glm::vec2(0.7F),
                 .sparks = true});
}

void retire(const Event& step, const Position& before, Effects& effects, Feedback& feedback) {
  before.board.each_block([&](Cell cell, Piece /*piece*/) {
    if (step.after.board.at(cell) == kEmpty) {
      sparkle(centre_of(cell), effects);
    }
  });
  const Text words("blocks.goodbye", text_of(step.after.lowest - 1));
  effects.say(kVoice.headline(words, kRows - 1.1F, 0.42F, kWhite, Praise));
  feedback.play({.sound = kShimmerSound, .rate = 0.5F});
}

void celebrate(Exponent exponent, Effects& effects, Feedback& feedback) {
  Caption banner = kVoice.headline("blocks.new-highest", kRows - 0.6F, 0.38F, kGold, Praise);
  banner.seconds = Showcase::kSeconds;
  effects.say(banner);
  if (exponent < kGoal) {
    feedback.play({.sound = kShimmerSound, .delay_seconds = 0.1F});
    feedback.vibrate({{30, 40, 40}});
    return;
  }
  throw_confetti(effects, {0, kRows - 1}, kColumns, kPetals);
  feedback.play({.sound = kFanfareSound});
  feedback.vibrate({{50, 60, 110}});
}

void show_reward(Powerup powerup, Effects& effects, Feedback& feedback) {
  effects.say(reward_caption(Text("blocks.reward", name_of(powerup))));
  feedback.play({.sound = kRewardSound, .delay_seconds = 0.2F});
}

}  // namespace

bool crowns_a_block(const Event& step, const Position& before) {
  return step.after.highest > before.highest && step.after.highest >= kFirstCrowned;
}

void react_to_move(const Event& move, Effects& effects, Feedback& feedback) {
  if (move.kind == Kind::Swapped) {
    feedback.play({.sound = kWhooshSound});
  } else if (move.kind == Kind::Upgraded) {
    sparkle(centre_of(move.cell), effects);
    feedback.play({.sound = kShimmerSound});
  }
}

void react_to_step(const Event& step, const Position& before, Effects& effects,
                   Feedback& feedback) {
  switch (step.kind) {
    case Kind::Dropped:
      show_landing(step.cell, before.current, effects, feedback);
      break;
    case Kind::Fell:
      feedback.play({.sound = kLandSound, .gain = 0.45F, .rate = 1.2F});
      break;
    case Kind::Merged:
      merge(step, before, effects, feedback);
      break;
    case Kind::Smashed:
      show_smash(step.cell, before.board.at(step.cell), effects, feedback);
      break;
    case Kind::Upgraded:
      effects.ring(centre_of(step.cell), 2.2F, kGold);
      feedback.vibrate({{15}});
      break;
    case Kind::Retired:
      retire(step, before, effects, feedback);
      break;
    default:
      break;
  }
  if (before.is_combo()) {
    react_in_combo(step, before, effects, feedback);
  }
  if (step.after.next_reward != before.next_reward) {
    show_reward(before.next_reward, effects, feedback);
  }
  if (crowns_a_block(step, before)) {
    celebrate(step.after.highest, effects, feedback);
  }
}

}  // namespace quintet::blocks
